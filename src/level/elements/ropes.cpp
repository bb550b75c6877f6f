#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

physics::Rope::End read_rope_end(const LoadContext& context, const JsonCursor& value) {
    if (value.is_list()) return {std::nullopt, context.read_position_near(value)};
    if (value.is_object()) value.expect_described_keys();
    const std::size_t body = context.body_named(value.is_object() ? value.at("body") : value);
    const std::optional<JsonCursor> at = value.is_object() ? value.find("at") : std::nullopt;
    return {body, at ? context.read_position_near(*at) : centre_of(context.level.bodies[body])};
}

physics::Rope read_rope(const LoadContext& context, const JsonCursor& object) {
    object.expect_described_keys();
    physics::Rope rope{
        read_rope_end(context, object.at("from")), read_rope_end(context, object.at("to")), {}, 0};
    if (rope.from.body == rope.to.body)
        object.fail(ErrorCode::contradiction, "a rope joins a body to another, or to a point of the board");
    for (const JsonCursor& pulley : object.items_at("over"))
        rope.pulleys.push_back(context.read_position_near(pulley));
    read_optional(object, "cuttable", rope.is_cuttable);
    read_optional(object, "slack", rope.length);
    Vec2 last = rope.from.anchor;
    for (const Vec2 pulley : rope.pulleys) rope.length += glm::distance(std::exchange(last, pulley), pulley);
    rope.length += glm::distance(last, rope.to.anchor);
    return rope;
}

void read_ropes(LoadContext& context) {
    context.root.for_each_item("ropes", [&](const JsonCursor& object) {
        context.level.ropes.push_back(read_rope(context, object));
    });
}

void add_ropes(const Level& level, LevelHasher& hasher) {
    hasher.add_unless_empty('r', level.ropes, [&](const physics::Rope& rope) {
        hasher.add(rope.from.body, rope.from.anchor, rope.to.body, rope.to.anchor, rope.pulleys, rope.length);
        if (rope.is_cuttable) hasher.add('c');
    });
}

KeyDef describe_rope_end(std::string_view name) {
    return key::any_of(
               name,
               "One end: a point of the board; a body's id, for its centre of mass; or a point of a body.",
               {
                   key::position("point", ""),
                   key::reference("body", "", "bodies"),
                   key::object("point of a body", "",
                               {key::reference("body", "The body's id.", "bodies").required(),
                                key::position("at", "The point, where it lies at the start.")}),
               })
        .required();
}

}  // namespace

ElementDef describe_ropes() {
    constexpr std::size_t max_pulleys = 16;
    const KeyDef rope =
        key::object("rope",
                    "A rope joins a body to another body, or to the board. It only pulls, and nothing "
                    "collides with it.",
                    {
                        describe_rope_end("from"),
                        describe_rope_end("to"),
                        key::list("over", "The points of its pulleys.", key::position("", ""), max_pulleys),
                        key::number("slack", "How much longer it is than it is drawn.")
                            .in("m")
                            .from_to(0, limits::coordinate)
                            .defaults_to(0),
                        key::flag("cuttable", "The player may cut it with a stroke."),
                    })
            .example(R"({"from": [1, 2], "to": "bob"})");
    return {.key = key::list("ropes", rope.doc, rope, limits::machines),
            .read = read_ropes,
            .add_to_digest = add_ropes};
}

}  // namespace slosh::level
