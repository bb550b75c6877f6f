#pragma once

#include "slosh/level/element_def.h"
#include "slosh/level/zone.h"

// These are defined in level/elements and level/sections, each in the file of its name. `describe_groups` is
// with `describe_copies`.

namespace slosh::level {

std::vector<KeyDef> describe_settings();
KeyDef describe_groups(std::span<const ElementDef> elements);

ElementDef describe_walls();
ElementDef describe_pools();
ElementDef describe_bodies();
ElementDef describe_drains();
ElementDef describe_goals();
ElementDef describe_liquids();
ElementDef describe_reactions();
ElementDef describe_grates();
ElementDef describe_ropes();
ElementDef describe_signals();
ElementDef describe_zones(const ZoneDef& zone);
ElementDef describe_taps();
ElementDef describe_stars();
ElementDef describe_camera_zones();
ElementDef describe_sand();
ElementDef describe_pipes();
ElementDef describe_waypoints();
ElementDef describe_decor();
ElementDef describe_flood();
ElementDef describe_copies();

}  // namespace slosh::level
