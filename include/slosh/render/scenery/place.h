#pragma once

#include "slosh/gfx/colour.h"
#include "slosh/level/level.h"

#include <glm/vec3.hpp>

namespace slosh::render {

/// The look of a theme. Its pictures are assets/art/places/THEME-land, -sky and -table.
struct Place {
    /// These are the sizes of the pictures, in style scales.
    static constexpr Vec2 land_size{80, 32};
    static constexpr float sky_side = 51.2f;
    static constexpr float table_side = 56;
    static constexpr float sky_height = 45;  ///< The gradient ends here.
    static constexpr float glow_radius = 24;

    gfx::Colour low_sky;
    gfx::Colour high_sky;
    gfx::Colour glow;  ///< Of the sun, or of a lamp.

    // These are for whatever names no material.
    level::SolidLook ground;
    level::SolidLook blocks;  ///< Filled walls.
    level::SolidLook bars;    ///< Lines and circles.
    level::SolidLook tray_floor;
    level::SolidLook tray_walls;

    gfx::Colour field;                      ///< The ground on the map.
    std::array<std::string_view, 4> props;  ///< They stand beside the road on the map.
    glm::vec3 tint_3d;                      ///< The 3D view's sky is multiplied by 1 plus this.
};

const Place& place_of(level::Theme theme);

/// `part` is "land", "sky" or "table".
std::string place_picture(level::Theme theme, std::string_view part);

/// Returns where the sun or the lamp is, over a board of this size.
Vec2 glow_position(Vec2 board_size, float style_scale);

/// Returns how far the place is drawn. That fills the window even when all of the board is shown.
Aabb world_extent(const level::Level& level);

/// Returns the colour that tints the board of a flooded level, because ink glows and needs a dark ground.
gfx::Colour flood_tint(const level::Level& level);

/// Returns about how bright it is behind the liquid, from 0 to 1.
float back_brightness(const level::Level& level);

float brightness_of(gfx::Colour colour);

}  // namespace slosh::render
