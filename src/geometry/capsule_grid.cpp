#include "slosh/geometry/capsule_grid.h"

#include <numeric>
#include <utility>

namespace slosh {
namespace {

// Calls `visit(column, row)` for each square of a lattice, within `squares`, that has a point in reach of the
// capsule's surface. A square is judged by the disc around it.
template <class Visit>
void for_squares_near(const Capsule& capsule, float reach, Vec2 origin, float size, const Box& squares,
                      const Visit& visit) {
    const Box bounds = capsule.bounds().grown(reach);
    const Box range =
        squares.within({glm::floor((bounds.low - origin) / size), glm::floor((bounds.high - origin) / size)});
    if (range.empty()) return;
    const glm::uvec2 first(range.low);
    const glm::uvec2 last(range.high);
    for (std::uint32_t row = first.y; row <= last.y; ++row) {
        for (std::uint32_t column = first.x; column <= last.x; ++column) {
            const Vec2 centre = origin + (Vec2(column, row) + 0.5f) * size;
            if (std::abs(capsule.gap_to(centre).distance) <= reach + 0.71f * size) visit(column, row);
        }
    }
}

}  // namespace

CapsuleGrid::CapsuleGrid(std::span<const Capsule> capsules, const Box& area, float cell_size, float reach)
    : origin_(area.low), cells_per_unit_(1 / cell_size) {
    const float block_size = cell_size * side;
    const Vec2 blocks = glm::floor(area.size() / block_size) + 1.0f;
    extent_ = blocks * static_cast<float>(side);
    blocks_across_ = static_cast<std::uint32_t>(blocks.x);
    first_cell_.resize(std::size_t{blocks_across_} * static_cast<std::size_t>(blocks.y));

    struct Entry {
        std::uint32_t cell;
        std::uint32_t capsule;
    };
    std::vector<Entry> entries;
    std::uint32_t cells = side * side;
    for (std::uint32_t i = 0; i < capsules.size(); ++i) {
        const auto fill_block = [&](std::uint32_t block_column, std::uint32_t block_row) {
            std::uint32_t& first = first_cell_[block_row * blocks_across_ + block_column];
            const Vec2 corner(block_column * side, block_row * side);
            const auto list = [&](std::uint32_t column, std::uint32_t row) {
                if (first == 0) first = std::exchange(cells, cells + side * side);
                entries.push_back({first + row % side * side + column % side, i});
            };
            for_squares_near(capsules[i], reach, origin_, cell_size, {corner, corner + Vec2(side - 1)}, list);
        };
        for_squares_near(capsules[i], reach, origin_, block_size, {Vec2(0), blocks - 1.0f}, fill_block);
    }

    starts_.resize(cells + 1);
    for (const Entry& entry : entries) ++starts_[entry.cell];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    listed_.resize(entries.size());
    std::reverse(entries.begin(), entries.end());
    for (const Entry& entry : entries) listed_[--starts_[entry.cell]] = entry.capsule;
}

std::vector<Box> CapsuleGrid::busy_cells() const {
    std::vector<Box> cells;
    for (std::uint32_t block = 0; block < first_cell_.size(); ++block) {
        if (first_cell_[block] == 0) continue;
        const glm::uvec2 corner = glm::uvec2(block % blocks_across_, block / blocks_across_) * side;
        for (std::uint32_t i = 0; i < side * side; ++i) {
            if (starts_[first_cell_[block] + i] == starts_[first_cell_[block] + i + 1]) continue;
            const Vec2 place = corner + glm::uvec2(i % side, i / side);
            cells.push_back({origin_ + place / cells_per_unit_, origin_ + (place + 1.0f) / cells_per_unit_});
        }
    }
    return cells;
}

}  // namespace slosh
