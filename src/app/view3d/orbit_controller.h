#pragma once

#include "app/ui/pointer_router.h"
#include "slosh/render/view3d/view3d_params.h"

namespace slosh::app {

/// Moves the orbit camera of the 3D view from the player's input. Tanks and trays each have their own orbit.
class OrbitController {
public:
    const render::Orbit& orbit(level::View view) const { return orbits_.at(static_cast<std::size_t>(view)); }

    /// Uses only the input that does not tilt the board. `span` is the window's shorter side, in points.
    void update_in_play(level::View view, const Actions& actions, const std::optional<Pinch>& pinch,
                        float span, double seconds);

    /// In photo mode a plain drag orbits, and the other tilt controls pan.
    void update_in_photo_mode(level::View view, const Actions& actions, const Pointer& pointer,
                              const std::optional<Pinch>& pinch, float span, double seconds);

    void reset(level::View view) { mutable_orbit(view) = {}; }

private:
    render::Orbit& mutable_orbit(level::View view) { return orbits_.at(static_cast<std::size_t>(view)); }
    void move(level::View view, Vec2 drag, float scale, const Actions& actions, double seconds);

    std::array<render::Orbit, 2> orbits_;
};

}  // namespace slosh::app
