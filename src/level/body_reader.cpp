#include "reading.h"
#include "slosh/core/trig.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float steel_density = 7.8f;
constexpr double most_force = 1e7;
constexpr double fastest_spring = 5;

void check_extent(Reading& reading, const Shape& shape, std::size_t listed_points, const Value& object) {
    const Level& level = reading.level;
    if (moments_of(shape.outline).area < square(level.spacing / 10))
        object.fail(Fault::no_area, "a body needs an area of at least {:.2g} m²", square(level.spacing / 10));
    const Box bounds = bounds_of(shape.outline);
    const double most = limits::side * level.spacing;
    if (std::max(bounds.size().x, bounds.size().y) > most ||
        !level.board().grown(static_cast<float>(most)).contains(bounds))
        object.fail(Fault::over_limit, "a body's size, and its reach past the board, have a limit of {:g} m",
                    most);
    std::size_t points = 0;
    for (const Loop& loop : shape.outline) points += loop.size();
    for (const Stroke& stroke : shape.strokes) points += stroke.points.size();
    points = std::max(points, listed_points);  // Merging drops points that are nearly in line.
    if (points > limits::body_points)
        object.fail(Fault::over_limit, "its outline and lines have {} points; the limit is {}", points,
                    limits::body_points);
    reading.count_length({{corners_of(bounds)}, {}}, object);
}

void read_slide(Reading& reading, const Value& slide, Drive& drive) {
    slide.expect_keys({"by", "along", "seconds", "repeat"});
    if (slide.one_of({"by", "along"}) == 0) {
        drive.track = {Vec2(0), read_point(slide.at("by"), "[dx, dy]")};
    } else {
        const std::vector<Vec2> line = reading.shapes.read_line(slide.at("along"));
        for (const Vec2 point : line) drive.track.push_back(point - line.front());
        drive.track.erase(std::unique(drive.track.begin(), drive.track.end()), drive.track.end());
        if (drive.track.size() < 2) slide.at("along").fail(Fault::no_area, "it has no length");
    }
    drive.slide_ticks = ticks_in(slide.at("seconds").number(0.01, limits::seconds));
    read_optional(slide, "repeat", drive.repeats);
}

void read_drive(Reading& reading, const Value& object, Body& body) {
    Drive& drive = body.drive.emplace();
    read_optional(object, "spin", drive.spin, -limits::tilt_degrees, limits::tilt_degrees);
    drive.spin = to_radians(drive.spin);
    if (const std::optional<Value> slide = object.find("slide")) read_slide(reading, *slide, drive);
    const double most =
        (object.find("when") ? limits::gate_speed : limits::driven_speed) * reading.level.spacing;
    if (const double speed = drive_speed_of(body); speed > most)
        object.fail(Fault::over_limit,
                    "its spin and slide move its surface at {:.4g} m/s; the limit is {:.4g}", speed, most);
}

Vec2 read_point_near(const Value& value, const Level& level) {
    const Vec2 point = read_point(value);
    if (!level.board().grown(std::max(level.size.x, level.size.y)).contains(point))
        value.fail(Fault::out_of_range, "it is further from the board than the board is long");
    return point;
}

Joint read_joint(Reading& reading, const Value& object, Joint::Kind kind, const Body& body) {
    const bool hinge = kind == Joint::Kind::hinge;
    object.expect_keys({hinge ? "at" : "along", "on", "limits", "spring", "motor"});
    const auto amount = [&](const Value& value) {
        const double number = value.number(-limits::coordinate, limits::coordinate);
        return static_cast<float>(hinge ? to_radians(number) : number);
    };
    Joint joint;
    joint.kind = kind;
    joint.at = centre_of(body);
    if (const std::optional<Value> at = object.find("at")) joint.at = read_point_near(*at, reading.level);
    if (!hinge) {
        const Vec2 along = read_point(object.at("along"), "[dx, dy]");
        if (glm::length(along) < limits::least_width)
            object.at("along").fail(Fault::no_area, "it points nowhere");
        joint.along = along / glm::length(along);
        joint.limits = {0, glm::length(along)};
    }
    if (const std::optional<Value> base = object.find("on")) {
        joint.base = reading.body_named(*base);
        if (joint.base == reading.level.bodies.size())
            base->fail(Fault::contradiction, "a body cannot be fixed to itself");
    }
    if (const std::optional<Value> range = object.find("limits")) {
        const std::vector<Value> ends = range->tuple(2, "[least, most]");
        joint.limits = {amount(ends[0]), amount(ends[1])};
        if (joint.limits->x > 0 || joint.limits->y < 0)
            range->fail(Fault::out_of_range,
                        "the body starts at 0, so the least must not be above that, nor the most below");
    }
    read_optional(object, "spring", joint.spring, 0, fastest_spring);
    if (const std::optional<Value> motor = object.find("motor")) {
        motor->expect_keys({"speed", "else", "strength"});
        const std::optional<Value> idle = motor->find("else");
        const double weight = 10 * body.density * moments_of(body.shape.outline).area;
        const double arm = hinge ? reach_from(joint.at, body.shape.outline) : 1;
        joint.motor = {amount(motor->at("speed")), idle ? amount(*idle) : 0,
                       static_cast<float>(100 * weight * arm)};
        read_optional(*motor, "strength", joint.motor->strength, 0, most_force);
    }
    return joint;
}

