#include "slosh/geometry/capsule_grid.h"

#include <map>
#include <utility>

namespace slosh {
namespace {

// Calls `visit(column, row)` for each grid square in the range `squares` that may be within `search_radius`
// of the capsule's surface. The test uses the square's bounding circle.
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

    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry& a, const Entry& b) { return a.cell < b.cell; });
    cells_.resize(cells);
    std::map<std::vector<std::uint32_t>, List> lists;
    std::vector<std::uint32_t> chosen;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const std::uint32_t cell = entry->cell;
        for (chosen.clear(); entry != entries.end() && entry->cell == cell; ++entry)
            chosen.push_back(entry->capsule);
        List& list = lists[chosen];
        if (list.count == 0) list = pack(capsules, chosen);
        cells_[cell] = list;
    }
}

CapsuleGrid::List CapsuleGrid::pack(std::span<const Capsule> capsules,
                                    std::span<const std::uint32_t> chosen) {
    const List list{static_cast<std::uint32_t>(packs_.size()),
                    static_cast<std::uint32_t>((chosen.size() + 3) / 4)};
    packs_.resize(list.first + list.count);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const Capsule& capsule = capsules[chosen[i]];
        CapsulePack& pack = packs_[list.first + i / 4];
        pack.start_x[i % 4] = capsule.start.x;
        pack.start_y[i % 4] = capsule.start.y;
        pack.along_x[i % 4] = capsule.along.x;
        pack.along_y[i % 4] = capsule.along.y;
        pack.length[i % 4] = capsule.length;
        pack.radius[i % 4] = capsule.radius;
    }
    return list;
}

std::vector<Box> CapsuleGrid::busy_cells() const {
    std::vector<Box> cells;
    for (std::uint32_t block = 0; block < first_cell_.size(); ++block) {
        if (first_cell_[block] == 0) continue;
        const glm::uvec2 corner = glm::uvec2(block % blocks_across_, block / blocks_across_) * side;
        for (std::uint32_t i = 0; i < side * side; ++i) {
            if (cells_[first_cell_[block] + i].count == 0) continue;
            const Vec2 place = corner + glm::uvec2(i % side, i / side);
            cells.push_back({origin_ + place / cells_per_unit_, origin_ + (place + 1.0f) / cells_per_unit_});
        }
    }
    return cells;
}

}  // namespace slosh
