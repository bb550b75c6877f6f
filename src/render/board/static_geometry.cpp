#include "render/board/static_geometry.h"

#include "render/board/board_style.h"
#include "slosh/render/camera.h"
#include "slosh/surface/splat/field.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr int board_texels = 1600;
constexpr int element_texels = 512;

float sdf_texel_size(const level::Level& level, float detail) {
    return std::max(level.size.x, level.size.y) / (detail * board_texels);
}

// Returns the range of the distance textures. It must be large enough for shadows, and for the liquid's
// shader to find the walls that the liquid touches.
float sdf_range(const level::Level& level) {
    return std::max(1.6f * style_scale_of(level),
                    1.5f * surface::Field::ball_radius_for(level.size, level.spacing));
}

}  // namespace

StaticGeometry::StaticGeometry(const sim::Simulation& simulation, float detail)
    : level(simulation.level()),
      style_scale(style_scale_of(level)),
      texel_size(sdf_texel_size(level, detail)),
      walls(make_sdf_texture(wall_outline(level), texel_size, sdf_range(level), 2048)),
      wiring(level) {
    for (const level::Body& body : level.bodies)
        bodies.push_back(make_sdf(level::local_shape_of(body).outline));
    for (const geometry::Outline& drain : level.drains) {
        if (!drain.empty()) drains.push_back(make_sdf(drain, 2));
    }
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const int needed = simulation.rules().progress().goals[i].needed;
        goals.push_back({make_sdf(level.goals[i].outline), fill_height(level, level.goals[i], needed)});
    }
    for (const level::Zone& zone : level.zones) zones.push_back(make_sdf(zone.outline));
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const level::Signal& signal = level.signals[i];
        if (signal.outline.empty()) continue;
        sensors.emplace_back(
            i, FillRegion{make_sdf(signal.outline), fill_height(level, signal.outline, signal.threshold)});
    }
    if (!level.grates.empty())
        grates.emplace(make_sdf_texture(level.grates, texel_size, sdf_range(level), board_texels));
    if (!level.stars.empty()) star.emplace(make_sdf(star_outline(style_scale)));
}

SdfTexture StaticGeometry::make_sdf(const geometry::Outline& outline, float range_scale) const {
    return make_sdf_texture(outline, texel_size, range_scale * sdf_range(level), element_texels);
}

}  // namespace slosh::render
