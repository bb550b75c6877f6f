#pragma once

#include "slosh/surface/contour/tracer.h"

#include <span>

namespace slosh::surface {

/// Returns the outline of the liquid with these particle positions, for display only. It is close to the edge
/// that Field gives.
TraceResult silhouette_of(std::span<const Vec2> positions, float spacing);

}  // namespace slosh::surface
