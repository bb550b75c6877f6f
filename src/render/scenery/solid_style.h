#pragma once

#include "slosh/gfx/colour.h"
#include "slosh/level/level.h"

namespace slosh::render {

/// How a material is drawn. Lengths are in style scales.
struct Finish {
    static constexpr float tile_side = 12.8f;

    std::string_view tile;  ///< Its marks, in assets/art. They are laid over its colour.
    std::uint32_t colour;
    float bevel = 0.35f;
    float gloss = 0;
    float grain = 0;  ///< The strength of the lines that follow its edge.
    float opacity = 1;
    gfx::Colour cap{0};    ///< Grass or snow, on the edges that face up.
    bool is_bulk = false;  ///< If it stands at the side of a tank, it goes on beyond the board.
};

/// A look with nothing left unset.
struct SolidStyle {
    level::SolidMaterial material;
    gfx::Colour colour;

    bool operator==(const SolidStyle&) const = default;

    const Finish& finish() const;
    gfx::Colour edge_colour() const;
};

/// Takes what a look leaves unset from `fallback`. A material that is named has its own colour.
SolidStyle style_of(const level::SolidLook& look, const level::SolidLook& fallback);

SolidStyle style_of(const level::Body& body, const level::Level& level);
SolidStyle ground_style(const level::Level& level);
SolidStyle frame_style(const level::Level& level);

}  // namespace slosh::render
