#pragma once

#include "actions.h"
#include "slosh/render/outlook.h"

namespace slosh {

/// Moves the orbit camera of the 3D view from the player's input. Tanks and trays each have their own orbit.
class Tripod {
public:
    const Orbit& orbit(View view) const { return orbits_.at(static_cast<std::size_t>(view)); }

    /// Uses only the input that does not tilt the board. `span` is the window's shorter side, in points.
    void steer(View view, const Actions& actions, float span, double seconds);

    /// In photo mode a plain drag orbits, and the other tilt controls pan.
    void pose(View view, const Actions& actions, bool drags, float span, double seconds);

    void reset(View view) { held(view) = {}; }
    void centre(View view) { held(view).pan = Vec2(0); }

private:
    Orbit& held(View view) { return orbits_.at(static_cast<std::size_t>(view)); }
    void move(View view, Vec2 drag, const Actions& actions, double seconds);

    std::array<Orbit, 2> orbits_;
    Vec2 pointer_{0};  ///< The pointer's position in the last frame.
};

}  // namespace slosh
