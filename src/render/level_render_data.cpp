#include "render/level_render_data.h"

#include "render/board/board_style.h"
#include "slosh/render/effects/effects.h"

#include <algorithm>

namespace slosh::render {
namespace {

void upload_map(const DecalMaps::Map& map, std::optional<LevelRenderData::DecalTexture>& decal) {
    if (map.texels.empty()) return;
    if (!decal)
        decal.emplace(LevelRenderData::DecalTexture{{map.size, gfx::r8}, Vec2(map.size) * map.texel_size});
    decal->texture.update({0, 0}, map.size, map.texels.data());
}

Aabb bounds_of(const DecalMaps::Map& map) {
    Aabb bounds;
    for (int y = 0; y < map.size.y; ++y) {
        for (int x = 0; x < map.size.x; ++x) {
            if (map.texels[y * map.size.x + x] > 0) bounds.add(Vec2(x, y) + 0.5f);
        }
    }
    return bounds.empty() ? bounds : bounds.expanded(1).scaled(map.texel_size);
}

// `look_of` in shaders/liquid/look.glsl reads this layout.
glm::mat4 pack_look(const level::LiquidLook& look) {
    return {glm::vec4(look.film, look.metal, look.crust, look.grain),
            glm::vec4(look.clarity, look.foam, look.gloss, look.flame),
            glm::vec4(look.absorption, look.murk, look.scattering, look.glow),
            glm::vec4(look.refractive_index, static_cast<int>(look.pattern.symbol),
                      static_cast<int>(look.pattern.backing), 0)};
}

}  // namespace

LevelRenderData::LevelRenderData(const sim::Simulation& simulation, float detail)
    : geometry(simulation, detail), walls(geometry.level, wall_outline(geometry.level), geometry.sdf_range) {}

void LevelRenderData::update(const RenderState& state, const BoardView& view, const DisplayOptions& display) {
    if (!liquid || !liquid->suits(geometry.level, view.visible)) {
        liquid.emplace(geometry.level, view.visible);
        stale_solid_regions_.push_back(liquid->area);
    }
    liquid->update(state);
    update_walls(view);
    if (state.sand) {
        if (!sand) sand.emplace(geometry.level, *state.sand, geometry.sdf_range);
        sand->set_sand(*state.sand);
        // Shadows need the sand a little beyond the window.
        BoardView wider = view;
        wider.visible = view.visible.expanded(geometry.style_scale);
        if (const Aabb baked = sand->update(wider); !baked.empty()) stale_solid_regions_.push_back(baked);
    }
    if (state.effects != nullptr) {
        upload_map(state.effects->decals().wetness(), wetness);
        upload_map(state.effects->decals().glow(), glow);
        if (glow) glow->bounds = bounds_of(state.effects->decals().glow());
    }
    update_ice(state);
    if (!display.vector_style || (state.particles.empty() && traced_revision == state.sleeping_revision))
        return;
    layers = trace_layers(geometry.level, state);
    traced_revision = state.particles.empty() ? std::optional(state.sleeping_revision) : std::nullopt;
}

void LevelRenderData::update_walls(const BoardView& view) {
    if (const Aabb baked = walls.update(view); !baked.empty()) stale_solid_regions_.push_back(baked);
}

std::vector<Aabb> LevelRenderData::take_stale_solid_regions(std::vector<PlacedSolid> solids) {
    const std::vector<PlacedSolid> before = std::exchange(drawn_solids, std::move(solids));
    const std::vector<Aabb> bounds_before = std::exchange(solid_bounds_, {});
    for (const auto& [sdf, pose] : drawn_solids) solid_bounds_.push_back(pose.to_world(sdf->box));
    for (std::size_t i = 0; i < std::max(before.size(), drawn_solids.size()); ++i) {
        const bool is_body = i + ice.size() < drawn_solids.size();
        if (is_body && i < before.size() && before[i].sdf == drawn_solids[i].sdf &&
            before[i].pose == drawn_solids[i].pose)
            continue;
        Aabb region = i < before.size() ? bounds_before[i] : solid_bounds_[i];
        if (i < drawn_solids.size()) region.add(solid_bounds_[i]);
        stale_solid_regions_.push_back(region);
    }
    return std::exchange(stale_solid_regions_, {});
}

const gfx::Program& LevelRenderData::bind_looks(const gfx::Program& program) const {
    const level::Level& level = geometry.level;
    physics::PerMaterial<glm::mat4> looks{};
    for (physics::MaterialId material_id = 0; material_id < level.liquid_count(); ++material_id)
        looks[material_id] = pack_look(level.liquids[material_id].look);
    looks[physics::materials::stone] = pack_look(level::stone_look());
    return program.set("looks", looks)
        .set("gas_mask", static_cast<float>(gas_materials(level) & level.materials))
        .set("dyed", level.dyed ? 1.0f : 0.0f);
}

void LevelRenderData::bind_ink(const gfx::Program& program, int unit) const {
    const level::Level& level = geometry.level;
    glm::mat4 colours(0);
    const std::vector<physics::MaterialId> inks = level.inks();
    for (int lane = 0; lane < std::ssize(inks); ++lane)
        colours[lane] = {glm::vec3(gfx::rgb(level.liquids[inks[lane]].colour)), 1};
    program.set("ink", ink->texture(), unit).set("extent", ink->area()).set("ink_colours", colours);
}

void LevelRenderData::update_ice(const RenderState& state) {
    std::vector<IceRenderData> previous = std::exchange(ice, {});
    for (const RenderState::IceInstance& instance : state.ice) {
        const auto cached = std::find_if(previous.begin(), previous.end(), [&](const IceRenderData& old) {
            return old.block == instance.block;
        });
        ice.push_back(cached != previous.end()
                          ? std::move(*cached)
                          : IceRenderData{instance.block, geometry.make_sdf(instance.block->outline),
                                          display_colour(*instance.block, geometry.level)});
    }
}

}  // namespace slosh::render
