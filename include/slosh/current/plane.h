#pragma once

#include "slosh/core/four.h"
#include "slosh/core/vec.h"

#include <algorithm>
#include <span>
#include <vector>

namespace slosh {

using Cells = glm::ivec2;

/// Returns the size of a grid with its border cells, and with each row padded to a multiple of four.
inline Cells extent_of(Cells size) {
    return {(size.x + 5) / 4 * 4, size.y + 2};
}

/// A 2D array with a value for each cell, and for a border of solid cells around them. The inner cells start
/// at (1, 1), and cell centres have integer coordinates. The memory layout is the same as a texture's.
template <class T>
class Plane {
public:
    explicit Plane(Cells size = Cells(0))
        : size_(size),
          stride_(extent_of(size).x),
          values_(static_cast<std::size_t>(stride_) * (size.y + 2) + 2 * margin) {}

    Cells size() const { return size_; }
    Cells extent() const { return extent_of(size_); }
    int stride() const { return stride_; }
    int index(Cells cell) const { return cell.y * stride_ + cell.x; }
    Cells cell(int index) const { return {index % stride_, index / stride_}; }

    /// These give the index range of the inner rows, with their border cells. Both are multiples of four.
    int begin() const { return stride_; }
    int end() const { return stride_ * (size_.y + 1); }

    T& operator[](int i) { return values_[i + static_cast<std::ptrdiff_t>(margin)]; }
    const T& operator[](int i) const { return values_[i + static_cast<std::ptrdiff_t>(margin)]; }
    T& operator[](Cells at) { return (*this)[index(at)]; }
    const T& operator[](Cells at) const { return (*this)[index(at)]; }

    // These read and write four consecutive values of a grid of floats.
    Four four(int i) const { return four_at(&(*this)[i]); }
    void set_four(int i, Four four) { std::memcpy(&(*this)[i], &four, sizeof(four)); }

    std::span<T> all() { return std::span(values_).subspan(margin, values_.size() - 2 * margin); }
    std::span<const T> all() const { return std::span(values_).subspan(margin, values_.size() - 2 * margin); }
    void clear() { std::fill(values_.begin(), values_.end(), T{}); }

    bool operator==(const Plane&) const = default;

private:
    static constexpr std::size_t margin = 4;  ///< It lets a 4-lane load run past either end.

    Cells size_;
    int stride_;
    std::vector<T> values_;
};

/// A field on a staggered (MAC) grid. Each cell stores the values on its west and south faces, which lie
/// between it and the previous cell on each axis.
struct Faces {
    Plane<float> x;
    Plane<float> y;

    explicit Faces(Cells size = Cells(0)) : x(size), y(size) {}

    Plane<float>& operator[](int axis) { return axis == 0 ? x : y; }
    const Plane<float>& operator[](int axis) const { return axis == 0 ? x : y; }

    /// Returns the index offset from a cell to the next one on this axis.
    int step(int axis) const { return axis == 0 ? 1 : x.stride(); }
    Cells size() const { return x.size(); }

    bool operator==(const Faces&) const = default;
};

}  // namespace slosh
