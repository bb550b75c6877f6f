#include "level/describe/element_list.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

void read_camera_zones(LoadContext& context) {
    Level& level = context.level;
    context.root.for_each_item("camera_zones", [&](const JsonCursor& zone) {
        const Aabb bounds = geometry::bounds_of(context.read_area(zone)).intersection(level.board());
        const float min_side = limits::min_camera_zone * level.spacing;
        if (bounds.empty() || std::max(bounds.size().x, bounds.size().y) < min_side)
            zone.fail(ErrorCode::out_of_range,
                      "a camera zone must cover at least {:g} m of the board ({:g} times the spacing)",
                      min_side, limits::min_camera_zone);
        level.camera_zones.push_back(bounds);
    });
}

}  // namespace

ElementDef describe_camera_zones() {
    const KeyDef zone =
        key::object("camera zone",
                    "A camera zone is a shape whose bounds the camera shows, and holds still on, while the "
                    "liquid that it follows is inside them. It does not affect play.")
            .with_shape();
    return {.key = key::list("camera_zones", zone.doc, zone, limits::machines).cosmetic(),
            .medium = Medium::particles,
            .palette = {{PaletteEntry::Category::board, "Camera zone", "{}",
                         "The camera shows all of it while the liquid is in it."}},
            .phase = ElementDef::ReadPhase::observers,
            .read = read_camera_zones};
}

}  // namespace slosh::level
