#pragma once

#include "slosh/base/error.h"
#include "slosh/geometry/shape.h"

#include <span>

namespace slosh::geometry {

/// Returns the outline with fewer points. Every removed point is within `tolerance` of the result. The new
/// loops may cross.
Outline simplified(const Outline& outline, float tolerance);
Stroke simplified(const Stroke& stroke, float tolerance);

/// Returns the outline without the band within `depth` of its edge, accurate to `depth / 6`. It throws in the
/// same cases as `subtract`.
Outline eroded(const Outline& outline, float depth);

/// Returns the outline with a band of `depth` added round it, as accurately as `eroded`.
Outline dilated(const Outline& outline, float depth);

/// Returns the union of many outlines. It merges neighbours in the list first, so it copes with far more
/// crossings than `unite` does.
Outline unite_all(std::span<const Outline> parts);

/// Returns the separate parts of a clean outline. Each part is one outer loop followed by its holes.
std::vector<Outline> connected_components(const Outline& outline);

/// Returns the connected part of a clean outline that holds a point, or an empty outline.
Outline part_around(Vec2 point, const Outline& outline);

/// Returns the result of `clip()`, or an empty outline if the input is too complex to clip.
template <class Clip>
Outline try_clip(const Clip& clip) {
    try {
        return clip();
    } catch (const Error&) {
        return {};
    }
}

double perimeter_of(const Outline& outline);
float distance_to_edge(const Outline& outline, Vec2 point);

}  // namespace slosh::geometry
