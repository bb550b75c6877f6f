#pragma once

#include "slosh/geometry/shape.h"
#include "slosh/level/machines.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// These describe how a level looks. None of them reaches the simulation or the level's digest.

namespace slosh::level {

enum class SolidMaterial : std::uint8_t {
    earth,
    stone,
    brick,
    wood,
    copper,
    steel,
    glass,
    porcelain,
    ice,
    sand,
    snow
};
inline constexpr std::array<std::string_view, 11> solid_material_names{
    "earth", "stone", "brick", "wood", "copper", "steel", "glass", "porcelain", "ice", "sand", "snow"};

/// The look of a wall or a body. The renderer chooses what is unset.
struct SolidLook {
    std::optional<SolidMaterial> material;
    std::optional<std::uint32_t> colour;  ///< As 0xRRGGBB.

    bool operator==(const SolidLook&) const = default;
};

/// All the walls that have one look.
struct WallGroup {
    SolidLook look;
    geometry::Drawing drawing;
};

/// Who waits in a goal.
enum class Character : std::uint8_t {
    goldfish,
    flower,
    lamp,
    bee,
    forge,
    thermometer,
    balloon,
    octopus,
    mouse,
    nobody
};
inline constexpr std::array<std::string_view, 10> character_names{
    "goldfish", "flower", "lamp", "bee", "forge", "thermometer", "balloon", "octopus", "mouse", "nobody"};

/// Each has a picture in assets/art/props.
inline constexpr std::array<std::string_view, 66> prop_names{
    "anchor",   "arch",      "barrel",       "bird",     "books",    "bottles", "bulb",
    "bush",     "butterfly", "cactus",       "candle",   "cauldron", "chain",   "clock",
    "cloud",    "cobweb",    "coffee-beans", "coral",    "cottage",  "crate",   "daisy",
    "door",     "fence",     "flag",         "flask",    "fossil",   "gauge",   "gear",
    "grass",    "icicles",   "igloo",        "kettle",   "ladder",   "lantern", "lighthouse",
    "moon",     "mug",       "mushroom",     "palm",     "pine",     "post",    "reeds",
    "robot",    "rock",      "rubber-duck",  "sailboat", "seaweed",  "shelf",   "shell",
    "signpost", "snowman",   "snowy-pine",   "spade",    "spanner",  "sun",     "sunflower",
    "toolbox",  "torch",     "tower",        "tree",     "trestle",  "tulip",   "watering-can",
    "well",     "windmill",  "window"};

/// A piece of scenery, which nothing touches.
struct Decor {
    enum class Kind : std::uint8_t { shape, text, prop, picture };
    enum class Action : std::uint8_t { show, hide, spin, sway, glow };

    Kind kind = Kind::shape;
    geometry::Outline outline;
    std::string name;                          ///< The text, the prop's name, or the picture's file.
    std::shared_ptr<const std::string> bytes;  ///< The picture's file. It is null if that is missing.
    Pose pose;                                 ///< Its middle, and its rotation.
    float height = 1;
    bool is_flipped = false;
    std::optional<std::uint32_t> colour;
    float opacity = 1;
    bool is_in_front = false;
    std::optional<std::size_t> body;  ///< It rides on this.
    SignalRef when;
    Action action = Action::show;  ///< What it does while its signal is on.
};

}  // namespace slosh::level
