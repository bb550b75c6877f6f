#include "playground.h"

#include "slosh/core/pose.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float least_pen = 200;
constexpr float room_for_a_ball = 22;

}  // namespace

// The first scene shows every case: a ring with a hole, a pair that nearly touch, and a lone ball.
Playground::Playground(float aspect) {
    fit(aspect, 0);
    const Vec2 along = aspect >= 1 ? Vec2(1, 0) : Vec2(0, 1);
    const Vec2 middle = size_ / 2.0f;
    for (int i = 0; i < 5; ++i)
        balls_.push_back({middle - 2.9f * along + 2.35f * Vec2(direction(0.4 * pi * i)), 1});
    balls_.push_back({middle + 3.3f * along + 0.9f * left_of(along), 2.5f});
    balls_.push_back({middle + 4.6f * along - 3.0f * left_of(along), 0.6f});
    chosen_ = 5;
    velocities_.resize(balls_.size());
    for (Vec2& velocity : velocities_) velocity = direction(chance_.between(0, 6.3f));
}

void Playground::fit(float aspect, std::size_t count) {
    const float area = std::max(least_pen, room_for_a_ball * static_cast<float>(count));
    const Vec2 size = glm::sqrt(area * Vec2(aspect, 1 / aspect));
    for (Metaball& ball : balls_) ball.centre = glm::clamp(ball.centre * (size / size_), Vec2(0), size);
    size_ = size;
}

void Playground::reshape(float aspect) {
    if (std::abs(size_.x / size_.y / aspect - 1) > 1e-3f) fit(aspect, balls_.size());
}

void Playground::add(std::size_t count) {
    count = std::min(count, most_balls - balls_.size());
    fit(size_.x / size_.y, balls_.size() + count);
    for (; count > 0; --count) {
        chosen_ = balls_.size();
        balls_.push_back({size_ * Vec2{chance_.between(0.05f, 0.95f), chance_.between(0.05f, 0.95f)},
                          chance_.between(0.5f, 1.6f)});
        velocities_.emplace_back(direction(chance_.between(0, 6.3f)));
    }
}

void Playground::remove(std::size_t count) {
    std::swap(balls_[chosen_], balls_.back());
    std::swap(velocities_[chosen_], velocities_.back());
    balls_.resize(balls_.size() - std::min(count, balls_.size() - 1));
    velocities_.resize(balls_.size());
    chosen_ = balls_.size() - 1;
    fit(size_.x / size_.y, balls_.size());
}

void Playground::drift(float seconds, bool but_chosen) {
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        if (but_chosen && i == chosen_) continue;
        Vec2& centre = balls_[i].centre;
        centre += velocities_[i] * seconds;
        for (int axis = 0; axis < 2; ++axis) {
            if (centre[axis] < 1) velocities_[i][axis] = std::abs(velocities_[i][axis]);
            if (centre[axis] > size_[axis] - 1) velocities_[i][axis] = -std::abs(velocities_[i][axis]);
        }
    }
}

bool Playground::choose_at(Vec2 point, float slack) {
    const auto nearest =
        std::min_element(balls_.begin(), balls_.end(), [&](const Metaball& a, const Metaball& b) {
            return glm::distance(a.centre, point) < glm::distance(b.centre, point);
        });
    if (glm::distance(nearest->centre, point) > slack && field().at(point).value < threshold) return false;
    chosen_ = nearest - balls_.begin();
    return true;
}

void Playground::choose_next(int steps) {
    const auto count = static_cast<int>(balls_.size());
    chosen_ = ((static_cast<int>(chosen_) + steps) % count + count) % count;
}

void Playground::move_chosen(Vec2 to) {
    chosen().centre = glm::clamp(to, Vec2(0), size_);
}

}  // namespace slosh
