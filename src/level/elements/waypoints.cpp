#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

constexpr double default_waypoint_fill = 0.1;

Waypoint read_waypoint(LoadContext& context, const JsonCursor& object) {
    const geometry::Outline outline = context.read_nonempty_area(object);
    const geometry::Outline open =
        object.with_location([&] { return geometry::intersect(outline, context.level.open_area); });
    if (open.empty() && !outline.empty())
        object.fail(ErrorCode::contradiction, "this waypoint lies inside a wall");
    double fill = default_waypoint_fill;
    read_optional(object, "fill", fill);
    return {open, static_cast<float>(fill * geometry::moments_of(open).area)};
}

void read_waypoints(LoadContext& context) {
    context.root.for_each_item("waypoints", [&](const JsonCursor& object) {
        context.level.waypoints.push_back(read_waypoint(context, object));
    });
}

void add_waypoints(const Level& level, LevelHasher& hasher) {
    hasher.add_unless_empty('W', level.waypoints,
                            [&](const Waypoint& waypoint) { hasher.add(waypoint.outline, waypoint.area); });
}

}  // namespace

ElementDef describe_waypoints() {
    const KeyDef waypoint =
        key::object(
            "waypoint",
            "A waypoint is a shape from which the player can start again, with everything as it was when the "
            "liquid reached it. A body that a goal asks for reaches it too.",
            {key::number(
                 "fill",
                 "The share of the shape that liquid must fill. A tenth of all the liquid on the board "
                 "is always enough.")
                 .from_to(0.001, 1)
                 .defaults_to(default_waypoint_fill)})
            .with_shape();
    return {.key = key::list("waypoints", waypoint.doc, waypoint, limits::waypoints),
            .palette = {{PaletteEntry::Category::board, "Waypoint", "{}",
                         "The player can start again from here."}},
            .phase = ElementDef::ReadPhase::observers,
            .read = read_waypoints,
            .add_to_digest = add_waypoints};
}

}  // namespace slosh::level
