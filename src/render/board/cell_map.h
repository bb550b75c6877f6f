#pragma once

#include "slosh/base/vec.h"

#include <cstdint>
#include <vector>

namespace slosh::render {

/// A coarse grid on the board that gives each cell a kind, so that a costly shader runs only where it shows.
class CellMap {
public:
    using Kind = std::uint8_t;
    using KindSet = std::uint32_t;  ///< It has one bit for each kind.

    /// The cells start at the corner of `area` and cover it. The outermost ones extend beyond it by `margin`.
    CellMap(const Aabb& area, Vec2 cell_size, float margin = 0);

    glm::ivec2 size() const { return size_; }
    Kind& operator[](glm::ivec2 cell) { return kinds_[index_of(cell)]; }
    Kind operator[](glm::ivec2 cell) const { return kinds_[index_of(cell)]; }

    /// Returns triangles that cover the cells of some kinds, as far as `visible` needs. No vertex lies inside
    /// another triangle's edge, even in the list for other kinds, so no pixel is missed or drawn twice.
    std::vector<Vec2> triangulate(KindSet kinds, const Aabb& visible) const;

private:
    std::size_t index_of(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * size_.x + cell.x;
    }
    Vec2 corner_at(glm::ivec2 corner) const;
    int next_vertex(int x, int y, int end) const;
    void add_run(int begin, int end, int y, std::vector<Vec2>& triangles) const;

    Aabb area_;
    Vec2 cell_size_;
    float margin_;
    glm::ivec2 size_;
    std::vector<Kind> kinds_;
};

template <class... Kinds>
constexpr CellMap::KindSet kind_set(Kinds... kinds) {
    return ((1U << kinds) | ...);
}

}  // namespace slosh::render
