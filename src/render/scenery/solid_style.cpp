#include "render/scenery/solid_style.h"

#include "render/board/wiring.h"
#include "slosh/render/scenery/place.h"

namespace slosh::render {

const Finish& SolidStyle::finish() const {
    static const std::array<Finish, level::solid_material_names.size()> finishes{{
        {.tile = "materials/earth",
         .colour = 0x7A5236,
         .bevel = 0.2f,
         .cap = gfx::rgb(0x74BC48),
         .is_bulk = true},
        {.tile = "materials/stone", .colour = 0x8D929C, .is_bulk = true},
        {.tile = "materials/brick", .colour = 0xB5604A, .bevel = 0.25f, .is_bulk = true},
        {.tile = "materials/wood", .colour = 0xC08A4E, .grain = 1},
        {.tile = "materials/copper", .colour = 0xC97B4A, .bevel = 0.55f, .gloss = 1},
        {.tile = "materials/steel", .colour = 0x9AA7B6, .bevel = 0.4f, .gloss = 0.8f},
        {.tile = "materials/glass", .colour = 0xA9DCE8, .bevel = 0.4f, .gloss = 1, .opacity = 0.4f},
        {.tile = "materials/porcelain", .colour = 0xF1EBDD, .bevel = 0.5f, .gloss = 0.5f},
        {.tile = "materials/ice", .colour = 0xBFE3F2, .bevel = 0.5f, .gloss = 0.6f, .is_bulk = true},
        {.tile = "materials/sand", .colour = 0xD9B378, .is_bulk = true},
        {.tile = "materials/stone", .colour = 0x6C7690, .cap = gfx::rgb(0xF0F4FB), .is_bulk = true},
    }};
    return finishes.at(static_cast<std::size_t>(material));
}

// It must match `shade_solid` in shaders/board/material.glsl.
gfx::Colour SolidStyle::edge_colour() const {
    const glm::vec3 paint = colour;
    return {paint * (0.16f + 0.26f * paint), 1};
}

SolidStyle style_of(const level::SolidLook& look, const level::SolidLook& fallback) {
    const level::SolidLook& source = look.material ? look : fallback;
    SolidStyle style{source.material.value_or(level::SolidMaterial::stone), {}};
    style.colour = gfx::rgb(look.colour.value_or(source.colour.value_or(style.finish().colour)));
    return style;
}

// By default, a body looks as it behaves. One that a signal works has that signal's colour.
SolidStyle style_of(const level::Body& body, const level::Level& level) {
    using Made = level::SolidMaterial;
    const level::SolidLook fallback = body.when || body.steel ? level::SolidLook{Made::steel, {}}
                                      : body.strength         ? level::SolidLook{Made::brick, 0xCC785C}
                                      : body.drive            ? level::SolidLook{Made::copper, 0xE5AC48}
                                      : body.density <= 1     ? level::SolidLook{Made::wood, 0xE09A52}
                                                              : level::SolidLook{Made::stone, 0x99A3B3};
    SolidStyle style = style_of(body.look, fallback);
    if (body.when && body.look == level::SolidLook()) style.colour = Wiring::colour_of(level, *body.when);
    return style;
}

SolidStyle ground_style(const level::Level& level) {
    const Place& place = place_of(level.theme);
    return style_of(level.ground, level.view == level::View::top ? place.tray_floor : place.ground);
}

SolidStyle frame_style(const level::Level& level) {
    return style_of(level.frame, level.view == level::View::top
                                     ? place_of(level.theme).tray_walls
                                     : level::SolidLook{level::SolidMaterial::glass, {}});
}

}  // namespace slosh::render
