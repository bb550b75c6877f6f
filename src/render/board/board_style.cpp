#include "render/board/board_style.h"

#include "slosh/surface/splat/material_map.h"

#include <algorithm>
#include <bit>

namespace slosh::render {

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

gfx::Colour spray_colour(gfx::Colour liquid) {
    const float pale = glm::smoothstep(0.3f, 0.7f, std::max({liquid.r, liquid.g, liquid.b}));
    return glm::mix(liquid * gfx::Colour(1.4f, 1.4f, 1.4f, 1), glm::mix(liquid, gfx::Colour(1), 0.75f), pale);
}

gfx::Colour display_colour(const level::Drain& drain, const level::Level& level) {
    if (drain.takes_all()) return palette::drain;
    return colour_of(level, static_cast<physics::MaterialId>(std::countr_zero(drain.liquids)), std::nullopt);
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

}  // namespace slosh::render
