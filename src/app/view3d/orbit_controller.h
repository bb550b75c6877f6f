#pragma once

#include "app/input/actions.h"
#include "slosh/render/view3d/view3d_params.h"

namespace slosh::app {

/// Moves the orbit camera of the 3D view from the player's input. Tanks and trays each have their own orbit.
class OrbitController {
public:
    const render::Orbit& orbit(level::View view) const { return orbits_.at(static_cast<std::size_t>(view)); }

    /// Uses only the input that does not tilt the board. `span` is the window's shorter side, in points.
    void update_in_play(level::View view, const Actions& actions, float span, double seconds);

    /// In photo mode a plain drag orbits, and the other tilt controls pan.
    void update_in_photo_mode(level::View view, const Actions& actions, bool drags, float span,
                              double seconds);

    void reset(level::View view) { mutable_orbit(view) = {}; }
    void centre(level::View view) { mutable_orbit(view).pan = Vec2(0); }

private:
    render::Orbit& mutable_orbit(level::View view) { return orbits_.at(static_cast<std::size_t>(view)); }
    void move(level::View view, Vec2 drag, const Actions& actions, double seconds);

    std::array<render::Orbit, 2> orbits_;
    Vec2 last_pointer_{0};  ///< The pointer's position in the last frame.
};

}  // namespace slosh::app
