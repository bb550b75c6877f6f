#pragma once

#include "slosh/field/tracer.h"

#include <span>

namespace slosh {

/// The edge of a liquid whose particles are here, for the eye. It lies about where the field's picture has
/// it.
Tracing silhouette_of(std::span<const Vec2> places, float spacing);

}  // namespace slosh
