#include "pour.h"

#include "slosh/core/chance.h"

#include <algorithm>
#include <cmath>

namespace slosh {

std::vector<Vec2> places_in(const Region& area, float spacing, const Solids& solids) {
    std::vector<Vec2> places;
    if (area.bounds().empty()) return places;
    const auto first_from = [&](float metres) {
        return static_cast<int>(std::ceil(metres / spacing - 0.5f));
    };
    for (int row = first_from(area.bounds().low.y); row < first_from(area.bounds().high.y); ++row) {
        const std::vector<float> crossings = area.crossings_at((static_cast<float>(row) + 0.5f) * spacing);
        for (std::size_t span = 0; span + 1 < crossings.size(); span += 2) {
            for (int column = first_from(crossings[span]); column < first_from(crossings[span + 1]);
                 ++column) {
                Chance chance(static_cast<std::uint64_t>(row) << 32U | static_cast<std::uint32_t>(column));
                const Vec2 jitter{chance.between(-tuning.jitter, tuning.jitter),
                                  chance.between(-tuning.jitter, tuning.jitter)};
                const Vec2 place = (Vec2(column, row) + 0.5f + jitter) / tuning.reach;
                const auto clear = [&](const Solid& solid) {
                    return solid.is_clear(solid.pose.to_local(place), tuning.pour_clearance / tuning.reach);
                };
                if (std::all_of(solids.begin(), solids.end(), clear)) places.push_back(place);
            }
        }
    }
    return places;
}

}  // namespace slosh
