#pragma once

#include "slosh/core/four.h"
#include "slosh/geometry/capsule.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh {

/// The signed distances and normals from four surfaces to one point.
struct FourGaps {
    Four distance;
    Four normal_x;
    Four normal_y;
};

/// Up to four capsules in SIMD lanes. An unused lane has a large negative radius, so it is far from every
/// point.
struct CapsulePack {
    Four start_x{}, start_y{}, along_x{}, along_y{}, length{};
    Four radius = spread(-1e6f);

    bool has_one() const { return radius[1] < 0; }
    Capsule at(int lane) const {
        return {{start_x[lane], start_y[lane]}, {along_x[lane], along_y[lane]}, length[lane], radius[lane]};
    }

    /// This is Capsule::distance_to for four lanes, except that a point on the segment itself gets a zero
    /// normal.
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

/// A sparse grid that lists, for any point, the capsules whose surface may be within the search radius. Cells
/// are stored in square blocks. All empty blocks share one block, and cells with equal lists share one list,
/// so memory grows with the length of the surfaces and not with the area.
class CapsuleGrid {
public:
    /// A query outside `area` finds nothing.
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

    /// Returns the bounds of every cell that lists a capsule.
    std::vector<Box> busy_cells() const;

private:
    static constexpr std::uint32_t side = 16;  ///< In cells.

    struct List {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    List pack(std::span<const Capsule> capsules, std::span<const std::uint32_t> chosen);

    Vec2 origin_;
    float cells_per_unit_;
    Vec2 extent_{0};  ///< In cells.
    std::uint32_t blocks_across_ = 0;
    /// The index of each block's first cell. 0 is the shared empty block.
    std::vector<std::uint32_t> first_cell_;
    std::vector<List> cells_;
    std::vector<CapsulePack> packs_;
};

}  // namespace slosh
