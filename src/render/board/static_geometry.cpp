#include "render/board/static_geometry.h"

#include "render/board/board_style.h"
#include "slosh/render/camera.h"
#include "slosh/surface/splat/field.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr int max_element_texels = 512 * 512;
constexpr int max_grate_texels = 1400 * 1400;

}  // namespace

StaticGeometry::StaticGeometry(const sim::Simulation& simulation, float detail)
    : level(simulation.level()),
      style_scale(style_scale_of(level)),
      texel_size(style_scale / (detail * texels_per_style_scale)),
      sdf_range(std::max(1.6f * style_scale,
                         1.5f * surface::Field::ball_radius_for(usual_view_size(level), level.spacing))),
      wiring(level) {
    for (const level::Body& body : level.bodies)
        bodies.push_back(make_sdf(level::local_shape_of(body).outline));
    for (std::size_t i = 0; i < level.drains.size(); ++i) {
        if (!level.drains[i].outline.empty()) drains.emplace_back(i, make_sdf(level.drains[i].outline, 2));
    }
    if (!level.sand.empty())
        sand_bed.emplace(make_sdf_texture(level.sand, 4 * texel_size, style_scale, max_grate_texels));
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const level::Goal& goal = level.goals[i];
        const sim::GoalProgress::Goal& state = simulation.rules().progress().goals[i];
        goals.push_back({make_sdf(goal.outline), fill_height(level, goal, state.needed)});
        if (goal.at_most) goals.back().limit_line = fill_height(level, goal, state.limit);
    }
    for (const level::Zone& zone : level.zones) zones.push_back(make_sdf(zone.outline));
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const level::Signal& signal = level.signals[i];
        if (signal.kind == level::Signal::Kind::button) buttons.emplace_back(i, make_sdf(signal.outline));
        if (signal.kind == level::Signal::Kind::button || signal.outline.empty()) continue;
        sensors.emplace_back(
            i, FillRegion{make_sdf(signal.outline), fill_height(level, signal.outline, signal.threshold)});
    }
    if (!level.grates.empty())
        grates.emplace(make_sdf_texture(level.grates, texel_size, sdf_range, max_grate_texels));
    if (!level.stars.empty()) star.emplace(make_sdf(star_outline(style_scale)));
}

SdfTexture StaticGeometry::make_sdf(const geometry::Outline& outline, float range_scale) const {
    return make_sdf_texture(outline, texel_size, range_scale * sdf_range, max_element_texels);
}

}  // namespace slosh::render
