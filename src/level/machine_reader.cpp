#include "reading.h"
#include "slosh/geometry/region.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr double fastest_tap = 200;  // spacings a second
constexpr double widest_tap = 200;   // spacings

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

Tap read_tap(Reading& reading, const Value& object) {
    object.expect_keys({"at", "velocity", "width", "stock", "liquid", "dye", "when"});
    const double spacing = reading.level.spacing;
    Tap tap{read_place(object.at("at"), reading.level),
            {0, -40 * spacing},
            4,
            0,
            reading.stuff_of(object),
            reading.wire_of(object)};
    const Box inside = reading.level.board().grown(-reading.level.spacing / 2);
    tap.mouth = glm::clamp(tap.mouth, inside.low, inside.high);
    if (!Region(reading.level.room).contains(tap.mouth))
        object.at("at").fail(Fault::contradiction, "the mouth is inside a wall, so nothing could come out");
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

Star read_star(const Level& level, const Value& object) {
    object.expect_keys({"at", "radius"});
    const float least = level.flood ? level.flood->cell : level.spacing;
    Star star{read_place(object.at("at"), level), std::max(4 * level.spacing, least)};
    read_optional(object, "radius", star.radius, least, glm::length(level.size));
    return star;
}

}  // namespace

void read_machines(Reading& reading) {
    Level& level = reading.level;
    const auto each = [&](std::string_view key) { return reading.root.items_at(key, limits::machines); };
    for (const Value& object : each("fans")) level.zones.push_back(read_fan(reading, object));
    for (const Value& object : each("magnets")) level.zones.push_back(read_magnet(reading, object));
    const auto read_plain = [&](std::string_view key, Zone::Kind kind) {
        for (const Value& object : each(key))
            level.zones.push_back({kind,
                                   reading.area_on_board(object, {"when"}, key.substr(0, key.size() - 1)),
                                   reading.wire_of(object)});
    };
    read_plain("heaters", Zone::Kind::heater);
    read_plain("coolers", Zone::Kind::cooler);
    for (const Value& object : each("painters")) {
        level.zones.push_back({Zone::Kind::painter, reading.area_on_board(object, {"dye", "when"}, "painter"),
                               reading.wire_of(object)});
        level.zones.back().dye = reading.dye_of(object.at("dye"));
    }
    for (const Value& object : each("freezers")) level.zones.push_back(read_freezer(reading, object));
    read_plain("warmers", Zone::Kind::warmer);
    for (const Value& object : each("taps")) level.taps.push_back(read_tap(reading, object));
    for (const Value& object : each("stars")) level.stars.push_back(read_star(level, object));

    Drawing grates;
    for (const Value& object : each("grates")) grates.add(reading.shapes.read(object, {}));
    if (const std::optional<Value> list = reading.root.find("grates")) {
        reading.count_length(grates, *list);
        level.grates = reading.shapes.on_board(grates, *list, level.board().grown(level.spacing));
        level.body_room = list->blame([&] { return subtract(level.room, level.grates); });
    }
}

}  // namespace slosh
