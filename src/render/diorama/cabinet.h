#pragma once

#include "slosh/level/level.h"

namespace slosh {

/// The third dimension, which a level does not have. z runs from the board's back towards the player.
struct Cabinet {
    explicit Cabinet(const Level& level);

    float trim;
    Box frame;

    float depth;  ///< Of the walls.
    float top;    ///< Nothing is beyond it.

    // Liquid lies on both sides of `middle`, which in a tray is the floor.
    float middle;
    float thickest;  ///< To either side.
    float front;     ///< Where a tank's glass holds it.

    /// Where flat things are drawn that belong with the liquid.
    float waterline() const { return middle > 0 ? middle : front; }
};

}  // namespace slosh
