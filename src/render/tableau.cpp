#include "tableau.h"

#include "slosh/render/effects.h"

namespace slosh {
namespace {

constexpr float solids_texels = 1024;

Pixels solids_size(Vec2 board) {
    return glm::max(glm::ceil(board * (solids_texels / std::max(board.x, board.y))), 16.0f);
}

template <class Texel>
void upload_rows(const gl::Texture& texture, std::span<const Texel> texels, const Field::Patch& changed) {
    const int width = texture.size().x;
    if (!changed.empty())
        texture.update({0, changed.low.y}, {width, changed.high.y - changed.low.y},
                       &texels[changed.low.y * width]);
}

void upload_map(const Stains::Map& map, std::optional<Tableau::Sheet>& sheet) {
    if (map.texels.empty()) return;
    if (!sheet) sheet.emplace(Tableau::Sheet{{map.size, gl::one_byte}, Vec2(map.size) * map.texel_size});
    sheet->texture.update({0, 0}, map.size, map.texels.data());
}

}  // namespace

Tableau::Tableau(const Simulation& simulation, float detail)
    : scenery(simulation, detail),
      field(field_for(scenery.level)),
      field_texture(Pixels(field.side()), gl::rgba_bytes, field.texels().data()),
      solids(solids_size(scenery.level.size), gl::one_byte),
      stale_solids{scenery.level.board()} {
    if (field.tints())
        tints_texture.emplace(Pixels(field.side()), gl::rgba_bytes, field.tints()->texels().data());
}

void Tableau::update(const Moment& moment) {
    const Field::Patch changed = moment.splat(field, splatted);
    upload_rows(field_texture, field.texels(), changed);
    if (tints_texture) upload_rows(*tints_texture, field.tints()->texels(), changed);
    if (moment.effects != nullptr) {
        upload_map(moment.effects->stains().wet(), wet);
        upload_map(moment.effects->stains().glow(), glow);
    }
    if (moment.ghost_opacity <= 0) return;
    if (!ghost_field) {
        ghost_field.emplace(scenery.level.size, scenery.level.spacing);
        ghost_texture.emplace(Pixels(ghost_field->side()), gl::rgba_bytes, ghost_field->texels().data());
    }
    upload_rows(*ghost_texture, ghost_field->texels(), ghost_field->splat(moment.ghost, moment.lag));
}

}  // namespace slosh
