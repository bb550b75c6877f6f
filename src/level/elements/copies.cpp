#include "level/describe/element_list.h"
#include "slosh/level/element.h"
#include "slosh/level/limits.h"

#include <cmath>

namespace slosh::level {
namespace {

// A copy records its own placement, so a transform changes `turn`, `mirror` and `scale` too.
void transform_copy(Node& copy, const Placement& placement, double /*spacing*/) {
    if (!copy.is_object()) return;
    const Placement before = Placement::from_copy(copy);
    const double degrees =
        rounded(std::remainder(placement.transform_angle(before.degrees), 360), placement.decimals());
    if (degrees != std::remainder(before.degrees, 360)) copy.set("turn", Node::of(degrees));
    if (placement.mirror) copy.set("mirror", Node::flag(!before.mirror));
    if (placement.scale != 1) copy.set("scale", Node::of(rounded(before.scale * placement.scale, 4)));
}

}  // namespace

// Copies need no reader or digest of their own, because they are expanded into other elements first.
ElementDef describe_copies() {
    const KeyDef copy =
        key::object(
            "copy",
            "A copy places a group on the board. The group is scaled and mirrored, then turned, and then "
            "moved.",
            {
                key::reference("group", "The group's id.", "groups").required(),
                key::text("id",
                          "A prefix for each id in the copy, as in `left.gate`. By default it is the "
                          "group's id and a count, as in `funnel-1`.")
                    .example(R"("left")")
                    .cosmetic(),
                key::position("at", "Where the group's origin goes.").defaults_to("[0, 0]"),
                key::number("turn", "How far the group is turned about its origin, anticlockwise.")
                    .in("degrees")
                    .from_to(-limits::tilt_degrees, limits::tilt_degrees)
                    .defaults_to(0)
                    .example("90"),
                key::flag("mirror",
                          "Left and right change places, so spins, motors and limits are reversed."),
                key::number("scale",
                            "All its lengths are multiplied by this. Masses, forces and speeds are not.")
                    .from_to(1 / limits::copy_scale, limits::copy_scale)
                    .defaults_to(1)
                    .example("2"),
            })
            .example(R"({"group": "funnel", "at": [1, 1]})");
    return {.key = key::list("copies", copy.doc, copy, limits::copies), .finish_transform = transform_copy};
}

KeyDef describe_groups(std::span<const ElementDef> elements) {
    KeyDef group =
        key::object("group",
                    "A group has an `id`, and any of a level's lists of elements, drawn round an origin of "
                    "its own. Only `copies` put it on the board.",
                    {key::id("groups", "funnel")})
            .example(R"({"id": "funnel", "walls": [{"line": [[-1, 1], [-0.2, 0]], "width": 0.15}]})");
    for (const ElementDef& element : elements) {
        if (element.is_on_board) group.children.push_back(element.key);
    }
    return key::list("groups", group.doc, group, limits::groups);
}

}  // namespace slosh::level
