#include "render/board/board_style.h"

#include "render/board/wiring.h"
#include "slosh/render/camera.h"
#include "slosh/surface/splat/material_map.h"

#include <algorithm>
#include <bit>

namespace slosh::render {
namespace {

geometry::Outline rounded_box(const Aabb& box, float radius) {
    geometry::Loop corners = geometry::corners_of(box.expanded(-radius));
    geometry::Drawing drawing{{corners}, {}};
    corners.push_back(corners.front());
    drawing.strokes.push_back({corners, radius});
    return geometry::make_shape(drawing, radius / 400).outline;
}

}  // namespace

geometry::Outline wall_outline(const level::Level& level) {
    const float style_scale = style_scale_of(level);
    const geometry::Outline hollow = geometry::intersect(
        level.open_area, rounded_box(level.board(), std::min(0.6f * style_scale, 2.5f * level.spacing)));
    return geometry::subtract(rounded_box(level.board().expanded(style_scale), 1.6f * style_scale), hollow);
}

geometry::Outline star_outline(float radius) {
    geometry::Loop points;
    for (int i = 0; i < 10; ++i)
        points.emplace_back(direction(pi / 2 + pi / 5 * i) * (i % 2 == 0 ? 1.0 : 0.5) * double{radius});
    return {points};
}

float fill_height(const level::Level& level, const geometry::Outline& outline, float area) {
    constexpr int slices = 400;
    const geometry::Outline basin = geometry::intersect(outline, level.open_area);
    const geometry::Region region(basin);
    const float step = region.bounds().size().y / slices;
    float height = region.bounds().low.y;
    for (int slice = 0; slice < slices && area > 0 && !basin.empty(); ++slice, height += step) {
        const std::vector<float> crossings = region.crossings_at(height + step / 2);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            area -= (crossings[i + 1] - crossings[i]) * step;
    }
    return height;
}

float fill_height(const level::Level& level, const level::Goal& goal, int needed) {
    return fill_height(level, goal.outline, static_cast<float>(needed) * square(level.spacing));
}

std::optional<float> ball_radius_of(const level::Body& body) {
    const geometry::Shape& shape = body.shape;
    if (!shape.fills.empty() || shape.strokes.size() != 1 || shape.strokes[0].points.size() != 1)
        return std::nullopt;
    return shape.strokes[0].radius;
}

physics::MaterialSet gas_materials(const level::Level& level) {
    physics::MaterialSet gases = 0;
    for (physics::MaterialId material_id = 0; material_id < level.liquid_count(); ++material_id)
        gases |= level.liquids[material_id].material.gas ? physics::material_bit(material_id) : 0;
    return gases;
}

gfx::Colour colour_of(const level::Level& level, physics::MaterialId material_id,
                      std::optional<physics::Dye> dye) {
    return dye && *dye != physics::Dye(0) ? gfx::Colour(surface::colour_of(*dye), 1)
                                          : gfx::rgb(level.liquids[material_id].colour);
}

// Light bodies look like wood, heavy ones like stone, driven ones like brass, and brittle ones like brick.
gfx::Colour display_colour(const level::Drain& drain, const level::Level& level) {
    if (drain.takes_all()) return palette::drain;
    return colour_of(level, static_cast<physics::MaterialId>(std::countr_zero(drain.liquids)), std::nullopt);
}

gfx::Colour display_colour(const level::Body& body) {
    if (body.when) return Wiring::colour_of(*body.when);
    if (body.steel) return palette::steel;
    if (body.strength) return gfx::rgb(0xCC785C);
    if (body.drive) return palette::brass;
    return body.density <= 1 ? gfx::rgb(0xED944D) : gfx::rgb(0x99A8BD);
}

// A goal for clear water is mint. Any other goal has the colour of the liquid that it needs.
gfx::Colour display_colour(const level::Goal& goal, const level::Level& level) {
    if (goal.body || (goal.liquid == physics::materials::water && !goal.filter.dye && !level.flood))
        return palette::mint;
    return glm::mix(colour_of(level, goal.liquid, goal.filter.dye), gfx::Colour(1), 0.2f);
}

gfx::Colour display_colour(const sim::IceBlock& block, const level::Level& level) {
    gfx::Colour sum(0);
    const std::size_t stride = block.particles.size() / 64 + 1;
    for (std::size_t i = 0; i < block.particles.size(); i += stride)
        sum += colour_of(level, block.particles[i].material.id(), block.particles[i].material.dye());
    return glm::mix(sum / sum.a, palette::frost, 0.55f);
}

bool is_drawn_as_ring(const level::Goal& goal, const level::Level& level) {
    return level.view == level::View::top || level.flood || goal.body ||
           level.liquids[goal.liquid].material.gas;
}

// In every theme the back stays dark and the walls stay pale, so that all liquids show against them.
ThemeTint theme_tint(level::Theme theme) {
    constexpr std::array<ThemeTint, level::theme_names.size()> tints{
        {{},
         {{0.36f, -0.04f, -0.36f}, {-0.06f, -0.04f, -0.08f}},
         {{1.02f, -0.08f, -0.56f}, {0.02f, -0.07f, -0.22f}},
         {{0.88f, -0.32f, -0.08f}, {-0.02f, -0.08f, 0.12f}},
         {{0.32f, 0.26f, 0.04f}, {-0.07f, 0.04f, 0.18f}},
         {{-0.08f, -0.48f, -0.24f}, {-0.14f, -0.10f, 0.10f}}}};
    return tints.at(static_cast<std::size_t>(theme));
}

}  // namespace slosh::render
