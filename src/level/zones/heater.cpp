#include "slosh/base/translation.h"
#include "slosh/level/zone.h"

namespace slosh::level::zones {

ZoneDef heater() {
    return {
        .name = "heater",
        .list = "heaters",
        .doc =
            "A heater boils water, lights oil, melts ice and burns ropes. To reactions, its shape is `heat`.",
        .lesson = for_tr("Flames boil water and light oil"),
        .colour = 0xFF4D14,
        .agent = physics::materials::heat,
        .melts_ice = true,
        .digest_id = 2,
    };
}

}  // namespace slosh::level::zones
