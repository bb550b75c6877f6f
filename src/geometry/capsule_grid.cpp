#include "slosh/geometry/capsule_grid.h"

#include <bit>
#include <map>
#include <utility>

namespace slosh::geometry {
namespace {

// Calls `visit(column, row)` for each grid square in the range `squares` that may be within `search_radius`
// of the capsule's surface. The test uses the square's bounding circle.
template <class Visit>
void for_each_square_near(const Capsule& capsule, float search_radius, Vec2 origin, float size,
                          const Aabb& squares, const Visit& visit) {
    const Aabb bounds = capsule.bounds().expanded(search_radius);
    const Aabb range = squares.intersection(
        {glm::floor((bounds.low - origin) / size), glm::floor((bounds.high - origin) / size)});
    if (range.empty()) return;
    const glm::uvec2 first(range.low);
    const glm::uvec2 last(range.high);
    for (std::uint32_t row = first.y; row <= last.y; ++row) {
        for (std::uint32_t column = first.x; column <= last.x; ++column) {
            const Vec2 centre = origin + (Vec2(column, row) + 0.5f) * size;
            if (std::abs(capsule.distance_to(centre).distance) <= search_radius + 0.71f * size)
                visit(column, row);
        }
    }
}

}  // namespace

std::uint32_t CapsuleGrid::cell_at(glm::uvec2 coord, bool creates) {
    std::uint32_t& first = first_cell_[coord.y / block_side * blocks_across_ + coord.x / block_side];
    if (first == 0 && creates) {
        first = static_cast<std::uint32_t>(cells_.size());
        cells_.resize(first + block_side * block_side);
    }
    return first + coord.y % block_side * block_side + coord.x % block_side;
}

template <class Visit>
void CapsuleGrid::for_each_cell_near(const Capsule& capsule, const Visit& visit) {
    const float cell_size = 1 / cells_per_unit_;
    const auto visit_block = [&](std::uint32_t block_column, std::uint32_t block_row) {
        const Vec2 corner(block_column * block_side, block_row * block_side);
        for_each_square_near(capsule, search_radius_, origin_, cell_size,
                             {corner, corner + Vec2(block_side - 1)},
                             [&](std::uint32_t column, std::uint32_t row) {
                                 visit(cell_at({column, row}, true));
                             });
    };
    for_each_square_near(capsule, search_radius_, origin_, cell_size * block_side,
                         {Vec2(0), extent_ / float{block_side} - 1.0f}, visit_block);
}

CapsuleGrid::CapsuleGrid(std::span<const Capsule> capsules, const Aabb& area, float cell_size,
                         float search_radius)
    : origin_(area.low),
      cells_per_unit_(1 / cell_size),
      search_radius_(search_radius),
      cells_(std::size_t{block_side} * block_side) {
    const Vec2 blocks = glm::floor(area.size() / (cell_size * block_side)) + 1.0f;
    extent_ = blocks * static_cast<float>(block_side);
    blocks_across_ = static_cast<std::uint32_t>(blocks.x);
    first_cell_.resize(std::size_t{blocks_across_} * static_cast<std::size_t>(blocks.y));

    struct Entry {
        std::uint32_t cell;
        std::uint32_t capsule;
    };
    std::vector<Entry> entries;
    for (std::uint32_t i = 0; i < capsules.size(); ++i)
        for_each_cell_near(capsules[i], [&](std::uint32_t cell) { entries.push_back({cell, i}); });

    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry& a, const Entry& b) { return a.cell < b.cell; });
    std::map<std::vector<std::uint32_t>, PackRange> lists;
    std::vector<std::uint32_t> indices;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const std::uint32_t cell = entry->cell;
        for (indices.clear(); entry != entries.end() && entry->cell == cell; ++entry)
            indices.push_back(entry->capsule);
        PackRange& list = lists[indices];
        if (list.count == 0) list = add_packs(capsules, indices);
        cells_[cell] = list;
    }
}

void CapsuleGrid::add(const Capsule& capsule) {
    for_each_cell_near(capsule, [&](std::uint32_t cell) {
        PackRange& list = cells_[cell];
        if (list.count == 0 || packs_[list.first + list.count - 1].radius[3] >= 0) {
            // A list has room for a power of two packs, and moves to the end when it outgrows that.
            if (list.count == 0 || std::has_single_bit(list.count)) {
                const auto first = static_cast<std::uint32_t>(packs_.size());
                packs_.resize(first + std::max(2 * list.count, 1U));
                std::copy_n(packs_.begin() + list.first, list.count, packs_.begin() + first);
                list.first = first;
            }
            ++list.count;
        }
        CapsulePack& pack = packs_[list.first + list.count - 1];
        std::size_t lane = 0;
        while (pack.radius[lane] >= 0) ++lane;
        pack.set(lane, capsule);
    });
}

