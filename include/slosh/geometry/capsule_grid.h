#pragma once

#include "slosh/base/float4.h"
#include "slosh/geometry/capsule.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh::geometry {

/// The signed distances and normals from four surfaces to one point.
struct DistanceResult4 {
    Float4 distance;
    Float4 normal_x;
    Float4 normal_y;
};

/// Up to four capsules in SIMD lanes. An unused lane has a large negative radius, so it is far from every
/// point.
struct CapsulePack {
    Float4 start_x{}, start_y{}, axis_x{}, axis_y{}, length{};
    Float4 radius = splat(-1e6f);

    bool is_single() const { return radius[1] < 0; }
    Capsule at(int lane) const {
        return {{start_x[lane], start_y[lane]}, {axis_x[lane], axis_y[lane]}, length[lane], radius[lane]};
    }

    void set(std::size_t lane, const Capsule& capsule) {
        start_x[lane] = capsule.start.x;
        start_y[lane] = capsule.start.y;
        axis_x[lane] = capsule.axis.x;
        axis_y[lane] = capsule.axis.y;
        length[lane] = capsule.length;
        radius[lane] = capsule.radius;
    }

    /// Returns whether the segment goes through the middle of any capsule. One that only grazes does not.
    bool separates(Vec2 from, Vec2 to) const {
        const Vec2 step = to - from;
        const Float4 x = from.x - start_x;
        const Float4 y = from.y - start_y;
        const Float4 side = axis_x * y - axis_y * x;
        const Float4 side_step = axis_x * step.y - axis_y * step.x;
        const Float4 fraction = -side / (side_step == 0 ? splat(1) : side_step);
        const Float4 along = (x + fraction * step.x) * axis_x + (y + fraction * step.y) * axis_y;
        constexpr float margin = 1e-4f;  // Nothing may slip between two edges that share a corner.
        const Int4 crosses = (side * (side + side_step) < 0) & (along > -margin) & (along < length + margin);

        const Float4 nearest =
            min(max(-(x * step.x + y * step.y) / (glm::dot(step, step) + 1e-20f), Float4{}), splat(1));
        const Float4 dx = x + nearest * step.x;
        const Float4 dy = y + nearest * step.y;
        const Float4 core = 0.9f * max(radius, Float4{});
        return any_of(crosses | (dx * dx + dy * dy < core * core));
    }

    /// This is Capsule::distance_to for four lanes, except that a point on the segment itself gets a zero
    /// normal.
    [[gnu::always_inline]] DistanceResult4 distances_to(Vec2 point) const {
        const Float4 x = point.x - start_x;
        const Float4 y = point.y - start_y;
        const Float4 projection = x * axis_x + y * axis_y;
        const Float4 overshoot = projection - min(max(projection, Float4{}), length);
        const Float4 lateral = axis_x * y - axis_y * x;
        const Float4 axis_distance = sqrt(overshoot * overshoot + lateral * lateral);
        const Float4 inverse = 1 / (axis_distance + 1e-20f);
        return {axis_distance - radius, (axis_x * overshoot - axis_y * lateral) * inverse,
                (axis_y * overshoot + axis_x * lateral) * inverse};
    }
};

/// A sparse grid that lists, for any point, the capsules whose surface may be within the search radius. Cells
/// are stored in square blocks. All empty blocks share one block, and cells with equal lists share one list,
/// so memory grows with the length of the surfaces and not with the area.
class CapsuleGrid {
public:
    /// A query outside `area` finds nothing.
    CapsuleGrid(std::span<const Capsule> capsules, const Aabb& area, float cell_size, float search_radius);

    /// Adds one more capsule, at a cost that does not depend on how many there are. The grid must have
    /// started with none, because cells with equal lists cannot share them while they grow.
    void add(const Capsule& capsule);

    /// Lists capsules that may change, after those that the grid started with. In the cells that meet the
    /// box, they replace all that were overlaid before. So all that are within `reach()` of the box must be
    /// given.
    void overlay(const Aabb& box, std::span<const Capsule> capsules);

    /// Returns how far from a point a capsule may be, and still be listed for it.
    float reach() const { return search_radius_ + 1.5f / cells_per_unit_; }

    [[gnu::always_inline]] std::span<const CapsulePack> query(Vec2 point) const {
        const Vec2 grid_point = (point - origin_) * cells_per_unit_;
        if (!(grid_point.x >= 0 && grid_point.y >= 0 && grid_point.x < extent_.x && grid_point.y < extent_.y))
            return {};
        const auto column = static_cast<std::uint32_t>(static_cast<int>(grid_point.x));
        const auto row = static_cast<std::uint32_t>(static_cast<int>(grid_point.y));
        const PackRange list = cells_[first_cell_[row / block_side * blocks_across_ + column / block_side] +
                                      row % block_side * block_side + column % block_side];
        return {packs_.data() + list.first, list.count};
    }

    /// Returns the bounds of every cell that lists a capsule.
    std::vector<Aabb> occupied_cells() const;

private:
    static constexpr std::uint32_t block_side = 16;  ///< In cells.

    struct PackRange {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// Calls `visit(index)` for the cells near a capsule, and creates their blocks.
    template <class Visit>
    void for_each_cell_near(const Capsule& capsule, const Visit& visit);

    /// Returns the index of a cell. If its block is empty, this creates it if `creates` is set.
    std::uint32_t cell_at(glm::uvec2 coord, bool creates);

    void set_overlay(std::uint32_t cell, std::span<const Capsule> capsules,
                     std::span<const std::uint32_t> indices);
    PackRange add_packs(std::span<const Capsule> capsules, std::span<const std::uint32_t> indices);

    Vec2 origin_;
    float cells_per_unit_;
    float search_radius_;
    Vec2 extent_{0};  ///< In cells.
    std::uint32_t blocks_across_ = 0;
    /// The index of each block's first cell. 0 is the shared empty block.
    std::vector<std::uint32_t> first_cell_;
    std::vector<PackRange> cells_;
    std::vector<CapsulePack> packs_;

    // These are used only for overlays.
    std::vector<PackRange> original_cells_;
    std::vector<std::vector<std::uint32_t>> free_lists_;  ///< The starts of unused lists, by their lengths.
    std::vector<std::vector<std::uint32_t>> overlaid_;    ///< Working space, for each cell of a box.
};

}  // namespace slosh::geometry
