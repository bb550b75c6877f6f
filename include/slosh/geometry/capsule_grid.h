#pragma once

#include "slosh/geometry/capsule.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh {

/// Lists, for any point, the capsules whose surface may be within reach of it.
/// Cells are kept in square blocks, and empty blocks share one, so memory follows the length of the surfaces.
class CapsuleGrid {
public:
    /// Points outside `area` have nothing near them.
    CapsuleGrid(std::span<const Capsule> capsules, const Box& area, float cell_size, float reach);

    /// Indices of capsules, in rising order.
    std::span<const std::uint32_t> near(Vec2 point) const {
        const Vec2 place = (point - origin_) * cells_per_unit_;
        if (!(place.x >= 0 && place.y >= 0 && place.x < extent_.x && place.y < extent_.y)) return {};
        const auto column = static_cast<std::uint32_t>(static_cast<int>(place.x));
        const auto row = static_cast<std::uint32_t>(static_cast<int>(place.y));
        const std::uint32_t cell =
            first_cell_[row / side * blocks_across_ + column / side] + row % side * side + column % side;
        return {listed_.data() + starts_[cell], listed_.data() + starts_[cell + 1]};
    }

    /// The cells that list anything.
    std::vector<Box> busy_cells() const;

private:
    static constexpr std::uint32_t side = 16;  ///< Cells along a block.

    Vec2 origin_;
    float cells_per_unit_;
    Vec2 extent_{0};  ///< In cells.
    std::uint32_t blocks_across_ = 0;
    std::vector<std::uint32_t> first_cell_;  ///< For each block. 0 is the shared empty one.
    std::vector<std::uint32_t> starts_;      ///< For each cell, into `listed_`.
    std::vector<std::uint32_t> listed_;
};

}  // namespace slosh
