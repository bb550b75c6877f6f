#include "slosh/base/translation.h"
#include "slosh/level/zone.h"

namespace slosh::level::zones {

ZoneDef warmer() {
    return {
        .name = "warmer",
        .list = "warmers",
        .doc = "A warmer melts ice. Unlike a heater, it does nothing to liquid.",
        .lesson = for_tr("Warmth melts ice, and boils nothing"),
        .colour = 0xFF9E33,
        .melts_ice = true,
        .digest_id = 6,
    };
}

}  // namespace slosh::level::zones
