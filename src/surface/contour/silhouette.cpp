#include "slosh/surface/contour/silhouette.h"

#include "slosh/surface/contour/particle_field.h"

namespace slosh::surface {

TraceResult silhouette_of(std::span<const Vec2> positions, float spacing) {
    // The balls are wider than Field's and the threshold is higher, because a sharp line would otherwise show
    // each particle as a bump.
    constexpr float radius = 2.3f;
    constexpr double threshold = 0.88;
    constexpr double tolerance = 1.2;
    return trace(ParticleField(positions, radius * spacing), {threshold, tolerance * spacing});
}

}  // namespace slosh::surface
