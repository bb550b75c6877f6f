#pragma once

#include "slosh/level/level.h"

namespace slosh {

/// The dimensions along z that the 3D view gives to a flat level, in metres. The z axis runs from the board's
/// back towards the player.
struct Cabinet {
    explicit Cabinet(const Level& level);

    float trim;
    Box frame;

    float depth;  ///< The z of the walls' front faces.
    float top;    ///< Nothing has a greater z.

    // Liquid extends to both sides of `liquid_middle`. In a tray, that plane is the floor.
    float middle;
    float thickest;  ///< Measured from `liquid_middle`.
    float front;     ///< The z of a tank's glass, which liquid does not pass.

    /// Returns the z at which to draw flat overlays that belong with the liquid.
    float waterline() const { return middle > 0 ? middle : front; }
};

}  // namespace slosh
