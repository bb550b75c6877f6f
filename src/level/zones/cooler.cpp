#include "slosh/base/translation.h"
#include "slosh/level/zone.h"

namespace slosh::level::zones {

ZoneDef cooler() {
    return {
        .name = "cooler",
        .list = "coolers",
        .doc = "A cooler condenses steam and sets lava. To reactions, its shape is `cold`.",
        .lesson = for_tr("Frost turns steam to rain, and lava to stone"),
        .colour = 0x73CCFF,
        .agent = physics::materials::cold,
        .digest_id = 3,
    };
}

}  // namespace slosh::level::zones
