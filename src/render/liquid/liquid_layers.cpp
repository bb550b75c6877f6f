#include "render/liquid/liquid_layers.h"

#include "render/board/board_style.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/surface/contour/silhouette.h"

#include <algorithm>
#include <map>

namespace slosh::render {
namespace {

// Dye is rounded to this many steps. That gives few patches, but still tells green from blue and yellow.
constexpr float dye_steps = 4;
constexpr float gas_radius_scale = 1.7f;   // Gas metaballs are this much wider, or gas would show as dots.
constexpr double min_ghost_drop_area = 8;  // In particle spacings squared.

// In a flooded level, particles at the centres of the grid cells represent the ink.
float trace_spacing(const level::Level& level) {
    return level.flood ? 0.7f * level.flood->cell_size : level.spacing;
}

physics::ParticleMaterial quantize_dye(physics::ParticleMaterial material) {
    return physics::ParticleMaterial::of(material.id(), glm::round(material.dye() * dye_steps) / dye_steps);
}

using PositionsByMaterial = std::map<std::uint32_t, std::vector<Vec2>>;

LiquidLayer trace_layer(const level::Level& level, physics::MaterialId material_id,
                        std::span<const Vec2> positions, const PositionsByMaterial& dyed) {
    if (material_id == physics::materials::stone)
        return {material_id, palette::stone, surface::silhouette_of(positions, level.spacing).outline, {}};
    const bool gas = level.liquids[material_id].material.gas;
    const float spacing = trace_spacing(level) * (gas ? gas_radius_scale : 1);
    const auto colour_for = [&](std::optional<physics::Dye> dye) {
        return gfx::faded(colour_of(level, material_id, dye), gas ? 0.55f : 1);
    };
    LiquidLayer layer{
        material_id, colour_for(std::nullopt), surface::silhouette_of(positions, spacing).outline, {}};
    std::size_t max_count = 0;
    std::size_t dyed_count = 0;
    gfx::Colour dominant_colour = layer.colour;
    for (const auto& [bits, patch_positions] : dyed) {
        const physics::ParticleMaterial material{bits};
        if (material.id() != material_id || !material.is_dyed()) continue;
        layer.patches.push_back(
            {colour_for(material.dye()), surface::silhouette_of(patch_positions, spacing).outline});
        dyed_count += patch_positions.size();
        if (patch_positions.size() > max_count) dominant_colour = layer.patches.back().colour;
        max_count = std::max(max_count, patch_positions.size());
    }
    // The layer's own colour shows in the gaps between patches.
    if (dyed_count == positions.size()) layer.colour = dominant_colour;
    return layer;
}

}  // namespace

std::vector<LiquidLayer> trace_layers(const level::Level& level, const RenderState& state) {
    physics::PerMaterial<std::vector<Vec2>> positions;
    PositionsByMaterial dyed;
    for (const std::vector<physics::Particle>* const list : {&state.particles, &state.sleeping}) {
        for (const physics::Particle& particle : *list) {
            const Vec2 position = particle.position - particle.velocity * state.lag;
            positions[particle.material.id()].push_back(position);
            if (particle.material.is_dyed()) dyed[quantize_dye(particle.material).bits].push_back(position);
        }
    }
    std::vector<LiquidLayer> layers;
    for (physics::MaterialId material_id = 0; material_id <= physics::materials::stone; ++material_id) {
        if (positions[material_id].empty()) continue;
        LiquidLayer layer = trace_layer(level, material_id, positions[material_id], dyed);
        layers.insert(layer.colour.a < 1 ? layers.begin() : layers.end(), std::move(layer));
    }
    return layers;
}

geometry::Outline clip_to_walls(const geometry::Outline& outline, const level::Level& level,
                                const RenderState& state) {
    const geometry::Outline clipped =
        geometry::try_clip([&] { return geometry::intersect(outline, level.open_area); });
    geometry::Outline kept;
    for (const geometry::Outline& piece : geometry::connected_components(clipped)) {
        const geometry::Region region(piece);
        const auto is_in = [&](const physics::Particle& particle) {
            return region.contains(particle.position);
        };
        if (std::any_of(state.particles.begin(), state.particles.end(), is_in) ||
            std::any_of(state.sleeping.begin(), state.sleeping.end(), is_in))
            kept.insert(kept.end(), piece.begin(), piece.end());
    }
    return clipped.empty() ? outline : kept;
}

geometry::Outline trace_ghost(const level::Level& level, const RenderState& state) {
    std::vector<Vec2> positions;
    positions.reserve(state.ghost.size());
    for (const physics::Particle& particle : state.ghost)
        positions.push_back(particle.position - particle.velocity * state.lag);
    geometry::Outline outline = surface::silhouette_of(positions, trace_spacing(level)).outline;
    std::erase_if(outline, [&](const geometry::Loop& loop) {
        return std::abs(geometry::moments_of({loop}).area) <
               min_ghost_drop_area * square(trace_spacing(level));
    });
    outline.insert(outline.end(), state.ghost_solids.begin(), state.ghost_solids.end());
    return outline;
}

}  // namespace slosh::render
