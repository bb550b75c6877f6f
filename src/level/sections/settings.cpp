#include "level/describe/element_list.h"
#include "level/elements/solid_look.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>

namespace slosh::level {
namespace {

Vec2 read_size(const JsonCursor& value, double spacing) {
    const std::vector<JsonCursor> items = value.tuple(2, "[width, height]");
    const DVec2 size{items[0].number(), items[1].number()};
    const DVec2 size_in_spacings = size / spacing;
    constexpr double slack = 1.0001;  // A side exactly at the limit passes despite rounding.
    if (std::min(size_in_spacings.x, size_in_spacings.y) * slack < limits::min_side) {
        value.fail(ErrorCode::out_of_range, "each side must be at least {:g} m ({:g} times the spacing)",
                   limits::min_side * spacing, limits::min_side);
    }
    if (std::max(size_in_spacings.x, size_in_spacings.y) > limits::side * slack ||
        size_in_spacings.x * size_in_spacings.y > limits::board_area * slack) {
        value.fail(ErrorCode::over_limit,
                   "at a spacing of {:g}, the limits are {:g} m a side and {:g} m² in all", spacing,
                   limits::side * spacing, limits::board_area * square(spacing));
    }
    return size;
}

physics::AirMode read_air(const JsonCursor& air, const JsonCursor& root, const Level& level) {
    if (!air.flag()) return physics::AirMode::none;
    if (root.find("flood"))
        air.fail(ErrorCode::contradiction, "a flooded level is full of water, and has no room for air");
    if (const double limit = limits::air_area * square(level.spacing);
        level.size.x * level.size.y > 1.0001 * limit)
        air.fail(ErrorCode::over_limit, "at a spacing of {:g}, the limit for a board with air is {:g} m²",
                 level.spacing, limit);
    return physics::AirMode::sealed;
}

// No liquid could follow a narrower spade. The slack lets a radius equal the spacing despite rounding.
Range dig_radius_range(const Level& level) {
    return {0.999999 * level.spacing, 10};
}

MedalTargets read_medal_targets(const JsonCursor& medals) {
    medals.expect_described_keys();
    MedalTargets targets;
    medals.if_present("saved", [&](const JsonCursor& saved) { targets.saved = read_fraction(saved); });
    medals.if_present(
        "seconds", [&](const JsonCursor& seconds) { targets.ticks = ticks_in(seconds.number_in_range()); });
    return targets;
}

}  // namespace

std::vector<KeyDef> describe_settings() {
    return {
        key::number("format", "The version of the file format.")
            .from_to(1, level_format)
            .required()
            .cosmetic(),
        key::text("name", "The name that the player sees.").required().example(R"("First pour")").cosmetic(),
        key::pair("size", "The board's `[width, height]`. Its edge is a solid wall.")
            .required()
            .example("[8, 6]"),
        key::text("hint",
                  "The aim, in a sentence that is shown for the first 8 s, and in the pause menu. Do not "
                  "name a key, because the game prompts for the device in use. Nothing moves until the first "
                  "tilt, so do not begin with \"wait\".")
            .example(R"("Fill the fish's bowl.")")
            .cosmetic(),
        key::text("nudge",
                  "A sentence that points towards the trick. It is the first thing that a player gets who "
                  "asks for a hint.")
            .example(R"("A wave climbs higher than still water.")")
            .cosmetic(),
        key::text("idea",
                  "A note for designers of what the player finds out in this level. The game never shows it.")
            .example(R"("Water runs to the low side.")")
            .cosmetic(),
        key::choice("view", "`side` is a tank seen from the front, and `top` is a tray seen from above.",
                    {"side", "top"}),
        key::choice("theme",
                    "The place behind the board, the music, and the look of whatever names no material.",
                    {theme_names.begin(), theme_names.end()})
            .cosmetic(),
        describe_solid_look("ground", "The look of the ground under a tank, or of a tray's floor."),
        describe_solid_look("frame", "The look of the board's edge. A tank's is glass by default."),
        key::flag("lessons", "The game explains what the player meets for the first time.")
            .defaults_to("true")
            .example("false")
            .cosmetic(),
        key::flag("wordless",
                  "Play has no words. The game shows the controls in pictures, and explains nothing else.")
            .cosmetic(),
        key::number(
            "bonus",
            "The level is a bonus, which opens once this many stars are collected in its chapter or pack.")
            .from_to(0, 10'000)
            .example("12")
            .cosmetic(),
        key::number("gravity", "The strength of gravity.")
            .in("m/s²")
            .from_to(0, limits::gravity)
            .defaults_to(10),
        key::number("max_tilt", "The largest tilt. At 180, a side view can turn any number of times.")
            .in("degrees")
            .from_to(0, 180)
            .defaults_to(45),
        key::number(
            "spacing",
            "The distance between particles. One particle stands for a square of liquid with this side.")
            .in("m")
            .from_to(limits::min_spacing, limits::max_spacing)
            .defaults_to(Level::default_spacing),
        key::flag("air",
                  "Space with no liquid or solid in it holds air, at first at one atmosphere. Trapped air is "
                  "a spring, and air that reaches a drain is open to the outside."),
        key::number(
            "dig_radius",
            "The radius of the spade with which the player digs sand. It is from the `spacing` to 10 m.")
            .in("m")
            .limited_by(dig_radius_range)
            .defaults_to(Level().dig_radius),
        key::object("medals", "What a win must achieve to earn its medals.",
                    {key::number("saved", "The share of the liquid that must be left at the win.")
                         .from_to(0, 1)
                         .defaults_to(MedalTargets().saved),
                     key::duration("seconds", "The time to beat. Without it, there is no medal for time.")
                         .example("12")})
            .example(R"({"saved": 0.9, "seconds": 12})")
            .cosmetic(),
    };
}

Level read_settings(const JsonCursor& root) {
    root.expect_described_keys();
    expect_format(root, level_format);
    Level level;
    root.attempt([&] { level.name = read_label(root.at("name")); });
    root.if_present("hint", [&](const JsonCursor& hint) { level.hint = read_label(hint); });
    root.if_present("nudge", [&](const JsonCursor& nudge) { level.nudge = read_label(nudge); });
    root.if_present("idea", [&](const JsonCursor& idea) { level.idea = read_label(idea); });
    root.if_present("theme",
                    [&](const JsonCursor& theme) { level.theme = static_cast<Theme>(theme.choice()); });
    for (const auto& [name, look] : {std::pair("ground", &level.ground), {"frame", &level.frame}}) {
        root.if_present(name, [look = look](const JsonCursor& object) {
            object.expect_described_keys();
            *look = read_solid_look(object);
        });
    }
    read_optional(root, "lessons", level.has_lessons);
    read_optional(root, "wordless", level.is_wordless);
    root.if_present("bonus",
                    [](const JsonCursor& stars) { stars.number_in_range(); });  // Only the map uses it.
    root.if_present("medals",
                    [&](const JsonCursor& medals) { level.medal_targets = read_medal_targets(medals); });
    root.if_present("view", [&](const JsonCursor& view) { level.view = static_cast<View>(view.choice()); });
    read_optional(root, "gravity", level.gravity);
    read_optional(root, "max_tilt", level.max_tilt);
    read_optional(root, "spacing", level.spacing);
    root.if_present("dig_radius", [&](const JsonCursor& radius) {
        level.dig_radius =
            static_cast<float>(radius.number(dig_radius_range(level).min, dig_radius_range(level).max, "m"));
    });
    level.size = Vec2(1000 * level.spacing);  // This fallback lets reading continue if the size is invalid.
    root.attempt([&] { level.size = read_size(root.at("size"), level.spacing); });
    root.if_present("air", [&](const JsonCursor& air) { level.air = read_air(air, root, level); });
    return level;
}

}  // namespace slosh::level
