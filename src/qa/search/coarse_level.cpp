#include "qa/search/coarse_level.h"

#include "slosh/geometry/outline_ops.h"

#include <algorithm>
#include <cmath>

namespace slosh::qa {
namespace {

constexpr float max_coarsening = 2.8f;     // Larger particles would not pass through a level's gaps.
constexpr float outline_tolerance = 0.1f;  // In spacings.
constexpr double cells_per_particle = 3;   // So many cells of a flood cost as much as one particle.
constexpr double tick_overhead = 100;      // In particles.

double particles_in(const level::Level& level) {
    return level.flood ? level.size.x * level.size.y / square(level.flood->cell_size) / cells_per_particle
                       : level.max_particles();
}

void simplify(geometry::Outline& outline, float tolerance) {
    geometry::Outline simple =
        geometry::try_clip([&] { return geometry::unite(geometry::simplified(outline, tolerance)); });
    if (simple.size() == outline.size()) outline = std::move(simple);
}

void simplify(geometry::Shape& shape, float tolerance) {
    simplify(shape.fills, tolerance);
    simplify(shape.outline, tolerance);
    for (geometry::Stroke& stroke : shape.strokes) stroke = geometry::simplified(stroke, tolerance);
}

// With few particles, most of a tick goes on the edges of curves.
void simplify_outlines(level::Level& level) {
    const float tolerance = outline_tolerance * level.spacing;
    simplify(level.walls, tolerance);
    simplify(level.body_open_area, tolerance);
    for (level::Body& body : level.bodies) simplify(body.shape, tolerance);
    for (level::Zone& zone : level.zones) simplify(zone.outline, tolerance);
    for (level::Goal& goal : level.goals) simplify(goal.outline, tolerance);
    for (level::Drain& drain : level.drains) simplify(drain.outline, tolerance);
}

}  // namespace

level::Level coarsened(level::Level level, int particles) {
    const float factor =
        std::clamp(static_cast<float>(std::sqrt(particles_in(level) / particles)), 1.0f, max_coarsening);
    if (level.flood) {
        const float columns = std::round(level.size.x / level.flood->cell_size / factor);
        if (columns * level.size.y / level.size.x >= 4) level.flood->cell_size = level.size.x / columns;
        return level;
    }
    const auto fewer = [](int count, float by) {
        return std::max(static_cast<int>(std::lround(static_cast<float>(count) / by)), 1);
    };
    level.spacing *= factor;
    level.coarsening = factor;
    simplify_outlines(level);
    for (level::Tap& tap : level.taps) {
        tap.row_size = fewer(tap.row_size, factor);
        tap.stock = fewer(tap.stock, square(factor));
    }
    for (level::Pipe& pipe : level.pipes) pipe.row_size = fewer(pipe.row_size, factor);
    return level;
}

double work_per_tick(const level::Level& level) {
    return particles_in(level) + tick_overhead;
}

}  // namespace slosh::qa
