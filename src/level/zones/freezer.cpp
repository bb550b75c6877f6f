#include "slosh/base/translation.h"
#include "slosh/level/zone.h"
#include "slosh/physics/particles/liquid.h"

namespace slosh::level::zones {
namespace {

void calm_liquid(const Zone& /*freezer*/, const LiquidInZone& in) {
    constexpr float drag = 2.5f;  // In 1/s. Without it, a wave would take ten seconds to die out.
    in.liquid.apply_drag(in.region, drag * in.strength);
}

}  // namespace

ZoneDef freezer() {
    return {
        .name = "freezer",
        .list = "freezers",
        .doc =
            "A freezer turns liquid that lies still in its shape into a block of ice. It brakes liquid so "
            "that waves soon die, and to reactions it is `cold`.",
        .lesson = for_tr("Liquid that lies still here turns to ice"),
        .colour = 0xB8DBFF,
        .keys = {key::duration("seconds", "How long the liquid must lie still.").defaults_to(1)},
        .push_liquid = calm_liquid,
        .freeze_ticks = [](const Zone& zone) { return zone.ticks("seconds"); },
        .agent = physics::materials::cold,
        .digest_id = 5,
    };
}

}  // namespace slosh::level::zones
