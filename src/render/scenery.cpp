#include "scenery.h"

#include "livery.h"
#include "slosh/field/field.h"
#include "slosh/render/camera.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int board_texels = 1600;
constexpr int thing_texels = 512;

float texel_for(const Level& level, float detail) {
    return std::max(level.size.x, level.size.y) / (detail * board_texels);
}

// Returns the range of the distance textures. It must be large enough for shadows, and for the liquid's
// shader to find the walls that the liquid touches.
float range_for(const Level& level) {
    return std::max(1.6f * trim_of(level), 1.5f * Field::ball_radius_for(level.size, level.spacing));
}

}  // namespace

Scenery::Scenery(const Simulation& simulation, float detail)
    : level(simulation.level()),
      trim(trim_of(level)),
      texel_size(texel_for(level, detail)),
      walls(stamp_of(porcelain_of(level), texel_size, range_for(level), 2048)),
      wiring(level) {
    for (const Body& body : level.bodies) bodies.push_back(stamp(own_shape_of(body).outline));
    for (const Outline& drain : level.drains) {
        if (!drain.empty()) drains.push_back(stamp(drain, 2));
    }
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const float area =
            static_cast<float>(simulation.rules().tally().goals[i].needed) * square(level.spacing);
        goals.push_back({stamp(level.goals[i].outline),
                         fill_line_in(intersect(level.goals[i].outline, level.room), area)});
    }
    for (const Zone& zone : level.zones) zones.push_back(stamp(zone.outline));
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const Signal& signal = level.signals[i];
        if (signal.outline.empty()) continue;
        feelers.emplace_back(i, Goal{stamp(signal.outline),
                                     fill_line_in(intersect(signal.outline, level.room), signal.threshold)});
    }
    if (!level.grates.empty())
        grates.emplace(stamp_of(level.grates, texel_size, range_for(level), board_texels));
    if (!level.stars.empty()) star.emplace(stamp(star_of(trim)));
}

Stamp Scenery::stamp(const Outline& outline, float ranges) const {
    return stamp_of(outline, texel_size, ranges * range_for(level), thing_texels);
}

}  // namespace slosh
