#include "slosh/render/follow_camera.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace slosh::render {
namespace {

constexpr Vec2 closest_view{340, 260};    // In particle spacings.
constexpr float min_useful_zoom = 1.25f;  // A smaller zoom would crop the board and show it no better.
constexpr double overview_seconds = 1.5;
constexpr double follow_seconds = 0.35;
constexpr float deviations_shown = 1.9f;  // The view covers this many standard deviations on each side.

// Moves `from` towards `to`. It stops just short of the target, so that the view comes to rest.
Vec2 approach(Vec2 from, Vec2 to, float blend) {
    return glm::distance(from, to) < 0.003f ? from : glm::mix(from, to, blend);
}

Vec2 min_view_size(const level::Level& level) {
    const Vec2 closest = glm::min(level.size, closest_view * level.spacing);
    const Vec2 zoom = level.size / closest;
    return std::max(zoom.x, zoom.y) > min_useful_zoom ? closest : level.size;
}

}  // namespace

FollowCamera::FollowCamera(const level::Level& level)
    : board_(level.board()),
      min_size_(min_view_size(level)),
      smoothed_target_(board_),
      view_(board_),
      focus_(board_.centre()) {}

void FollowCamera::update(const RenderState& state, double seconds) {
    const std::span<const physics::Particle> awake = state.particles;
    const std::span<const physics::Particle> sleeping = state.sleeping;
    seconds_ += seconds;
    if (awake.size() + sleeping.size() == 0) return;
    double total_weight = 0;
    DVec2 sum(0);
    DVec2 sum_of_squares(0);
    const std::size_t stride = (awake.size() + sleeping.size()) / 4000 + 1;
    for (const std::span<const physics::Particle> particles : {awake, sleeping}) {
        for (std::size_t i = 0; i < particles.size(); i += stride) {
            const double weight = 0.1 + std::min(glm::length(particles[i].velocity), 2.0f);
            total_weight += weight;
            sum += weight * DVec2(particles[i].position);
            sum_of_squares += weight * square(DVec2(particles[i].position));
        }
    }
    const auto blend = static_cast<float>(1 - std::exp(-seconds / follow_seconds));
    focus_ = approach(focus_, sum / total_weight, blend / 2);
    if (min_size_ == board_.size() || seconds_ < overview_seconds) return;

    const Vec2 deviation =
        glm::sqrt(glm::max(sum_of_squares / total_weight - square(sum / total_weight), 0.0));
    const Vec2 half = glm::clamp(deviations_shown * deviation, min_size_ / 2.0f, board_.size() / 2.0f);
    const Vec2 centre = glm::clamp(Vec2(sum / total_weight), half, board_.high - half);

    smoothed_target_ = {approach(smoothed_target_.low, centre - half, blend),
                        approach(smoothed_target_.high, centre + half, blend)};
    view_ = {approach(view_.low, smoothed_target_.low, blend),
             approach(view_.high, smoothed_target_.high, blend)};
}

}  // namespace slosh::render
