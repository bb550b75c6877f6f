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

}  // namespace slosh::physics
