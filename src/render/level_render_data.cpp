#include "render/level_render_data.h"

#include "render/board/board_style.h"
#include "slosh/render/effects/effects.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float solids_texels = 1024;

gfx::Pixels solids_size(Vec2 board) {
    return glm::max(glm::ceil(board * (solids_texels / std::max(board.x, board.y))), 16.0f);
}

template <class Texel>
void upload_rows(const gfx::Texture& texture, std::span<const Texel> texels,
                 const surface::Field::Patch& changed) {
    const int width = texture.size().x;
    if (!changed.empty())
        texture.update({0, changed.low.y}, {width, changed.high.y - changed.low.y},
                       &texels[changed.low.y * width]);
}

void upload_map(const DecalMaps::Map& map, std::optional<LevelRenderData::DecalTexture>& decal) {
    if (map.texels.empty()) return;
    if (!decal)
        decal.emplace(LevelRenderData::DecalTexture{{map.size, gfx::r8}, Vec2(map.size) * map.texel_size});
    decal->texture.update({0, 0}, map.size, map.texels.data());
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
    : geometry(simulation, detail),
      field(make_field(geometry.level)),
      field_texture(gfx::Pixels(field.side()), gfx::rgba8, field.texels().data()),
      solid_distances(solids_size(geometry.level.size), gfx::r8),
      dirty_solid_regions{geometry.level.board()} {
    if (field.material_map())
        material_map_texture.emplace(gfx::Pixels(field.side()), gfx::rgba8,
                                     field.material_map()->texels().data());
}

void LevelRenderData::update(const RenderState& state, const DisplayOptions& display) {
    const surface::Field::Patch changed = state.splat(field, splatted_revision);
    upload_rows(field_texture, field.texels(), changed);
    if (material_map_texture) upload_rows(*material_map_texture, field.material_map()->texels(), changed);
    if (state.effects != nullptr) {
        upload_map(state.effects->decals().wetness(), wetness);
        upload_map(state.effects->decals().glow(), glow);
    }
    update_ice(state);
    if (!display.vector_style || (state.particles.empty() && traced_revision == state.sleeping_revision))
        return;
    layers = trace_layers(geometry.level, state);
    traced_revision = state.particles.empty() ? std::optional(state.sleeping_revision) : std::nullopt;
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
    const float cell = level.flood->cell_size;
    program.set("ink", ink->texture(), unit)
        .set("extent", Aabb{Vec2(-cell), Vec2(ink->extent() - 1) * cell})
        .set("ink_colours", colours);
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
