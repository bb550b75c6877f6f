#include "reading.h"
#include "slosh/geometry/region.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr double fastest_tap = 200;  // In spacings per second.
constexpr double widest_tap = 200;   // In spacings.

Vec2 read_place(const Value& value, const Level& level) {
    const Vec2 point = read_point(value);
    if (!level.board().contains(point)) value.fail(Fault::out_of_range, "it lies outside the board");
    return point;
}

Zone read_fan(Reading& reading, const Value& object) {
    Zone fan{Zone::Kind::fan, reading.area_on_board(object, {"push", "when"}, "fan"),
             reading.wire_of(object)};
    const Value push = object.at("push");
    fan.push = read_point(push, "[ax, ay]");
    if (glm::length(fan.push) < 0.001f || glm::length(fan.push) > limits::push)
        push.fail(Fault::out_of_range, "its size must be from 0.001 to {:g} m/s²", limits::push);
    return fan;
}

Zone read_magnet(const Reading& reading, const Value& object) {
    object.expect_keys({"at", "reach", "pull", "when"});
    const Level& level = reading.level;
    Zone magnet{Zone::Kind::magnet, {}, reading.wire_of(object)};
    magnet.centre = read_place(object.at("at"), level);
    magnet.reach =
        static_cast<float>(object.at("reach").number(2 * level.spacing, 2 * glm::length(level.size)));
    magnet.pull = 40;
    read_optional(object, "pull", magnet.pull, -limits::push, limits::push);
    magnet.outline = disc(magnet.centre, magnet.reach, magnet.reach / 500);
    return magnet;
}

Zone read_freezer(Reading& reading, const Value& object) {
    Zone freezer{Zone::Kind::freezer, reading.area_on_board(object, {"seconds", "when"}, "freezer"),
                 reading.wire_of(object)};
    double seconds = 1;
    read_optional(object, "seconds", seconds, 0, limits::seconds);
    freezer.rest_ticks = ticks_in(seconds);
    return freezer;
}

Zone read_painter(Reading& reading, const Value& object) {
    Zone painter{Zone::Kind::painter, reading.area_on_board(object, {"dye", "when"}, "painter"),
                 reading.wire_of(object)};
    painter.dye = reading.dye_of(object.at("dye"));
    return painter;
}

// Reads a kind of zone that has only a shape and a `when`.
struct PlainZone {
    Zone::Kind kind;
    std::string_view name;

    Zone operator()(Reading& reading, const Value& object) const {
        return {kind, reading.area_on_board(object, {"when"}, name), reading.wire_of(object)};
    }
};

Tap read_tap(Reading& reading, const Value& object) {
    object.expect_keys({"at", "velocity", "width", "stock", "liquid", "dye", "when"});
    const double spacing = reading.level.spacing;
    Tap tap{read_place(object.at("at"), reading.level),
            {0, -Tap::usual_speed * spacing},
            4,
            0,
            reading.stuff_of(object),
            reading.wire_of(object)};
    const Box inside = reading.level.board().grown(-reading.level.spacing / 2);
    tap.mouth = glm::clamp(tap.mouth, inside.low, inside.high);
    if (!Region(reading.level.room).contains(tap.mouth))
        object.at("at").report(Fault::contradiction, "the mouth is inside a wall, so nothing could come out");
    if (const std::optional<Value> velocity = object.find("velocity")) {
        tap.velocity = read_point(*velocity, "[vx, vy]");
        if (const double speed = glm::length(tap.velocity); speed < spacing || speed > fastest_tap * spacing)
            velocity->fail(Fault::out_of_range, "the speed must be from {:g} to {:g} m/s", spacing,
                           fastest_tap * spacing);
    }
    if (const std::optional<Value> width = object.find("width"))
        tap.across = std::max(1, static_cast<int>(std::lround(
                                     width->number(limits::least_width, widest_tap * spacing) / spacing)));
    const double most = static_cast<double>(limits::particles) * square(spacing);
    tap.stock = static_cast<int>(
        std::lround(object.at("stock").number(square(spacing) * 0.999, most, " m²") / square(spacing)));
    return tap;
}

Star read_star(const Reading& reading, const Value& object) {
    const Level& level = reading.level;
    object.expect_keys({"at", "radius"});
    const float least = level.flood ? level.flood->cell : level.spacing;
    Star star{read_place(object.at("at"), level), std::max(4 * level.spacing, least)};
    read_optional(object, "radius", star.radius, least, glm::length(level.size));
    return star;
}

}  // namespace

void read_machines(Reading& reading) {
    Level& level = reading.level;
    const auto read_all = [&](std::string_view key, auto& things, const auto& read) {
        reading.root.each(key, limits::machines,
                          [&](const Value& object) { things.push_back(read(reading, object)); });
    };
    read_all("fans", level.zones, read_fan);
    read_all("magnets", level.zones, read_magnet);
    read_all("heaters", level.zones, PlainZone{Zone::Kind::heater, "heater"});
    read_all("coolers", level.zones, PlainZone{Zone::Kind::cooler, "cooler"});
    read_all("painters", level.zones, read_painter);
    read_all("freezers", level.zones, read_freezer);
    read_all("warmers", level.zones, PlainZone{Zone::Kind::warmer, "warmer"});
    read_all("taps", level.taps, read_tap);
    read_all("stars", level.stars, read_star);

    Drawing grates;
    reading.root.each("grates", limits::machines,
                      [&](const Value& object) { grates.add(reading.shapes.read(object, {})); });
    reading.root.with("grates", [&](const Value& list) {
        reading.count_length(grates, list);
        level.grates = reading.shapes.on_board(grates, list, level.board().grown(level.spacing));
        level.body_room = list.blame([&] { return subtract(level.room, level.grates); });
    });
}

}  // namespace slosh
