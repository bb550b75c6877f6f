#pragma once

#include "slosh/level/level.h"

namespace slosh::render {

/// The dimensions along z that the 3D view gives to a flat level, in metres. The z axis runs from the board's
/// back towards the player.
struct BoardDepth {
    explicit BoardDepth(const level::Level& level);

    float style_scale;
    Aabb frame;

    float wall_depth;  ///< The z of the walls' front faces.
    float max_z;       ///< Nothing has a greater z.

    // Liquid extends to both sides of `liquid_middle`. In a tray, that plane is the floor.
    float liquid_middle;
    float max_half_thickness;  ///< Measured from `liquid_middle`.
    float liquid_front;        ///< The z of a tank's glass, which liquid does not pass.

    /// Returns the z at which to draw flat overlays that belong with the liquid.
    float overlay_z() const { return liquid_middle > 0 ? liquid_middle : liquid_front; }
};

}  // namespace slosh::render
