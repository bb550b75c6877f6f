#pragma once

#include "slosh/base/float4.h"
#include "slosh/base/vec.h"

namespace slosh::surface {

/// A point stored as two floats for each axis, so that offsets from it stay precise far from the origin.
class SplitPoint {
public:
    explicit SplitPoint(DVec2 point) : coarse_(point), fine_(point - DVec2(coarse_)) {}

    Float4 x_to(Float4 x) const { return x - coarse_.x - fine_.x; }
    Float4 y_to(Float4 y) const { return y - coarse_.y - fine_.y; }

private:
    Vec2 coarse_;
    Vec2 fine_;
};

}  // namespace slosh::surface
