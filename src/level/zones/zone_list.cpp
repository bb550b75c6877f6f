#include "slosh/level/zone.h"

// Each line names a function in this folder that returns a ZoneDef. Add a new kind at the end, because zones
// act and enter the digest in this order.
#define SLOSH_ZONES(ZONE) \
    ZONE(fan)             \
    ZONE(magnet)          \
    ZONE(heater)          \
    ZONE(cooler)          \
    ZONE(painter)         \
    ZONE(freezer)         \
    ZONE(warmer)          \
    ZONE(jet)             \
    /* This line ends the list. */

#define SLOSH_DECLARE(name) ZoneDef name();
#define SLOSH_CALL(name) zones::name(),

namespace slosh::level {

namespace zones {
SLOSH_ZONES(SLOSH_DECLARE)
}

std::span<const ZoneDef> zone_defs() {
    static const std::vector<ZoneDef> defs{SLOSH_ZONES(SLOSH_CALL)};
    return defs;
}

}  // namespace slosh::level
