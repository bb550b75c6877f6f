#include "level/reader/load_context.h"
#include "slosh/base/trig.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>

namespace slosh::level {
namespace {

constexpr float steel_density = 7.8f;
constexpr double max_force = 1e7;
constexpr double max_spring_frequency = 5;

void check_extent(LoadContext& context, const geometry::Shape& shape, std::size_t listed_points,
                  const JsonCursor& object) {
    const Level& level = context.level;
    if (geometry::moments_of(shape.outline).area < square(level.spacing / 10))
        object.fail(ErrorCode::no_area, "a body needs an area of at least {:.2g} m²",
                    square(level.spacing / 10));
    const Aabb bounds = geometry::bounds_of(shape.outline);
    const double max_size = limits::side * level.spacing;
    if (std::max(bounds.size().x, bounds.size().y) > max_size ||
        !level.board().expanded(static_cast<float>(max_size)).contains(bounds))
        object.fail(ErrorCode::over_limit,
                    "a body's size, and its reach past the board, have a limit of {:g} m", max_size);
    std::size_t points = 0;
    for (const geometry::Loop& loop : shape.outline) points += loop.size();
    for (const geometry::Stroke& stroke : shape.strokes) points += stroke.points.size();
    points = std::max(points, listed_points);  // Merging drops points that are nearly in line.
    if (points > limits::body_points)
        object.fail(ErrorCode::over_limit, "its outline and lines have {} points; the limit is {}", points,
                    limits::body_points);
    context.count_edge_length({{geometry::corners_of(bounds)}, {}}, object);
}

void read_slide(LoadContext& context, const JsonCursor& slide, physics::Drive& drive) {
    slide.expect_keys({"by", "along", "seconds", "repeat"});
    if (slide.one_of({"by", "along"}) == 0) {
        drive.track = {Vec2(0), read_point(slide.at("by"), "[dx, dy]")};
    } else {
        const std::vector<Vec2> line = context.shapes.read_line(slide.at("along"));
        for (const Vec2 point : line) drive.track.push_back(point - line.front());
        drive.track.erase(std::unique(drive.track.begin(), drive.track.end()), drive.track.end());
        if (drive.track.size() < 2) slide.at("along").fail(ErrorCode::no_area, "it has no length");
    }
    drive.slide_ticks = ticks_in(slide.at("seconds").number(0.01, limits::seconds));
    read_optional(slide, "repeat", drive.repeats);
}

void read_drive(LoadContext& context, const JsonCursor& object, Body& body) {
    physics::Drive& drive = body.drive.emplace();
    read_optional(object, "spin", drive.angular_velocity, -limits::tilt_degrees, limits::tilt_degrees);
    drive.angular_velocity = to_radians(drive.angular_velocity);
    if (const std::optional<JsonCursor> slide = object.find("slide")) read_slide(context, *slide, drive);
    const double max_speed =
        (object.find("when") ? limits::gate_speed : limits::driven_speed) * context.level.spacing;
    if (const double speed = drive_speed_of(body); speed > max_speed)
        object.fail(ErrorCode::over_limit,
                    "its spin and slide move its surface at {:.4g} m/s; the limit is {:.4g}", speed,
                    max_speed);
}

Vec2 read_point_near(const JsonCursor& value, const Level& level) {
    const Vec2 point = read_point(value);
    if (!level.board().expanded(std::max(level.size.x, level.size.y)).contains(point))
        value.fail(ErrorCode::out_of_range, "it is further from the board than the board is long");
    return point;
}

physics::Joint read_joint(LoadContext& context, const JsonCursor& object, physics::Joint::Kind kind,
                          const Body& body) {
    const bool hinge = kind == physics::Joint::Kind::hinge;
    object.expect_keys({hinge ? "at" : "along", "on", "limits", "spring", "motor"});
    const auto read_amount = [&](const JsonCursor& value) {
        const double number = value.number(-limits::coordinate, limits::coordinate);
        return static_cast<float>(hinge ? to_radians(number) : number);
    };
    physics::Joint joint;
    joint.kind = kind;
    joint.anchor = centre_of(body);
    if (const std::optional<JsonCursor> at = object.find("at"))
        joint.anchor = read_point_near(*at, context.level);
    if (!hinge) {
        const Vec2 along = read_point(object.at("along"), "[dx, dy]");
        if (glm::length(along) < limits::least_width)
            object.at("along").fail(ErrorCode::no_area, "it points nowhere");
        joint.axis = along / glm::length(along);
        joint.limits = {0, glm::length(along)};
    }
    if (const std::optional<JsonCursor> base = object.find("on")) {
        joint.base = context.body_named(*base);
        if (joint.base == context.level.bodies.size())
            base->fail(ErrorCode::contradiction, "a body cannot be fixed to itself");
    }
    if (const std::optional<JsonCursor> range = object.find("limits")) {
        const std::vector<JsonCursor> ends = range->tuple(2, "[least, most]");
        joint.limits = {read_amount(ends[0]), read_amount(ends[1])};
        if (joint.limits->x > 0 || joint.limits->y < 0)
            range->fail(ErrorCode::out_of_range,
                        "the body starts at 0, so the least must not be above that, nor the most below");
    }
    read_optional(object, "spring", joint.spring_frequency, 0, max_spring_frequency);
    if (const std::optional<JsonCursor> motor = object.find("motor")) {
        motor->expect_keys({"speed", "else", "strength"});
        const std::optional<JsonCursor> idle = motor->find("else");
        const double weight = 10 * body.density * geometry::moments_of(body.shape.outline).area;
        const double arm = hinge ? geometry::bounding_radius(joint.anchor, body.shape.outline) : 1;
        joint.motor = {read_amount(motor->at("speed")), idle ? read_amount(*idle) : 0,
                       static_cast<float>(100 * weight * arm)};
        read_optional(*motor, "strength", joint.motor->max_force, 0, max_force);
    }
    return joint;
}

Body read_body(LoadContext& context, const JsonCursor& object) {
    const std::size_t points_before = context.shapes.listed_points();
    const geometry::Drawing drawing =
        context.shapes.read(object, {"id", "density", "friction", "bounce", "spin", "slide", "hinge", "rail",
                                     "when", "strength", "steel", "through_walls"});
    context.count_edge_length(drawing, object);
    Body body;
    object.attempt([&] { body.id = read_label(object.at("id")); });
    body.shape = context.shapes.finish(drawing, object);
    object.attempt(
        [&] { check_extent(context, body.shape, context.shapes.listed_points() - points_before, object); });
    read_optional(object, "steel", body.steel);
    if (body.steel) body.density = steel_density;
    object.if_present("density", [&](const JsonCursor& density) {
        body.density =
            static_cast<float>(density.number(limits::least_density, limits::most_density, " (water is 1)"));
    });
    read_optional(object, "friction", body.friction, 0, 10);
    read_optional(object, "bounce", body.bounce, 0, 1);
    object.if_present("strength", [&](const JsonCursor& strength) {
        body.strength = static_cast<float>(strength.number(0.001, max_force));
    });
    body.when = context.read_signal_ref(object);

    if (object.find("hinge") || object.find("rail")) {
        reject_keys(object, {"spin", "slide"}, R"(a body that has no joint; give the joint a "motor")");
        const auto kind = static_cast<physics::Joint::Kind>(object.one_of({"hinge", "rail"}));
        body.joint = read_joint(context, object.at(kind == physics::Joint::Kind::hinge ? "hinge" : "rail"),
                                kind, body);
    } else {
        reject_keys(object, {"through_walls"}, R"(a "hinge" or a "rail")");
        if (object.find("spin") || object.find("slide") || body.strength) read_drive(context, object, body);
    }
    read_optional(object, "through_walls", body.through_walls);
    if (!object.find("spin") && !object.find("slide") && !(body.joint && body.joint->motor))
        reject_keys(object, {"when"}, R"("spin", "slide" or a motor)");
    return body;
}

physics::Rope::End read_rope_end(const LoadContext& context, const JsonCursor& value) {
    if (value.is_list()) return {std::nullopt, read_point_near(value, context.level)};
    if (value.is_object()) value.expect_keys({"body", "at"});
    const std::size_t body = context.body_named(value.is_object() ? value.at("body") : value);
    const std::optional<JsonCursor> at = value.is_object() ? value.find("at") : std::nullopt;
    return {body, at ? read_point_near(*at, context.level) : centre_of(context.level.bodies[body])};
}

physics::Rope read_rope(const LoadContext& context, const JsonCursor& object) {
    constexpr std::size_t max_pulleys = 16;
    object.expect_keys({"from", "to", "over", "slack"});
    physics::Rope rope{
        read_rope_end(context, object.at("from")), read_rope_end(context, object.at("to")), {}, 0};
    if (rope.from.body == rope.to.body)
        object.fail(ErrorCode::contradiction, "a rope joins a body to another, or to a point of the board");
    for (const JsonCursor& pulley : object.items_at("over", max_pulleys))
        rope.pulleys.push_back(read_point_near(pulley, context.level));
    read_optional(object, "slack", rope.length, 0, limits::coordinate);
    Vec2 last = rope.from.anchor;
    for (const Vec2 pulley : rope.pulleys) rope.length += glm::distance(std::exchange(last, pulley), pulley);
    rope.length += glm::distance(last, rope.to.anchor);
    return rope;
}

}  // namespace

void read_bodies(LoadContext& context) {
    for (const JsonCursor& object : context.root.items_at("bodies", limits::bodies)) {
        Body body;  // An invalid body keeps its slot, because others refer to bodies by index.
        object.attempt([&] { body = read_body(context, object); });
        context.level.bodies.push_back(std::move(body));
    }
}

void read_ropes(LoadContext& context) {
    context.root.for_each_item("ropes", limits::machines, [&](const JsonCursor& object) {
        context.level.ropes.push_back(read_rope(context, object));
    });
}

}  // namespace slosh::level
