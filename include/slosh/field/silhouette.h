#pragma once

#include "slosh/field/tracer.h"

#include <span>

namespace slosh {

/// Returns the outline of the liquid with these particle positions, for display only. It is close to the edge
/// that Field gives.
Tracing silhouette_of(std::span<const Vec2> places, float spacing);

}  // namespace slosh
