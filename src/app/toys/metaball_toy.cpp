#include "app/toys/metaball_toy.h"

#include "slosh/base/pose.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float min_area = 200;
constexpr float area_per_ball = 22;

}  // namespace

// The first scene shows every case: a ring with a hole, a pair that nearly touch, and a lone ball.
MetaballToy::MetaballToy(float aspect) {
    resize_arena(aspect, 0);
    const Vec2 along = aspect >= 1 ? Vec2(1, 0) : Vec2(0, 1);
    const Vec2 middle = size_ / 2.0f;
    for (int i = 0; i < 5; ++i)
        balls_.push_back({middle - 2.9f * along + 2.35f * Vec2(direction(0.4 * pi * i)), 1});
    balls_.push_back({middle + 3.3f * along + 0.9f * perp(along), 2.5f});
    balls_.push_back({middle + 4.6f * along - 3.0f * perp(along), 0.6f});
    selected_ = 5;
    velocities_.resize(balls_.size());
    for (Vec2& velocity : velocities_) velocity = direction(rng_.uniform(0, 6.3f));
}

void MetaballToy::resize_arena(float aspect, std::size_t count) {
    const float area = std::max(min_area, area_per_ball * static_cast<float>(count));
    const Vec2 size = glm::sqrt(area * Vec2(aspect, 1 / aspect));
    for (surface::Metaball& ball : balls_)
        ball.centre = glm::clamp(ball.centre * (size / size_), Vec2(0), size);
    size_ = size;
}

void MetaballToy::set_aspect(float aspect) {
    if (std::abs(size_.x / size_.y / aspect - 1) > 1e-3f) resize_arena(aspect, balls_.size());
}

void MetaballToy::add(std::size_t count) {
    count = std::min(count, max_balls - balls_.size());
    resize_arena(size_.x / size_.y, balls_.size() + count);
    for (; count > 0; --count) {
        selected_ = balls_.size();
        balls_.push_back(
            {size_ * Vec2{rng_.uniform(0.05f, 0.95f), rng_.uniform(0.05f, 0.95f)}, rng_.uniform(0.5f, 1.6f)});
        velocities_.emplace_back(direction(rng_.uniform(0, 6.3f)));
    }
}

void MetaballToy::remove(std::size_t count) {
    std::swap(balls_[selected_], balls_.back());
    std::swap(velocities_[selected_], velocities_.back());
    balls_.resize(balls_.size() - std::min(count, balls_.size() - 1));
    velocities_.resize(balls_.size());
    selected_ = balls_.size() - 1;
    resize_arena(size_.x / size_.y, balls_.size());
}

void MetaballToy::drift(float seconds, bool skip_selected) {
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        if (skip_selected && i == selected_) continue;
        Vec2& centre = balls_[i].centre;
        centre += velocities_[i] * seconds;
        for (int axis = 0; axis < 2; ++axis) {
            if (centre[axis] < 1) velocities_[i][axis] = std::abs(velocities_[i][axis]);
            if (centre[axis] > size_[axis] - 1) velocities_[i][axis] = -std::abs(velocities_[i][axis]);
        }
    }
}

bool MetaballToy::select_at(Vec2 point, float slack) {
    const auto nearest = std::min_element(
        balls_.begin(), balls_.end(), [&](const surface::Metaball& a, const surface::Metaball& b) {
            return glm::distance(a.centre, point) < glm::distance(b.centre, point);
        });
    if (glm::distance(nearest->centre, point) > slack && field().at(point).value < threshold) return false;
    selected_ = nearest - balls_.begin();
    return true;
}

void MetaballToy::select_next(int steps) {
    const auto count = static_cast<int>(balls_.size());
    selected_ = ((static_cast<int>(selected_) + steps) % count + count) % count;
}

void MetaballToy::move_selected(Vec2 to) {
    selected().centre = glm::clamp(to, Vec2(0), size_);
}

}  // namespace slosh::app
