#pragma once

#include "slosh/base/float4.h"
#include "slosh/base/vec.h"

#include <algorithm>
#include <span>
#include <vector>

namespace slosh::physics {

using CellCoord = glm::ivec2;

/// Returns the size of a grid with its border cells, and with each row padded to a multiple of four.
inline CellCoord padded_extent(CellCoord size) {
    return {(size.x + 5) / 4 * 4, size.y + 2};
}

/// A 2D array with a value for each cell, and for a border of solid cells around them. The inner cells start
/// at (1, 1), and cell centres have integer coordinates. The memory layout is the same as a texture's.
template <class T>
class Grid {
public:
    explicit Grid(CellCoord size = CellCoord(0))
        : size_(size),
          stride_(padded_extent(size).x),
          values_(static_cast<std::size_t>(stride_) * (size.y + 2) + 2 * margin) {}

    CellCoord size() const { return size_; }
    CellCoord extent() const { return padded_extent(size_); }
    int stride() const { return stride_; }
    int index(CellCoord cell) const { return cell.y * stride_ + cell.x; }
    CellCoord cell(int index) const { return {index % stride_, index / stride_}; }

    /// These give the index range of the inner rows, with their border cells. Both are multiples of four.
    int begin() const { return stride_; }
    int end() const { return stride_ * (size_.y + 1); }

    T& operator[](int i) { return values_[i + static_cast<std::ptrdiff_t>(margin)]; }
    const T& operator[](int i) const { return values_[i + static_cast<std::ptrdiff_t>(margin)]; }
    T& operator[](CellCoord at) { return (*this)[index(at)]; }
    const T& operator[](CellCoord at) const { return (*this)[index(at)]; }

    // These read and write four consecutive values of a grid of floats.
    Float4 get4(int i) const { return load4(&(*this)[i]); }
    void set4(int i, Float4 lanes) { std::memcpy(&(*this)[i], &lanes, sizeof(lanes)); }

    std::span<T> all() { return std::span(values_).subspan(margin, values_.size() - 2 * margin); }
    std::span<const T> all() const { return std::span(values_).subspan(margin, values_.size() - 2 * margin); }
    void clear() { std::fill(values_.begin(), values_.end(), T{}); }

    bool operator==(const Grid&) const = default;

private:
    static constexpr std::size_t margin = 4;  ///< It lets a 4-lane load run past either end.

    CellCoord size_;
    int stride_;
    std::vector<T> values_;
};

/// A field on a staggered (MAC) grid. Each cell stores the values on its west and south faces, which lie
/// between it and the previous cell on each axis.
struct MacField {
    Grid<float> x;
    Grid<float> y;

    explicit MacField(CellCoord size = CellCoord(0)) : x(size), y(size) {}

    Grid<float>& operator[](int axis) { return axis == 0 ? x : y; }
    const Grid<float>& operator[](int axis) const { return axis == 0 ? x : y; }

    /// Returns the index offset from a cell to the next one on this axis.
    int step(int axis) const { return axis == 0 ? 1 : x.stride(); }
    CellCoord size() const { return x.size(); }

    bool operator==(const MacField&) const = default;
};

}  // namespace slosh::physics
