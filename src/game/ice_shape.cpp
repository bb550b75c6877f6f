#include "slosh/game/ice_shape.h"

#include "ice_tuning.h"
#include "slosh/field/metaballs.h"
#include "slosh/field/tracer.h"
#include "slosh/geometry/pieces.h"

namespace slosh {

Outline ice_around(std::span<const Vec2> places, float spacing) {
    Outline outline = trace(Droplets(places, ice_tuning.ball_radius * spacing),
                            {ice_tuning.threshold, ice_tuning.least_hole * spacing})
                          .outline;
    std::erase_if(outline, [&](const Loop& loop) {
        return std::abs(moments_of({loop}).area) < square(ice_tuning.least_hole * spacing);
    });
    return simplified(outline, ice_tuning.facet_error * spacing);
}

Outline loosened(const Outline& piece, float spacing) {
    return unite(simplified(eroded(piece, ice_tuning.clearance * spacing), ice_tuning.facet_error * spacing));
}

bool can_be_ice(const Outline& piece, float spacing, float margin) {
    const double perimeter = perimeter_of(piece);
    const double area = moments_of(piece).area - margin * spacing * perimeter;
    std::size_t corners = 0;
    for (const Loop& loop : piece) corners += loop.size();
    return area >= ice_tuning.least_area * square(spacing) &&
           2 * area >= ice_tuning.least_thickness * spacing * perimeter && corners <= ice_tuning.most_corners;
}

}  // namespace slosh