void CapsuleGrid::overlay(const Aabb& box, std::span<const Capsule> capsules) {
    if (original_cells_.empty()) original_cells_ = cells_;
    const Aabb coords =
        Aabb{Vec2(0), extent_ - 1.0f}.intersection({glm::floor((box.low - origin_) * cells_per_unit_),
                                                    glm::floor((box.high - origin_) * cells_per_unit_)});
    if (coords.empty()) return;
    const glm::uvec2 first(coords.low);
    const glm::uvec2 size = glm::uvec2(coords.high) - first + 1U;
    overlaid_.resize(std::max<std::size_t>(overlaid_.size(), std::size_t{size.x} * size.y));
    for (std::uint32_t i = 0; i < capsules.size(); ++i) {
        for_each_square_near(capsules[i], search_radius_, origin_, 1 / cells_per_unit_, coords,
                             [&](std::uint32_t column, std::uint32_t row) {
                                 overlaid_[(row - first.y) * size.x + column - first.x].push_back(i);
                             });
    }
    for (glm::uvec2 step(0); step.y < size.y; ++step.y) {
        for (step.x = 0; step.x < size.x; ++step.x) {
            std::vector<std::uint32_t>& indices = overlaid_[step.y * size.x + step.x];
            const std::uint32_t cell = cell_at(first + step, !indices.empty());
            if (!indices.empty() || cells_[cell].count > 0) set_overlay(cell, capsules, indices);
            indices.clear();
        }
    }
}

void CapsuleGrid::set_overlay(std::uint32_t cell, std::span<const Capsule> capsules,
                              std::span<const std::uint32_t> indices) {
    const PackRange original = cell < original_cells_.size() ? original_cells_[cell] : PackRange();
    PackRange& list = cells_[cell];
    if (list.first != original.first || list.count != original.count)
        free_lists_[list.count].push_back(list.first);
    list = original;
    if (indices.empty()) return;

    list.count += static_cast<std::uint32_t>((indices.size() + 3) / 4);
    free_lists_.resize(std::max<std::size_t>(free_lists_.size(), list.count + 1));
    if (std::vector<std::uint32_t>& unused = free_lists_[list.count]; unused.empty()) {
        list.first = static_cast<std::uint32_t>(packs_.size());
        packs_.resize(list.first + list.count);
    } else {
        list.first = unused.back();
        unused.pop_back();
    }
    std::copy_n(packs_.begin() + original.first, original.count, packs_.begin() + list.first);
    packs_[list.first + list.count - 1] = {};
    for (std::size_t i = 0; i < indices.size(); ++i)
        packs_[list.first + original.count + i / 4].set(i % 4, capsules[indices[i]]);
}

CapsuleGrid::PackRange CapsuleGrid::add_packs(std::span<const Capsule> capsules,
                                              std::span<const std::uint32_t> indices) {
    const PackRange list{static_cast<std::uint32_t>(packs_.size()),
                         static_cast<std::uint32_t>((indices.size() + 3) / 4)};
    packs_.resize(list.first + list.count);
    for (std::size_t i = 0; i < indices.size(); ++i)
        packs_[list.first + i / 4].set(i % 4, capsules[indices[i]]);
    return list;
}

std::vector<Aabb> CapsuleGrid::occupied_cells() const {
    std::vector<Aabb> cells;
    for (std::uint32_t block = 0; block < first_cell_.size(); ++block) {
        if (first_cell_[block] == 0) continue;
        const glm::uvec2 corner = glm::uvec2(block % blocks_across_, block / blocks_across_) * block_side;
        for (std::uint32_t i = 0; i < block_side * block_side; ++i) {
            if (cells_[first_cell_[block] + i].count == 0) continue;
            const Vec2 grid_point = corner + glm::uvec2(i % block_side, i / block_side);
            cells.push_back(
                {origin_ + grid_point / cells_per_unit_, origin_ + (grid_point + 1.0f) / cells_per_unit_});
        }
    }
    return cells;
}

}  // namespace slosh::geometry
