#include "slosh/sim/ice/ice_shape.h"

#include "sim/ice/ice_tuning.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/surface/contour/particle_field.h"
#include "slosh/surface/contour/tracer.h"

namespace slosh::sim {

geometry::Outline trace_ice_outline(std::span<const Vec2> positions, float spacing) {
    geometry::Outline outline =
        surface::trace(surface::ParticleField(positions, ice_tuning.metaball_radius * spacing),
                       {ice_tuning.threshold, ice_tuning.min_hole_size * spacing})
            .outline;
    std::erase_if(outline, [&](const geometry::Loop& loop) {
        return std::abs(geometry::moments_of({loop}).area) < square(ice_tuning.min_hole_size * spacing);
    });
    return geometry::simplified(outline, ice_tuning.simplify_tolerance * spacing);
}

geometry::Outline shrink_for_clearance(const geometry::Outline& piece, float spacing) {
    return geometry::unite(geometry::simplified(geometry::eroded(piece, ice_tuning.clearance * spacing),
                                                ice_tuning.simplify_tolerance * spacing));
}

bool can_be_ice(const geometry::Outline& piece, float spacing, float margin) {
    const double perimeter = geometry::perimeter_of(piece);
    const double area = geometry::moments_of(piece).area - margin * spacing * perimeter;
    std::size_t corners = 0;
    for (const geometry::Loop& loop : piece) corners += loop.size();
    return area >= ice_tuning.min_area * square(spacing) &&
           2 * area >= ice_tuning.min_thickness * spacing * perimeter && corners <= ice_tuning.max_corners;
}

}  // namespace slosh::sim
