#pragma once

#include "physics/particles/collision/body_surfaces.h"

namespace slosh::physics {

/// A part of a body's facet that either liquid or air presses on.
struct BodyPatch {
    static constexpr int none = -1;

    int solid;
    Facet* facet;
    Vec2 middle;
    float length;
    int particle;  ///< One nearby, if it is in liquid.
    int pocket;    ///< If it is in air.
};

/// A part of a free body's facet that another free body lies against.
struct CoveredPatch {
    int solid;
    const Facet* facet;
    Vec2 middle;
    float length;
    int other_solid;
};

}  // namespace slosh::physics
