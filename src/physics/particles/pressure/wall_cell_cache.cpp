#include "physics/particles/pressure/wall_cell_cache.h"

#include <array>

namespace slosh::physics {

bool may_cross_cell(const Solid& solid, Vec2 origin) {
    static_assert(pressure_cell_size / 4 * 1.415f < tuning.contact_radius);
    const std::array<Vec2, 4> quarters{Vec2(1, 1), Vec2(3, 1), Vec2(1, 3), Vec2(3, 3)};
    return std::any_of(quarters.begin(), quarters.end(), [&](Vec2 quarter) {
        return !solid.grid().query(solid.pose.to_local(origin + quarter * (pressure_cell_size / 4))).empty();
    });
}

WallCellCache::Cell WallCellCache::examine(Vec2 origin, const Solid& walls) {
    if (!may_cross_cell(walls, origin)) return {true, false, true, true};

    const auto sample_at = [&](int index) {
        return origin + Vec2(glm::ivec2(index % side, index / side)) * (pressure_cell_size / (side - 1));
    };
    Cell cell{.is_known = true};
    std::array<bool, std::size_t{side} * side> is_open{};
    pieces_.reset(side * side);
    int piece_count = 0;
    for (int index = 0; index < side * side; ++index) {
        is_open[index] = walls.is_clear(sample_at(index), tuning.skin);
        if (!is_open[index]) continue;
        ++piece_count;
        const auto join = [&](int other) {
            if (is_open[other] && !walls.separates(sample_at(index), sample_at(other)))
                piece_count -= pieces_.join(index, other) ? 1 : 0;
        };
        if (index % side == 0)
            cell.is_open_left = true;
        else
            join(index - 1);
        if (index < side)
            cell.is_open_below = true;
        else
            join(index - side);
    }
    cell.is_split = piece_count != 1;
    return cell;
}

}  // namespace slosh::physics
