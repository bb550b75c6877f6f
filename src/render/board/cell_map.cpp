#include "render/board/cell_map.h"

#include <algorithm>

namespace slosh::render {

CellMap::CellMap(const Aabb& area, Vec2 cell_size, float margin)
    : area_(area),
      cell_size_(cell_size),
      margin_(margin),
      size_(glm::max(glm::ceil(area.size() / cell_size - 0.001f), 1.0f)),
      kinds_(static_cast<std::size_t>(size_.x) * size_.y) {}

Vec2 CellMap::corner_at(glm::ivec2 corner) const {
    Vec2 point = area_.low + Vec2(corner) * cell_size_;
    for (int axis = 0; axis < 2; ++axis) {
        if (corner[axis] == 0) point[axis] = area_.low[axis] - margin_;
        if (corner[axis] == size_[axis]) point[axis] = area_.high[axis] + margin_;
    }
    return point;
}

// The line under row `y` has a vertex wherever the kind changes in the row above it or below it.
int CellMap::next_vertex(int x, int y, int end) const {
    const Kind* const below = &kinds_[index_of({0, std::max(y - 1, 0)})];
    const Kind* const above = &kinds_[index_of({0, std::min(y, size_.y - 1)})];
    for (++x; x < end && below[x] == below[x - 1] && above[x] == above[x - 1];) ++x;
    return x;
}

void CellMap::add_run(int begin, int end, int y, std::vector<Vec2>& triangles) const {
    for (int bottom = begin, top = begin; bottom < end || top < end;) {
        triangles.insert(triangles.end(), {corner_at({top, y + 1}), corner_at({bottom, y})});
        if (bottom <= top) {
            bottom = next_vertex(bottom, y, end);
            triangles.push_back(corner_at({bottom, y}));
        } else {
            top = next_vertex(top, y + 1, end);
            triangles.push_back(corner_at({top, y + 1}));
        }
    }
}

std::vector<Vec2> CellMap::triangulate(KindSet kinds, const Aabb& visible) const {
    const auto cell_at = [&](Vec2 point) {
        return glm::ivec2(glm::clamp((point - area_.low) / cell_size_, Vec2(0), Vec2(size_ - 1)));
    };
    const glm::ivec2 first = cell_at(visible.low);
    const glm::ivec2 last = cell_at(visible.high);
    std::vector<Vec2> triangles;
    for (int y = first.y; y <= last.y; ++y) {
        const Kind* const row = &kinds_[index_of({0, y})];
        for (int x = first.x; x <= last.x; ++x) {
            const int begin = x;
            while (x <= last.x && (kind_set(row[x]) & kinds) != 0) ++x;
            add_run(begin, x, y, triangles);
        }
    }
    return triangles;
}

}  // namespace slosh::render
