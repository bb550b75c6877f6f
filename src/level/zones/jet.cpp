#include "slosh/base/translation.h"
#include "slosh/level/level.h"
#include "slosh/level/zone.h"

namespace slosh::level::zones {
namespace {

Range jet_speed_range(const Level& level) {
    constexpr double max_cells_per_second = 60;
    return {0.001, max_cells_per_second * level.flood->cell_size};
}

}  // namespace

ZoneDef jet() {
    return {
        .name = "jet",
        .list = "jets",
        .doc = "A jet makes a current in a flooded level. It holds the water in its shape near a velocity.",
        .lesson = for_tr("A jet drives the water round. Watch the specks to see where it goes"),
        .colour = 0xBFF2FF,
        .keys = {key::vector("velocity",
                             "The velocity, as `[vx, vy]`. The speed may be up to 60 cells a second.")
                     .in("m/s")
                     .limited_by(jet_speed_range)
                     .required()
                     .example("[1.5, 0]")},
        .medium = Medium::flood,
        // This speed is not an acceleration, but it sets the number of substeps, and so stored replays depend
        // on it.
        .max_acceleration = [](const Zone& zone) { return glm::length(zone.vector("velocity")); },
        .flood_velocity = [](const Zone& zone) { return zone.vector("velocity"); },
        .digest_id = 0,  // A fan has this number too, but no level can have both.
    };
}

}  // namespace slosh::level::zones
