#pragma once

#include "actions.h"
#include "slosh/render/outlook.h"

namespace slosh {

/// The player's hold on the camera of the 3D view. Tanks and trays each keep their own place.
class Tripod {
public:
    const Orbit& orbit(View view) const { return orbits_.at(static_cast<std::size_t>(view)); }

    /// In play, with only what does not tilt the board. `span` is the window's shorter side, in points.
    void steer(View view, const Actions& actions, float span, double seconds);

    /// For a photo. A plain drag now orbits, and what else tilted the board slides it.
    void pose(View view, const Actions& actions, bool drags, float span, double seconds);

    void reset(View view) { held(view) = {}; }
    void centre(View view) { held(view).pan = Vec2(0); }

private:
    Orbit& held(View view) { return orbits_.at(static_cast<std::size_t>(view)); }
    void move(View view, Vec2 drag, const Actions& actions, double seconds);

    std::array<Orbit, 2> orbits_;
    Vec2 pointer_{0};  ///< Where it was a frame ago.
};

}  // namespace slosh
