#include "render/liquid/liquid_window.h"

#include "render/board/board_style.h"
#include "slosh/render/camera.h"
#include "slosh/render/effects/effects.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace slosh::render {
namespace {

using surface::Field;

constexpr float min_side = 243;        // In spacings. It gives 256 texels that are a little smaller.
constexpr float max_whole_side = 322;  // A field of 256 texels covers such a board.
constexpr float margin = 20;           // In spacings. The blurs are wrong this near the edge.
constexpr float room_to_pan = 1.1f;
constexpr float solids_texels = 1024;
constexpr glm::ivec2 cell_texels{4, 6};
constexpr int min_deep_amount = 96;  // Of 255. There is no rim in liquid this dense.

float longer(Vec2 size) {
    return std::max(size.x, size.y);
}

Aabb needed_area(const level::Level& level, const Aabb& visible) {
    const Aabb wider = visible.expanded(margin * level.spacing);
    return {glm::clamp(wider.low, Vec2(0), level.size), glm::clamp(wider.high, Vec2(0), level.size)};
}

// Sides double, and corners lie on texels, so that the liquid does not change when the window moves.
float side_for(const level::Level& level, float needed) {
    float side = min_side * level.spacing;
    while (side < needed) side *= 2;
    return longer(level.size) <= max_whole_side * level.spacing ? longer(level.size)
                                                                : std::min(side, longer(level.size));
}

Aabb area_for(const level::Level& level, const Aabb& visible) {
    const Aabb needed = needed_area(level, visible);
    const Vec2 size = glm::min(level.size, side_for(level, room_to_pan * longer(needed.size())));
    const float texel = Field::texel_size_for(size, level.spacing);
    const Vec2 corner = glm::clamp(needed.centre() - size / 2.0f, Vec2(0), level.size - size);
    const Vec2 low = glm::ceil(corner / texel) * texel;
    return {low, low + size};
}

gfx::Pixels solids_size(Vec2 area) {
    return glm::max(glm::ceil(area * (solids_texels / longer(area))), 16.0f);
}

template <class Texel>
void upload_rows(const gfx::Texture& texture, std::span<const Texel> texels, const Field::Patch& changed) {
    const int width = texture.size().x;
    texture.update({0, changed.low.y}, {width, changed.high.y - changed.low.y},
                   &texels[changed.low.y * width]);
}

// Sixteen bytes are four texels, which is the width of a cell.
using Bytes16 = std::uint8_t __attribute__((vector_size(16)));

// The least and the greatest value of each channel, over some texels.
struct ChannelRange {
    Bytes16 low = ~Bytes16{};
    Bytes16 high{};

    void add(Bytes16 four) {
        low = four < low ? four : low;
        high = four > high ? four : high;
    }
    int least(int channel) const {
        return std::min({low[channel], low[4 + channel], low[8 + channel], low[12 + channel]});
    }
    int greatest(int channel) const {
        return std::max({high[channel], high[4 + channel], high[8 + channel], high[12 + channel]});
    }
};

// Covers a cell, and the texels round it that the shader's filters read.
template <class Texel>
ChannelRange range_round(glm::ivec2 cell, std::span<const Texel> texels, int side) {
    const glm::ivec2 first = glm::max(cell * cell_texels - 1, 0);
    const glm::ivec2 last = glm::min((cell + 1) * cell_texels, side - 1);
    ChannelRange range;
    for (int y = first.y; y <= last.y; ++y) {
        for (const int x : {first.x, last.x - 3}) {
            Bytes16 four;
            std::memcpy(&four, &texels[y * side + x], sizeof(four));
            range.add(four);
        }
    }
    return range;
}

}  // namespace

LiquidWindow::LiquidWindow(const level::Level& level, const Aabb& visible)
    : area(area_for(level, visible)),
      field(make_field(level, area)),
      field_texture(gfx::Pixels(field.side()), gfx::rgba8, field.texels().data()),
      solid_distances(solids_size(area.size()), gfx::r8),
      cells(area, Vec2(cell_texels) * field.texel_size(), style_scale_of(level) / 4),
      gases_(gas_materials(level)),
      liquid_cells_(cells) {
    if (field.material_map())
        material_map_texture.emplace(gfx::Pixels(field.side()), gfx::rgba8,
                                     field.material_map()->texels().data());
}

bool LiquidWindow::suits(const level::Level& level, const Aabb& visible) const {
    const Aabb needed = needed_area(level, visible);
    return area.expanded(level.spacing).contains(needed) &&
           longer(area.size()) < 1.01f * side_for(level, 1.3f * room_to_pan * longer(needed.size()));
}

void LiquidWindow::update(const RenderState& state) {
    const Field::Patch changed = state.splat(field, splatted_revision_);
    if (!changed.empty()) {
        upload_rows(field_texture, field.texels(), changed);
        if (material_map_texture) upload_rows(*material_map_texture, field.material_map()->texels(), changed);
        const glm::ivec2 first = glm::max(changed.low - 1, 0) / cell_texels;
        const glm::ivec2 last = glm::min(changed.high / cell_texels, cells.size() - 1);
        for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) liquid_cells_[cell] = kind_of(cell);
        }
    }
    cells = liquid_cells_;
    if (state.effects != nullptr) mark_wet_cells(state.effects->decals().wetness());
}

LiquidWindow::Cell LiquidWindow::kind_of(glm::ivec2 cell) const {
    constexpr int halo = offsetof(Field::Texel, halo);
    constexpr int amount = offsetof(Field::Texel, amount);
    constexpr int id_and_margin = offsetof(surface::MaterialMap::Texel, id_and_margin);
    const ChannelRange range = range_round(cell, field.texels(), field.side());
    if (range.greatest(amount) == 0) return range.greatest(halo) == 0 ? dry : glowing;
    if (range.least(amount) < min_deep_amount) return edge;
    if (!field.material_map()) return deep;
    const ChannelRange materials = range_round(cell, field.material_map()->texels(), field.side());
    const auto id = static_cast<physics::MaterialId>(materials.least(id_and_margin) >> 4);
    return materials.greatest(id_and_margin) >> 4 == id && !physics::has_material(gases_, id) ? deep : edge;
}

void LiquidWindow::mark_wet_cells(const DecalMaps::Map& wetness) {
    const Vec2 step = Vec2(cell_texels) * field.texel_size() / wetness.texel_size;
    const auto texel_at = [&](glm::ivec2 corner, float offset) {
        return glm::clamp(glm::ivec2(area.low / wetness.texel_size + Vec2(corner) * step + offset), {0, 0},
                          wetness.size - 1);
    };
    std::vector<std::uint8_t> columns(wetness.size.x);
    for (glm::ivec2 cell(0); cell.y < cells.size().y; ++cell.y) {
        const glm::ivec2 first = texel_at({0, cell.y}, -0.5f);
        const glm::ivec2 last = texel_at({cells.size().x, cell.y + 1}, 0.5f);
        std::uint8_t* __restrict const merged = columns.data();
        std::fill(merged + first.x, merged + last.x + 1, 0);
        for (int y = first.y; y <= last.y; ++y) {
            const std::uint8_t* __restrict const row = &wetness.texels[y * wetness.size.x];
            for (int x = first.x; x <= last.x; ++x) merged[x] |= row[x];
        }
        for (cell.x = 0; cell.x < cells.size().x; ++cell.x) {
            if (cells[cell] == dry &&
                std::any_of(merged + texel_at(cell, -0.5f).x, merged + texel_at(cell + 1, 0.5f).x + 1,
                            [](std::uint8_t value) { return value != 0; }))
                cells[cell] = marked;
        }
    }
}

}  // namespace slosh::render
