#include "render/board/static_geometry.h"

#include "render/board/board_style.h"
#include "render/board/cell_map.h"
#include "render/scenery/decor_view.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/render/camera.h"
#include "slosh/render/scenery/place.h"
#include "slosh/surface/splat/field.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr int max_element_texels = 512 * 512;
constexpr int max_decor_texels = 8'000'000;  // In all shapes together.
constexpr int max_grate_texels = 1400 * 1400;

std::vector<Vec2> line_cells_of(const level::Goal& goal, const StaticGeometry::FillRegion& region,
                                const level::Level& level) {
    constexpr float max_cells = 48;
    if (goal.outline.empty()) return {};
    const float style_scale = style_scale_of(level);
    const Aabb area = geometry::bounds_of(goal.outline).expanded(0.4f * style_scale);
    const Vec2 cell_size = glm::max(area.size() / max_cells, style_scale);
    const float reach =
        (0.6f + 0.42f * static_cast<float>(std::min<std::size_t>(goal.overlaps.size(), 2))) * style_scale;
    CellMap cells(area, cell_size);
    for (glm::ivec2 cell(0); cell.y < cells.size().y; ++cell.y) {
        for (cell.x = 0; cell.x < cells.size().x; ++cell.x) {
            const Vec2 middle = area.low + (Vec2(cell) + 0.5f) * cell_size;
            const float distance =
                is_drawn_as_ring(goal, level)
                    ? geometry::distance_to_edge(goal.outline, middle) - glm::length(cell_size) / 2
                    : std::min(std::abs(middle.y - region.fill_line),
                               std::abs(middle.y - region.limit_line)) -
                          cell_size.y / 2;
            cells[cell] = distance < reach ? 1 : 0;
        }
    }
    return cells.triangulate(kind_set(1), area);
}

}  // namespace

StaticGeometry::StaticGeometry(const sim::Simulation& simulation, float detail)
    : level(simulation.level()),
      style_scale(style_scale_of(level)),
      texel_size(style_scale / (detail * texels_per_style_scale)),
      sdf_range(std::max(1.6f * style_scale,
                         1.5f * surface::Field::ball_radius_for(usual_view_size(level), level.spacing))),
      pieces(solid_pieces(level)),
      paleness(glm::smoothstep(0.35f, 0.6f, back_brightness(level))),
      fixtures(level),
      wiring(level, fixtures),
      characters(level) {
    for (const level::Body& body : level.bodies) {
        bodies.push_back(make_sdf(level::local_shape_of(body).outline));
        body_styles.push_back(style_of(body, level));
    }
    const int decor_texels =
        std::min(max_decor_texels / static_cast<int>(level.decor.size() + 1), max_element_texels);
    for (const level::Decor& each : level.decor) {
        decor.emplace_back();
        if (each.outline.empty() || layer_of(each) == DecorLayer::backdrop) continue;
        const Vec2 size = geometry::bounds_of(each.outline).size();
        const float texel =
            std::max({3 * texel_size, std::sqrt(size.x * size.y / static_cast<float>(decor_texels)),
                      std::max(size.x, size.y) / 2000});
        decor.back().emplace(
            make_sdf_texture(each.outline, texel, std::max(4 * texel, style_scale / 2), decor_texels));
    }
    for (std::size_t i = 0; i < level.drains.size(); ++i) {
        if (!level.drains[i].outline.empty()) drains.emplace_back(i, make_sdf(level.drains[i].outline, 2));
    }
    if (const geometry::Outline bed = sand_bed_outline(level); !bed.empty())
        sand_bed.emplace(make_sdf_texture(bed, 4 * texel_size, style_scale, max_grate_texels));
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const level::Goal& goal = level.goals[i];
        const sim::GoalProgress::Goal& state = simulation.rules().progress().goals[i];
        goals.push_back({make_sdf(goal.outline), fill_height(level, goal, state.needed)});
        if (goal.at_most) goals.back().limit_line = fill_height(level, goal, state.limit);
        goals.back().line_cells = line_cells_of(goal, goals.back(), level);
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
