#pragma once

#include "slosh/physics/common/particle_material.h"

namespace slosh::physics {

/// The physical properties of one liquid.
struct Material {
    float density = 1;    ///< Relative to water. Lighter liquids rise through heavier ones.
    float viscosity = 0;  ///< The range is from 0 (water) to 1 (honey).
    float cohesion = 0;   ///< At 0 the liquid splashes like water, and at 1 it beads like mercury.
    bool gas = false;     ///< A gas rises and spreads out.
    bool magnetic = false;
    bool hot = false;  ///< A hot liquid burns ropes.

    bool operator==(const Material&) const = default;
};

/// A chemical reaction, which turns two materials into two products.
struct Reaction {
    MaterialId first;
    /// This is a liquid that `first` touches, or heat, or cold. It is `nothing` if the reaction needs only
    /// time.
    MaterialId second;
    MaterialId first_product;
    MaterialId second_product;
    float seconds;  ///< The mean time until a particle reacts.
};

}  // namespace slosh::physics
