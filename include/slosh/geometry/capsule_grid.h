#pragma once

#include "slosh/core/four.h"
#include "slosh/geometry/capsule.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh {

/// How a point lies to four surfaces.
struct FourGaps {
    Four distance;
    Four normal_x;
    Four normal_y;
};

/// Up to four capsules side by side. Spare lanes are far from everything.
struct CapsulePack {
    Four start_x{}, start_y{}, along_x{}, along_y{}, length{};
    Four radius = spread(-1e6f);

    bool has_one() const { return radius[1] < 0; }
    Capsule at(int lane) const {
        return {{start_x[lane], start_y[lane]}, {along_x[lane], along_y[lane]}, length[lane], radius[lane]};
    }

    /// As Capsule::gap_to, but a point on a segment gets no normal.
    FourGaps gaps_to(Vec2 point) const {
        const Four x = point.x - start_x;
        const Four y = point.y - start_y;
        const Four ahead = x * along_x + y * along_y;
        const Four beyond = ahead - lesser(greater(ahead, Four{}), length);
        const Four aside = along_x * y - along_y * x;
        const Four reach = root(beyond * beyond + aside * aside);
        const Four inverse = 1 / (reach + 1e-20f);
        return {reach - radius, (along_x * beyond - along_y * aside) * inverse,
                (along_y * beyond + along_x * aside) * inverse};
    }
};

/// Lists, for any point, the capsules whose surface may be within reach of it. Cells are kept in square
/// blocks. Empty blocks share one, and cells with the same list share that, so memory follows the length of
/// the surfaces.
class CapsuleGrid {
public:
    /// Points outside `area` have nothing near them.
    CapsuleGrid(std::span<const Capsule> capsules, const Box& area, float cell_size, float reach);

    std::span<const CapsulePack> near(Vec2 point) const {
        const Vec2 place = (point - origin_) * cells_per_unit_;
        if (!(place.x >= 0 && place.y >= 0 && place.x < extent_.x && place.y < extent_.y)) return {};
        const auto column = static_cast<std::uint32_t>(static_cast<int>(place.x));
        const auto row = static_cast<std::uint32_t>(static_cast<int>(place.y));
        const List list = cells_[first_cell_[row / side * blocks_across_ + column / side] +
                                 row % side * side + column % side];
        return {packs_.data() + list.first, list.count};
    }

    /// The cells that list anything.
    std::vector<Box> busy_cells() const;

private:
    static constexpr std::uint32_t side = 16;  ///< Cells along a block.

    struct List {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    List pack(std::span<const Capsule> capsules, std::span<const std::uint32_t> chosen);

    Vec2 origin_;
    float cells_per_unit_;
    Vec2 extent_{0};  ///< In cells.
    std::uint32_t blocks_across_ = 0;
    std::vector<std::uint32_t> first_cell_;  ///< For each block. 0 is the shared empty one.
    std::vector<List> cells_;
    std::vector<CapsulePack> packs_;
};

}  // namespace slosh
