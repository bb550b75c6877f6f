#include "slosh/field/silhouette.h"

#include "slosh/field/metaballs.h"

namespace slosh {

Tracing silhouette_of(std::span<const Vec2> places, float spacing) {
    // The balls are wider than Field's and the threshold is higher, because a sharp line would otherwise show
    // each particle as a bump.
    constexpr float radius = 2.3f;
    constexpr double threshold = 0.88;
    constexpr double tolerance = 1.2;
    return trace(Droplets(places, radius * spacing), {threshold, tolerance * spacing});
}

}  // namespace slosh
