#include "slosh/render/scenery/place.h"

#include "render/scenery/solid_style.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::render {

const Place& place_of(level::Theme theme) {
    using gfx::rgb;
    using Made = level::SolidMaterial;
    static const std::array<Place, level::theme_names.size()> places{{
        {.low_sky = rgb(0xF3EED2),
         .high_sky = rgb(0xA9D3DC),
         .glow = rgb(0xFFF9DA, 0.8f),
         .ground = {Made::earth, {}},
         .blocks = {Made::stone, {}},
         .bars = {Made::wood, {}},
         .tray_floor = {Made::wood, 0x6B482E},
         .tray_walls = {Made::wood, 0xE0B67C},
         .field = rgb(0x86B562),
         .props = {"tree", "sunflower", "bush", "cottage"},
         .tint_3d = {0.6f, 0.9f, 0.5f}},
        {.low_sky = rgb(0xF7D9A8),
         .high_sky = rgb(0xB9A7C4),
         .glow = rgb(0xFFEDC2, 0.8f),
         .ground = {Made::stone, 0x7D7480},
         .blocks = {Made::stone, 0x9A8F8C},
         .bars = {Made::wood, 0x96653C},
         .tray_floor = {Made::wood, 0x45444F},
         .tray_walls = {Made::wood, 0xCF9F66},
         .field = rgb(0xA89468),
         .props = {"tower", "barrel", "flag", "well"},
         .tint_3d = {1.3f, 0.3f, -0.1f}},
        {.low_sky = rgb(0x5A3D28),
         .high_sky = rgb(0x2B1D17),
         .glow = rgb(0xE8A652, 0.3f),
         .ground = {Made::wood, 0x70492C},
         .blocks = {Made::wood, 0xB07C46},
         .bars = {Made::copper, 0xCC9A48},
         .tray_floor = {Made::wood, 0x47301F},
         .tray_walls = {Made::wood, 0xC9955A},
         .field = rgb(0x6A4830),
         .props = {"gear", "clock", "crate", "lantern"},
         .tint_3d = {1.02f, -0.08f, -0.56f}},
        {.low_sky = rgb(0x3D2C55),
         .high_sky = rgb(0x191429),
         .glow = rgb(0xA98BE0, 0.22f),
         .ground = {Made::stone, 0x403954},
         .blocks = {Made::brick, 0x8A5A5E},
         .bars = {Made::copper, {}},
         .tray_floor = {Made::wood, 0x332A45},
         .tray_walls = {Made::wood, 0xB98A62},
         .field = rgb(0x453860),
         .props = {"cauldron", "flask", "candle", "books"},
         .tint_3d = {0.88f, -0.32f, -0.08f}},
        {.low_sky = rgb(0xE9DFE6),
         .high_sky = rgb(0x7F96C4),
         .glow = rgb(0xFFF1E4, 0.6f),
         .ground = {Made::snow, {}},
         .blocks = {Made::snow, {}},
         .bars = {Made::wood, 0x8C6244},
         .tray_floor = {Made::wood, 0x3F4F66},
         .tray_walls = {Made::wood, 0xC9A67C},
         .field = rgb(0xD3DDEE),
         .props = {"snowy-pine", "snowman", "snowy-pine", "igloo"},
         .tint_3d = {0.9f, 0.7f, 0.6f}},
        {.low_sky = rgb(0x10405C),
         .high_sky = rgb(0x0A1C38),
         .glow = rgb(0x58B4D6, 0.2f),
         .ground = {Made::sand, 0x8C8468},
         .blocks = {Made::stone, 0x6F8594},
         .bars = {Made::copper, 0x6FA697},
         .tray_floor = {Made::wood, 0x1C3350},
         .tray_walls = {Made::wood, 0xB48D5E},
         .field = rgb(0x27566A),
         .props = {"seaweed", "coral", "anchor", "shell"},
         .tint_3d = {-0.08f, -0.48f, -0.24f}},
        {.low_sky = rgb(0xFBE3C4),
         .high_sky = rgb(0x8FCBD4),
         .glow = rgb(0xFFF4D6, 0.8f),
         .ground = {Made::stone, 0x9A7C70},
         .blocks = {Made::stone, 0x8A6A5C},
         .bars = {Made::wood, 0x8A5E3A},
         .tray_floor = {Made::wood, 0x5C3F2C},
         .tray_walls = {Made::wood, 0xD8AA70},
         .field = rgb(0xDDB271),
         .props = {"palm", "cactus", "spade", "rock"},
         .tint_3d = {1.2f, 0.6f, 0.1f}},
        {.low_sky = rgb(0xE8F1EA),
         .high_sky = rgb(0xC3DED8),
         .glow = rgb(0xFFFFF2, 0.6f),
         .ground = {Made::wood, 0xB98C5C},
         .blocks = {Made::porcelain, 0x8FA9B4},
         .bars = {Made::copper, {}},
         .tray_floor = {Made::wood, 0x3E5658},
         .tray_walls = {Made::porcelain, {}},
         .field = rgb(0x9CC7BC),
         .props = {"kettle", "bottles", "rubber-duck", "mug"},
         .tint_3d = {0.7f, 0.9f, 0.7f}},
        {.low_sky = rgb(0x35607F),
         .high_sky = rgb(0x1E3C58),
         .glow = rgb(0xD9EEFF, 0.22f),
         .ground = {Made::brick, 0x7C5148},
         .blocks = {Made::steel, 0x8895A3},
         .bars = {Made::steel, 0xD9A23C},
         .tray_floor = {Made::steel, 0x2C3C4C},
         .tray_walls = {Made::steel, 0xC8CED6},
         .field = rgb(0x4A6C86),
         .props = {"toolbox", "gauge", "robot", "gear"},
         .tint_3d = {0.1f, 0.1f, 0.3f}},
        {.low_sky = rgb(0xFFD9BC),
         .high_sky = rgb(0x93B4E0),
         .glow = rgb(0xFFEED0, 0.4f),
         .ground = {Made::earth, {}},
         .blocks = {Made::stone, 0x8F8A90},
         .bars = {Made::copper, {}},
         .tray_floor = {Made::wood, 0x4E4034},
         .tray_walls = {Made::wood, 0xD9B483},
         .field = rgb(0x6FA58A),
         .props = {"lighthouse", "signpost", "sailboat", "pine"},
         .tint_3d = {1.1f, 0.5f, 0.4f}},
    }};
    return places.at(static_cast<std::size_t>(theme));
}

std::string place_picture(level::Theme theme, std::string_view part) {
    return fmt::format("places/{}-{}", level::theme_names.at(static_cast<std::size_t>(theme)), part);
}

Vec2 glow_position(Vec2 board_size, float style_scale) {
    return {std::min(0.3f * board_size.x, 20 * style_scale),
            std::max(0.95f * board_size.y, 30 * style_scale)};
}

Aabb world_extent(const level::Level& level) {
    return level.board().expanded(std::min(3 * std::max(level.size.x, level.size.y), 10'000.0f));
}

gfx::Colour flood_tint(const level::Level& level) {
    return gfx::rgb(0x0C2444, brightness_of(place_of(level.theme).low_sky) > 0.4f ? 0.9f : 0.45f);
}

float back_brightness(const level::Level& level) {
    if (level.flood) return 0.15f;
    if (level.view == level::View::top) return brightness_of(ground_style(level).colour);
    const Place& place = place_of(level.theme);
    return 0.92f * brightness_of(glm::mix(place.low_sky, place.high_sky, 0.5f));
}

float brightness_of(gfx::Colour colour) {
    return glm::dot(glm::vec3(colour), {0.3f, 0.59f, 0.11f});
}

}  // namespace slosh::render
