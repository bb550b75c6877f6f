#include "level/reader/load_context.h"
#include "slosh/geometry/region.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <cmath>

namespace slosh::level {
namespace {

constexpr double max_tap_speed = 200;  // In spacings per second.
constexpr double max_tap_width = 200;  // In spacings.

Vec2 read_position(const JsonCursor& value, const Level& level) {
    const Vec2 point = read_point(value);
    if (!level.board().contains(point)) value.fail(ErrorCode::out_of_range, "it lies outside the board");
    return point;
}

Zone read_fan(LoadContext& context, const JsonCursor& object) {
    Zone fan{Zone::Kind::fan, context.read_nonempty_area(object, {"push", "when"}, "fan"),
             context.read_signal_ref(object)};
    const JsonCursor push = object.at("push");
    fan.push = read_point(push, "[ax, ay]");
    if (glm::length(fan.push) < 0.001f || glm::length(fan.push) > limits::push)
        push.fail(ErrorCode::out_of_range, "its size must be from 0.001 to {:g} m/s²", limits::push);
    return fan;
}

Zone read_magnet(const LoadContext& context, const JsonCursor& object) {
    object.expect_keys({"at", "reach", "pull", "when"});
    const Level& level = context.level;
    Zone magnet{Zone::Kind::magnet, {}, context.read_signal_ref(object)};
    magnet.centre = read_position(object.at("at"), level);
    magnet.radius =
        static_cast<float>(object.at("reach").number(2 * level.spacing, 2 * glm::length(level.size)));
    magnet.pull = 40;
    read_optional(object, "pull", magnet.pull, -limits::push, limits::push);
    magnet.outline = geometry::disc(magnet.centre, magnet.radius, magnet.radius / 500);
    return magnet;
}

Zone read_freezer(LoadContext& context, const JsonCursor& object) {
    Zone freezer{Zone::Kind::freezer, context.read_nonempty_area(object, {"seconds", "when"}, "freezer"),
                 context.read_signal_ref(object)};
    double seconds = 1;
    read_optional(object, "seconds", seconds, 0, limits::seconds);
    freezer.rest_ticks = ticks_in(seconds);
    return freezer;
}

Zone read_painter(LoadContext& context, const JsonCursor& object) {
    Zone painter{Zone::Kind::painter, context.read_nonempty_area(object, {"dye", "when"}, "painter"),
                 context.read_signal_ref(object)};
    painter.dye = context.read_level_dye(object.at("dye"));
    return painter;
}

// Reads a kind of zone that has only a shape and a `when`.
struct SimpleZoneReader {
    Zone::Kind kind;
    std::string_view name;

    Zone operator()(LoadContext& context, const JsonCursor& object) const {
        return {kind, context.read_nonempty_area(object, {"when"}, name), context.read_signal_ref(object)};
    }
};

Tap read_tap(LoadContext& context, const JsonCursor& object) {
    object.expect_keys({"at", "velocity", "width", "stock", "liquid", "dye", "when"});
    const double spacing = context.level.spacing;
    Tap tap{read_position(object.at("at"), context.level),
            {0, -Tap::default_speed * spacing},
            4,
            0,
            context.read_material(object),
            context.read_signal_ref(object)};
    const Aabb inside = context.level.board().expanded(-context.level.spacing / 2);
    tap.mouth = glm::clamp(tap.mouth, inside.low, inside.high);
    if (!geometry::Region(context.level.open_area).contains(tap.mouth))
        object.at("at").report(ErrorCode::contradiction,
                               "the mouth is inside a wall, so nothing could come out");
    if (const std::optional<JsonCursor> velocity = object.find("velocity")) {
        tap.velocity = read_point(*velocity, "[vx, vy]");
        if (const double speed = glm::length(tap.velocity);
            speed < spacing || speed > max_tap_speed * spacing)
            velocity->fail(ErrorCode::out_of_range, "the speed must be from {:g} to {:g} m/s", spacing,
                           max_tap_speed * spacing);
    }
    if (const std::optional<JsonCursor> width = object.find("width"))
        tap.row_size = std::max(
            1, static_cast<int>(
                   std::lround(width->number(limits::least_width, max_tap_width * spacing) / spacing)));
    const double max_stock = static_cast<double>(limits::particles) * square(spacing);
    tap.stock = static_cast<int>(
        std::lround(object.at("stock").number(square(spacing) * 0.999, max_stock, " m²") / square(spacing)));
    return tap;
}

Star read_star(const LoadContext& context, const JsonCursor& object) {
    const Level& level = context.level;
    object.expect_keys({"at", "radius"});
    const float min_radius = level.flood ? level.flood->cell_size : level.spacing;
    Star star{read_position(object.at("at"), level), std::max(4 * level.spacing, min_radius)};
    read_optional(object, "radius", star.radius, min_radius, glm::length(level.size));
    return star;
}

}  // namespace

void read_machines(LoadContext& context) {
    Level& level = context.level;
    const auto read_all = [&](std::string_view key, auto& elements, const auto& read) {
        context.root.for_each_item(key, limits::machines, [&](const JsonCursor& object) {
            elements.push_back(read(context, object));
        });
    };
    read_all("fans", level.zones, read_fan);
    read_all("magnets", level.zones, read_magnet);
    read_all("heaters", level.zones, SimpleZoneReader{Zone::Kind::heater, "heater"});
    read_all("coolers", level.zones, SimpleZoneReader{Zone::Kind::cooler, "cooler"});
    read_all("painters", level.zones, read_painter);
    read_all("freezers", level.zones, read_freezer);
    read_all("warmers", level.zones, SimpleZoneReader{Zone::Kind::warmer, "warmer"});
    read_all("taps", level.taps, read_tap);
    read_all("stars", level.stars, read_star);

    geometry::Drawing grates;
    context.root.for_each_item("grates", limits::machines, [&](const JsonCursor& object) {
        grates.add(context.shapes.read(object, {}));
    });
    context.root.if_present("grates", [&](const JsonCursor& list) {
        context.count_edge_length(grates, list);
        level.grates = context.shapes.clip_to_board(grates, list, level.board().expanded(level.spacing));
        level.body_open_area =
            list.with_location([&] { return geometry::subtract(level.open_area, level.grates); });
    });
}

}  // namespace slosh::level
