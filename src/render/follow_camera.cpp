#include "slosh/render/follow_camera.h"

#include "slosh/base/trig.h"

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

constexpr float points_per_spacing = 3.2f;  // An ordinary board on a desktop is drawn a little larger.
constexpr float min_useful_zoom = 1.5f;     // A smaller zoom would crop the board and show it no better.
constexpr double overview_seconds = 1;
constexpr double follow_seconds = 0.22;
constexpr float deviations_shown = 2.2f;  // The view covers this many standard deviations on each side.
constexpr float max_zoom_out = 1.3f;
constexpr float lead_seconds = 0.5f;
constexpr float max_lead = 0.2f;      // A share of the view.
constexpr float zone_stickiness = 8;  // In spacings.

// Moves `from` towards `to`. It stops just short of the target, so that the view comes to rest.
Vec2 approach(Vec2 from, Vec2 to, float blend) {
    return glm::distance(from, to) < 0.003f ? from : glm::mix(from, to, blend);
}

Aabb approach(const Aabb& from, const Aabb& to, float blend) {
    return {approach(from.low, to.low, blend), approach(from.high, to.high, blend)};
}

}  // namespace

FollowCamera::FollowCamera(const level::Level& level)
    : board_(level.board()),
      spacing_(level.spacing),
      is_tank_(level.view == level::View::side),
      usual_size_(usual_view_size(level)),
      liquid_view_side_(liquid_view_side(level)),
      // Ink has no particles to follow, and on a board that spins the player needs all of it.
      prefers_whole_(level.flood || (level.turns_freely() && usual_size_ == level.size)),
      zones_(level.camera_zones),
      tracker_(level),
      closest_size_(level.size),
      target_(board_),
      smoothed_target_(board_),
      view_(board_),
      focus_(board_.centre()) {}

Vec2 FollowCamera::closest_size_for(Vec2 viewport) const {
    const Vec2 closest =
        glm::min(board_.size(), glm::max(viewport, 100.0f) * (spacing_ / points_per_spacing));
    const Vec2 zoom = board_.size() / closest;
    return prefers_whole_ || std::max(zoom.x, zoom.y) < min_useful_zoom ? board_.size() : closest;
}

Aabb FollowCamera::target_for(const LiquidTracker::Subject& subject, Vec2 viewport_half, double tank_tilt) {
    if (zone_ && !zones_[*zone_].expanded(zone_stickiness * spacing_).contains(subject.centre)) zone_.reset();
    for (std::size_t i = 0; i < zones_.size() && !zone_; ++i) {
        if (zones_[i].contains(subject.centre)) zone_ = i;
    }
    if (zone_) return zones_[*zone_];

    const Vec2 widest =
        glm::min(board_.size(), glm::max(max_zoom_out * closest_size_, Vec2(liquid_view_side_)));
    const Vec2 half = glm::clamp(deviations_shown * subject.deviation, closest_size_ / 2.0f, widest / 2.0f);
    const Vec2 limit = 2 * max_lead * half;
    // The two smoothings lag, so the camera aims at where the liquid will be by then.
    const Vec2 expected = subject.centre + velocity_ * static_cast<float>(2 * follow_seconds);
    const Vec2 lead = glm::clamp(lead_seconds * velocity_, -limit, limit);
    Vec2 centre = glm::min(glm::max(expected + lead, half), board_.high - half);
    // A tilt swings the corners of the view off the screen, and the liquid runs into just those.
    const Pose lean{Vec2(0), direction(to_radians(-tank_tilt))};
    const Vec2 on_screen = lean.rotate(glm::clamp(expected, board_.low, board_.high) - centre);
    const Vec2 safe = glm::max(half, viewport_half) * (1 - std::min(2 * std::abs(lean.axis.y), 0.6f));
    centre += lean.to_local(on_screen - glm::clamp(on_screen, -safe, safe));
    return {centre - half, centre + half};
}

void FollowCamera::update(const RenderState& state, Vec2 viewport, double seconds, bool shows_whole) {
    seconds_ += seconds;
    closest_size_ = closest_size_for(viewport);
    const auto blend = static_cast<float>(1 - std::exp(-seconds / follow_seconds));
    const float reach =
        0.5f * glm::length(closest_size_ == board_.size() ? 2.0f * usual_size_ : closest_size_);
    if (const std::optional<LiquidTracker::Subject> subject = tracker_.update(state, reach, seconds)) {
        velocity_ = glm::mix(velocity_, subject->velocity, blend / 2);
        focus_ = approach(focus_, subject->centre, blend / 3);
        target_ =
            target_for(*subject, viewport * (spacing_ / points_per_spacing / 2), is_tank_ ? state.tilt.x : 0);
    }
    const bool is_whole = shows_whole || !can_zoom() || seconds_ < overview_seconds;
    const Aabb before = view_;
    smoothed_target_ = approach(smoothed_target_, is_whole ? board_ : target_, blend);
    view_ = approach(view_, smoothed_target_, blend);
    is_moving_ = view_.low != before.low || view_.high != before.high;
}

}  // namespace slosh::render
