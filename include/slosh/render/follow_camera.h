#pragma once

#include "slosh/render/liquid_tracker.h"

namespace slosh::render {

/// Chooses the part of the board to show. Where the whole board would be too small on the screen, the camera
/// follows the liquid that the player is moving, and looks ahead of it. It starts by showing the whole board.
class FollowCamera {
public:
    explicit FollowCamera(const level::Level& level);

    /// `viewport` is from `viewport_for`.
    void update(const RenderState& state, Vec2 viewport, double seconds, bool shows_whole = false);

    const Aabb& view() const { return view_; }
    bool is_moving() const { return is_moving_; }

    /// Returns whether the camera would show less than the whole board, in the last viewport.
    bool can_zoom() const { return closest_size_ != board_.size() || !zones_.empty(); }

    /// Returns the smoothed centre of the liquid that is followed. It is tracked on small boards too.
    Vec2 focus() const { return focus_; }

private:
    Vec2 closest_size_for(Vec2 viewport) const;
    Aabb target_for(const LiquidTracker::Subject& subject, Vec2 viewport_half, double tank_tilt);

    Aabb board_;
    float spacing_;
    bool is_tank_;
    Vec2 usual_size_;
    float liquid_view_side_;
    bool prefers_whole_;
    std::vector<Aabb> zones_;
    LiquidTracker tracker_;

    double seconds_ = 0;
    Vec2 closest_size_;
    Vec2 velocity_{0};
    std::optional<std::size_t> zone_;
    Aabb target_;
    /// This box follows the target, and the view follows this box. Smoothing twice makes the view start and
    /// stop gently.
    Aabb smoothed_target_;
    Aabb view_;
    Vec2 focus_;
    bool is_moving_ = false;
};

}  // namespace slosh::render
