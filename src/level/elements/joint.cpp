#include "level/elements/joint.h"

#include "slosh/base/trig.h"
#include "slosh/level/limits.h"

namespace slosh::level {

KeyDef describe_joint(physics::Joint::Kind kind) {
    const bool hinge = kind == physics::Joint::Kind::hinge;
    const auto speed = [&](std::string_view name, std::string doc) {
        KeyDef def = key::number(name, std::move(doc))
                         .in(hinge ? "degrees/s" : "m/s")
                         .from_to(-limits::coordinate, limits::coordinate);
        def.is_rotation = hinge;
        return def;
    };
    std::vector<KeyDef> keys{
        hinge ? key::position("at", "The pin. By default it is the body's centre of mass.")
              : key::vector("along", "The rail's direction and length, as `[dx, dy]`.")
                    .in("m")
                    .required()
                    .example("[0, -1]"),
        key::reference(
            "on", "The id of the body that it is fixed to, in place of the board. The two do not collide.",
            "bodies"),
        hinge ? key::pair("limits",
                          "How far it can turn from its start, as `[least, most]` in degrees anticlockwise.")
                    .example("[-45, 45]")
                    .rotation()
              : key::pair("limits",
                          "How far it can move from its start, as `[least, most]`. By default it "
                          "is from 0 to the length of `along`.")
                    .in("m"),
        key::number("spring",
                    "A spring pulls the body back to its start. This is how often it swings without a load.")
            .in("Hz")
            .from_to(0, 5)
            .defaults_to(0)
            .example("1"),
        key::object("motor", "A motor drives the joint.",
                    {
                        speed("speed", "The motor's speed.").required(),
                        speed("else", "The motor's speed while the body's `when` is off.").defaults_to(0),
                        key::number("strength",
                                    "The largest torque or force. By default it can lift 100 times the body.")
                            .from_to(0, max_force)
                            .example("10"),
                    }),
    };
    return hinge ? key::object("hinge", "The body can only turn about a pin.", std::move(keys))
                 : key::object("rail", "The body can only move along a line, and does not turn.",
                               std::move(keys));
}

physics::Joint read_joint(LoadContext& context, const JsonCursor& object, physics::Joint::Kind kind,
                          const Body& body) {
    const bool hinge = kind == physics::Joint::Kind::hinge;
    object.expect_described_keys();
    const auto read_amount = [&](const JsonCursor& value) {
        const double number = value.number(-limits::coordinate, limits::coordinate);
        return static_cast<float>(hinge ? to_radians(number) : number);
    };
    physics::Joint joint;
    joint.kind = kind;
    joint.anchor = centre_of(body);
    if (const std::optional<JsonCursor> at = object.find("at"))
        joint.anchor = context.read_position_near(*at);
    if (!hinge) {
        const Vec2 along = read_point(object.at("along"), "[dx, dy]");
        if (glm::length(along) < limits::min_width)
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
    read_optional(object, "spring", joint.spring_frequency);
    if (const std::optional<JsonCursor> motor = object.find("motor")) {
        motor->expect_described_keys();
        const std::optional<JsonCursor> idle = motor->find("else");
        const double weight = 10 * body.density * geometry::moments_of(body.shape.outline).area;
        const double arm = hinge ? geometry::bounding_radius(joint.anchor, body.shape.outline) : 1;
        joint.motor = {read_amount(motor->at("speed")), idle ? read_amount(*idle) : 0,
                       static_cast<float>(100 * weight * arm)};
        read_optional(*motor, "strength", joint.motor->max_force);
    }
    return joint;
}

}  // namespace slosh::level
