#pragma once

#include "slosh/geometry/path.h"

namespace slosh {

/// A point that a designer puts down on the way to a curve.
struct Knot {
    DVec2 at;
    std::optional<DVec2> pull = std::nullopt;  ///< Towards the next. With none, whatever is smooth.
};

/// One that is `closed` is smooth all round.
Path curve_through(std::span<const Knot> knots, bool closed);

}  // namespace slosh
