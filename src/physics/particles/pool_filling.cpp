#include "physics/particles/pool_filling.h"

#include "slosh/base/rng.h"

#include <algorithm>
#include <cmath>

namespace slosh::physics {

std::vector<Vec2> lattice_points_in(const geometry::Region& area, float spacing, const Solids& solids) {
    std::vector<Vec2> points;
    if (area.bounds().empty()) return points;
    const auto first_index_from = [&](float metres) {
        return static_cast<int>(std::ceil(metres / spacing - 0.5f));
    };
    for (int row = first_index_from(area.bounds().low.y); row < first_index_from(area.bounds().high.y);
         ++row) {
        const std::vector<float> crossings = area.crossings_at((static_cast<float>(row) + 0.5f) * spacing);
        for (std::size_t span = 0; span + 1 < crossings.size(); span += 2) {
            for (int column = first_index_from(crossings[span]);
                 column < first_index_from(crossings[span + 1]); ++column) {
                Rng rng(static_cast<std::uint64_t>(row) << 32U | static_cast<std::uint32_t>(column));
                const Vec2 jitter{rng.uniform(-tuning.jitter, tuning.jitter),
                                  rng.uniform(-tuning.jitter, tuning.jitter)};
                const Vec2 point = (Vec2(column, row) + 0.5f + jitter) / tuning.support_radius;
                const auto clear = [&](const Solid& solid) {
                    return solid.is_clear(solid.pose.to_local(point),
                                          tuning.spawn_clearance / tuning.support_radius);
                };
                if (std::all_of(solids.begin(), solids.end(), clear)) points.push_back(point);
            }
        }
    }
    return points;
}

}  // namespace slosh::physics
