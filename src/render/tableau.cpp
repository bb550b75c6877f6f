#include "tableau.h"

#include "livery.h"
#include "slosh/render/effects.h"

#include <algorithm>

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

void Tableau::update(const Moment& moment, const Manner& manner) {
    const Field::Patch changed = moment.splat(field, splatted);
    upload_rows(field_texture, field.texels(), changed);
    if (tints_texture) upload_rows(*tints_texture, field.tints()->texels(), changed);
    if (moment.effects != nullptr) {
        upload_map(moment.effects->stains().wet(), wet);
        upload_map(moment.effects->stains().glow(), glow);
    }
    update_ice(moment);
    if (!manner.vectors || (moment.particles.empty() && traced == moment.frozen_edition)) return;
    layers = layers_of(scenery.level, moment);
    traced = moment.particles.empty() ? std::optional(moment.frozen_edition) : std::nullopt;
}

void Tableau::lend_ink(const gl::Program& program, int unit) const {
    const Level& level = scenery.level;
    glm::mat4 paints(0);
    const std::vector<Kind> inks = level.inks();
    for (int lane = 0; lane < std::ssize(inks); ++lane)
        paints[lane] = {glm::vec3(rgb(level.liquids[inks[lane]].colour)), 1};
    const float cell = level.flood->cell;
    program.set("ink", ink->texture(), unit)
        .set("extent", Box{Vec2(-cell), Vec2(ink->extent() - 1) * cell})
        .set("paints", paints);
}

void Tableau::update_ice(const Moment& moment) {
    std::vector<Block> before = std::exchange(ice, {});
    for (const Moment::Block& block : moment.ice) {
        const auto known = std::find_if(before.begin(), before.end(),
                                        [&](const Block& old) { return old.floe == block.floe; });
        ice.push_back(known != before.end() ? std::move(*known)
                                            : Block{block.floe, scenery.stamp(block.floe->outline),
                                                    paint_of(*block.floe, scenery.level)});
    }
}

}  // namespace slosh
