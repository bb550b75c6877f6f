#include "slosh/render/follower.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace slosh {
namespace {

constexpr Vec2 closest_view{340, 260};  // In particle spacings.
constexpr float least_zoom = 1.25f;     // A smaller zoom would crop the board and show it no better.
constexpr double overview_seconds = 1.5;
constexpr double follow_seconds = 0.35;
constexpr float spreads_shown = 1.9f;  // The view covers this many standard deviations on each side.

// Moves `from` towards `to`. It stops just short of the target, so that the view comes to rest.
Vec2 drawn_to(Vec2 from, Vec2 to, float share) {
    return glm::distance(from, to) < 0.003f ? from : glm::mix(from, to, share);
}

Vec2 least_view_of(const Level& level) {
    const Vec2 closest = glm::min(level.size, closest_view * level.spacing);
    const Vec2 zoom = level.size / closest;
    return std::max(zoom.x, zoom.y) > least_zoom ? closest : level.size;
}

}  // namespace

Follower::Follower(const Level& level)
    : board_(level.board()),
      least_size_(least_view_of(level)),
      lead_(board_),
      view_(board_),
      heart_(board_.centre()) {}

void Follower::follow(const Moment& moment, double seconds) {
    const std::span<const Particle> active = moment.particles;
    const std::span<const Particle> frozen = moment.frozen;
    seconds_ += seconds;
    if (active.size() + frozen.size() == 0) return;
    double weights = 0;
    DVec2 sum(0);
    DVec2 squares(0);
    const std::size_t stride = (active.size() + frozen.size()) / 4000 + 1;
    for (const std::span<const Particle> particles : {active, frozen}) {
        for (std::size_t i = 0; i < particles.size(); i += stride) {
            const double weight = 0.1 + std::min(glm::length(particles[i].velocity), 2.0f);
            weights += weight;
            sum += weight * DVec2(particles[i].position);
            squares += weight * square(DVec2(particles[i].position));
        }
    }
    const auto share = static_cast<float>(1 - std::exp(-seconds / follow_seconds));
    heart_ = drawn_to(heart_, sum / weights, share / 2);
    if (least_size_ == board_.size() || seconds_ < overview_seconds) return;

    const Vec2 spread = glm::sqrt(glm::max(squares / weights - square(sum / weights), 0.0));
    const Vec2 half = glm::clamp(spreads_shown * spread, least_size_ / 2.0f, board_.size() / 2.0f);
    const Vec2 centre = glm::clamp(Vec2(sum / weights), half, board_.high - half);

    lead_ = {drawn_to(lead_.low, centre - half, share), drawn_to(lead_.high, centre + half, share)};
    view_ = {drawn_to(view_.low, lead_.low, share), drawn_to(view_.high, lead_.high, share)};
}

}  // namespace slosh
