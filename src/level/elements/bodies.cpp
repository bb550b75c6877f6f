#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/elements/joint.h"
#include "level/elements/solid_look.h"
#include "level/reader/load_context.h"
#include "slosh/base/trig.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>

namespace slosh::level {
namespace {

constexpr float steel_density = 7.8f;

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
    slide.expect_described_keys();
    if (slide.one_of() == 0) {
        drive.track = {Vec2(0), read_point(slide.at("by"), "[dx, dy]")};
    } else {
        const std::vector<Vec2> line = context.shapes.read_line(slide.at("along"));
        for (const Vec2 point : line) drive.track.push_back(point - line.front());
        drive.track.erase(std::unique(drive.track.begin(), drive.track.end()), drive.track.end());
        if (drive.track.size() < 2) slide.at("along").fail(ErrorCode::no_area, "it has no length");
    }
    drive.slide_ticks = ticks_in(slide.at("seconds").number_in_range());
    read_optional(slide, "repeat", drive.repeats);
}

void read_drive(LoadContext& context, const JsonCursor& object, Body& body) {
    physics::Drive& drive = body.drive.emplace();
    read_optional(object, "spin", drive.angular_velocity);
    drive.angular_velocity = to_radians(drive.angular_velocity);
    if (const std::optional<JsonCursor> slide = object.find("slide")) read_slide(context, *slide, drive);
    const double max_speed =
        (object.find("when") ? limits::gate_speed : limits::driven_speed) * context.level.spacing;
    if (const double speed = drive_speed_of(body); speed > max_speed)
        object.fail(ErrorCode::over_limit,
                    "its spin and slide move its surface at {:.4g} m/s; the limit is {:.4g}", speed,
                    max_speed);
}

Body read_body(LoadContext& context, const JsonCursor& object) {
    const std::size_t points_before = context.shapes.listed_points();
    const geometry::Drawing drawing = context.shapes.read(object);
    context.count_edge_length(drawing, object);
    Body body;
    object.attempt([&] { body.id = read_label(object.at("id")); });
    body.shape = context.shapes.finish(drawing, object);
    object.attempt(
        [&] { check_extent(context, body.shape, context.shapes.listed_points() - points_before, object); });
    body.look = read_solid_look(object);
    read_optional(object, "steel", body.steel);
    if (body.steel) body.density = steel_density;
    read_optional(object, "density", body.density);
    read_optional(object, "friction", body.friction);
    read_optional(object, "bounce", body.bounce);
    object.if_present("strength", [&](const JsonCursor& strength) {
        body.strength = static_cast<float>(strength.number_in_range());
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

void read_bodies(LoadContext& context) {
    for (const JsonCursor& object : context.root.items_at("bodies")) {
        Body body;  // An invalid body keeps its slot, because others refer to bodies by index.
        object.attempt([&] { body = read_body(context, object); });
        context.level.bodies.push_back(std::move(body));
    }
}

void add_body(const Body& body, LevelHasher& hasher) {
    hasher.add(body.shape, body.density, body.friction, body.bounce, body.drive.has_value());
    if (const auto& drive = body.drive)
        hasher.add(drive->angular_velocity, drive->track, drive->slide_ticks, drive->repeats);
    hasher.add(body.joint.has_value());
    if (const auto& joint = body.joint)
        hasher.add(joint->kind, joint->anchor, joint->axis, joint->base, joint->limits,
                   joint->spring_frequency, joint->motor);
    hasher.add(body.when, body.strength, body.steel, body.through_walls);
}

void add_bodies(const Level& level, LevelHasher& hasher) {
    hasher.add_list(level.bodies, [&](const Body& body) { add_body(body, hasher); });
}

KeyDef describe_slide() {
    KeyDef points =
        key::list("points", "", key::position("", ""), limits::points).example("[[1, 1], [2, 1]]");
    points.range.min = 2;
    return key::object(
               "slide",
               "Drives the body along a line at a constant speed, from time 0. With a `when`, it "
               "goes forwards while the signal is on, and back while it is off.",
               {
                   key::vector("by", "It moves by `[dx, dy]`, in a straight line.").in("m").example("[0, 1]"),
                   key::any_of("along",
                               "A list of points, or path data. The body moves as this line does "
                               "from its first point.",
                               {points, key::path_data("path data", "")}),
                   key::duration("seconds", "The time from one end to the other.")
                       .from_to(0.01, limits::seconds)
                       .required(),
                   key::flag("repeat",
                             "It goes round and round a closed line, or to and fro on an open one."),
               })
        .one_of({"by", "along"});
}

}  // namespace

ElementDef describe_bodies() {
    const Body defaults;
    const KeyDef body =
        key::object(
            "body",
            "A body is a shape that moves, drawn where it starts. It is free, unless it has a joint or is "
            "driven by `spin` or `slide`. A driven body passes through walls and yields to nothing.",
            {
                key::id("bodies", "cork"),
                key::number("density", "Its density. A steel body has 7.8 by default.")
                    .in("(water is 1)")
                    .from_to(limits::min_density, limits::max_density)
                    .defaults_to(defaults.density),
                key::number(
                    "friction",
                    "Its friction against walls. Between two bodies it is the geometric mean of theirs.")
                    .from_to(0, 10)
                    .defaults_to(defaults.friction),
                key::number("bounce",
                            "The share of its speed that it keeps in a collision faster than 0.5 m/s.")
                    .from_to(0, 1)
                    .defaults_to(defaults.bounce),
                key::number("spin", "Drives the body round its centre of mass, anticlockwise.")
                    .in("degrees/s")
                    .from_to(-limits::tilt_degrees, limits::tilt_degrees)
                    .example("45")
                    .rotation(),
                describe_slide(),
                describe_joint(physics::Joint::Kind::hinge),
                describe_joint(physics::Joint::Kind::rail),
                key::flag(
                    "through_walls",
                    "A body with a joint passes through walls, so it can overlap its frame and hold liquid."),
                key::when(),
                key::flag("steel", "Magnets pull it. If it is free, a drain swallows it."),
                key::number("strength",
                            "It is a wall that breaks under this force. Water of depth h pushes with 5 h².")
                    .from_to(0.001, max_force)
                    .example("2"),
                describe_material(),
                describe_solid_colour(),
            })
            .with_shape()
            .exclusive({"hinge", "rail", "spin"})
            .exclusive({"hinge", "rail", "slide"})
            .example(R"({"id": "cork", "circle": [1, 1, 0.2], "density": 0.4})");
    return {
        .key = key::list("bodies", body.doc, body, limits::bodies),
        .palette =
            {
                {PaletteEntry::Category::board, "Body", R"({"id": "", "density": 0.5})",
                 "A loose thing that floats, sinks or rolls."},
                {PaletteEntry::Category::bodies, "Gate",
                 R"({"id": "", "slide": {"by": [0, 1], "seconds": 1}})", "It slides. Wire a signal to it."},
                {PaletteEntry::Category::bodies, "Spinner", R"({"id": "", "spin": 45})",
                 "A motor turns it, whatever is in its way. For a water wheel, see Parts."},
                {PaletteEntry::Category::bodies, "Flap", R"({"id": "", "hinge": {}})",
                 "It swings on a hinge."},
                {PaletteEntry::Category::bodies, "Lift",
                 R"({"id": "", "rail": {"along": [0, -1], "spring": 1}})",
                 "It runs on a rail, with a spring."},
                {PaletteEntry::Category::bodies, "Steel", R"({"id": "", "steel": true})",
                 "Magnets pull it, and drains swallow it."},
                {PaletteEntry::Category::bodies, "Dam", R"({"id": "", "strength": 2})",
                 "A wall that breaks under enough push."},
            },
        .read = read_bodies,
        .add_to_digest = add_bodies};
}

}  // namespace slosh::level
