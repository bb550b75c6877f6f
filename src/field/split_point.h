#pragma once

#include "slosh/core/four.h"
#include "slosh/core/vec.h"

namespace slosh {

/// A point stored as two floats for each axis, so that offsets from it stay precise far from the origin.
class SplitPoint {
public:
    explicit SplitPoint(DVec2 point) : coarse_(point), fine_(point - DVec2(coarse_)) {}

    Four x_to(Four x) const { return x - coarse_.x - fine_.x; }
    Four y_to(Four y) const { return y - coarse_.y - fine_.y; }

private:
    Vec2 coarse_;
    Vec2 fine_;
};

}  // namespace slosh