Body read_body(Reading& reading, const Value& object) {
    const std::size_t points_before = reading.shapes.listed_points();
    const Drawing drawing =
        reading.shapes.read(object, {"id", "density", "friction", "bounce", "spin", "slide", "hinge", "rail",
                                     "when", "strength", "steel", "through_walls"});
    reading.count_length(drawing, object);
    Body body;
    object.attempt([&] { body.id = read_label(object.at("id")); });
    body.shape = reading.shapes.finish(drawing, object);
    object.attempt(
        [&] { check_extent(reading, body.shape, reading.shapes.listed_points() - points_before, object); });
    read_optional(object, "steel", body.steel);
    if (body.steel) body.density = steel_density;
    object.with("density", [&](const Value& density) {
        body.density =
            static_cast<float>(density.number(limits::least_density, limits::most_density, " (water is 1)"));
    });
    read_optional(object, "friction", body.friction, 0, 10);
    read_optional(object, "bounce", body.bounce, 0, 1);
    object.with("strength", [&](const Value& strength) {
        body.strength = static_cast<float>(strength.number(0.001, most_force));
    });
    body.when = reading.wire_of(object);

    if (object.find("hinge") || object.find("rail")) {
        refuse(object, {"spin", "slide"}, R"(a body that has no joint; give the joint a "motor")");
        const auto kind = static_cast<Joint::Kind>(object.one_of({"hinge", "rail"}));
        body.joint =
            read_joint(reading, object.at(kind == Joint::Kind::hinge ? "hinge" : "rail"), kind, body);
    } else {
        refuse(object, {"through_walls"}, R"(a "hinge" or a "rail")");
        if (object.find("spin") || object.find("slide") || body.strength) read_drive(reading, object, body);
    }
    read_optional(object, "through_walls", body.through_walls);
    if (!object.find("spin") && !object.find("slide") && !(body.joint && body.joint->motor))
        refuse(object, {"when"}, R"("spin", "slide" or a motor)");
    return body;
}

Rope::End read_end(const Reading& reading, const Value& value) {
    if (value.is_list()) return {std::nullopt, read_point_near(value, reading.level)};
    if (value.is_object()) value.expect_keys({"body", "at"});
    const std::size_t body = reading.body_named(value.is_object() ? value.at("body") : value);
    const std::optional<Value> at = value.is_object() ? value.find("at") : std::nullopt;
    return {body, at ? read_point_near(*at, reading.level) : centre_of(reading.level.bodies[body])};
}

Rope read_rope(const Reading& reading, const Value& object) {
    constexpr std::size_t most_pulleys = 16;
    object.expect_keys({"from", "to", "over", "slack"});
    Rope rope{read_end(reading, object.at("from")), read_end(reading, object.at("to")), {}, 0};
    if (rope.from.body == rope.to.body)
        object.fail(Fault::contradiction, "a rope joins a body to another, or to a point of the board");
    for (const Value& pulley : object.items_at("over", most_pulleys))
        rope.pulleys.push_back(read_point_near(pulley, reading.level));
    read_optional(object, "slack", rope.length, 0, limits::coordinate);
    Vec2 last = rope.from.at;
    for (const Vec2 pulley : rope.pulleys) rope.length += glm::distance(std::exchange(last, pulley), pulley);
    rope.length += glm::distance(last, rope.to.at);
    return rope;
}

}  // namespace

void read_bodies(Reading& reading) {
    for (const Value& object : reading.root.items_at("bodies", limits::bodies)) {
        Body body;  // An invalid body keeps its slot, because others refer to bodies by index.
        object.attempt([&] { body = read_body(reading, object); });
        reading.level.bodies.push_back(std::move(body));
    }
}

void read_ropes(Reading& reading) {
    reading.root.each("ropes", limits::machines, [&](const Value& object) {
        reading.level.ropes.push_back(read_rope(reading, object));
    });
}

}  // namespace slosh
