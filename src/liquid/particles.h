#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/vec.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace slosh {

/// The most floats in any vector that the kernels use.
inline constexpr int widest_vector = 16;

/// An aligned array with margins, so that a vector may be loaded across either end.
template <class T>
class Column {
public:
    static constexpr int margin = 3 * widest_vector;

    /// Keeps the contents, and fills the margins.
    void resize(int count, T before = {}, T after = {}) {
        lines_.resize((count + 2 * margin) / widest_vector + 1);
        std::fill_n(data() - margin, margin, before);
        std::fill_n(data() + count, margin, after);
    }

    T* data() { return reinterpret_cast<T*>(lines_.data()) + margin; }
    const T* data() const { return reinterpret_cast<const T*>(lines_.data()) + margin; }
    T& operator[](int i) { return data()[i]; }
    const T& operator[](int i) const { return data()[i]; }

private:
    struct alignas(64) Line {
        T values[widest_vector];
    };
    std::vector<Line> lines_;
};

/// Particles are sorted by row, which is one reach high, and then by column.
struct CellKey {
    static constexpr int columns_per_reach = 8;
    static constexpr int row_shift = 16;
    static constexpr int next_row = 1 << row_shift;
    static constexpr int first = std::numeric_limits<int>::min();
    static constexpr int last = std::numeric_limits<int>::max();

    static int of(Vec2 point) {
        return static_cast<int>(point.y) * next_row + static_cast<int>(point.x * columns_per_reach);
    }
    static int row(int key) { return key >> row_shift; }
    static int column(int key) { return key & (next_row - 1); }
};

/// Consecutive particles.
struct Range {
    int begin = 0;
    int end = 0;
};

/// The bits of a particle's tag.
struct Tag {
    static constexpr std::uint32_t trapped = 1;  ///< Inside a body, and waiting for a way out.
};

/// One array for each property, in the solver's units. Every position is on the board.
struct Particles {
    int count = 0;
    Column<float> x, y, vx, vy;
    Column<float> memory;  ///< Of recent pressure.
    Column<std::uint32_t> tag;
    Column<int> key;

    Particles() { resize(0); }

    /// The margins get particles too far away to matter.
    void resize(int new_count);

    Vec2 position(int i) const { return {x[i], y[i]}; }
    Vec2 velocity(int i) const { return {vx[i], vy[i]}; }
    void set(int i, Vec2 position, Vec2 velocity);

    /// Calls `visit(mine, theirs)` with each pair of columns.
    template <class Other, class Visit>
    void zip(Other& other, const Visit& visit) {
        visit(x, other.x), visit(y, other.y), visit(vx, other.vx), visit(vy, other.vy);
        visit(memory, other.memory), visit(tag, other.tag), visit(key, other.key);
    }

    /// Keeps the order of the rest. The indices must rise.
    void remove(std::span<const int> indices);

    /// Calls `visit(i)`, in rising order, for the particles of a sorted range whose cells touch the box.
    template <class Visit>
    void for_each_near(const Box& box, Range range, const Visit& visit) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);
};

template <class Visit>
void Particles::for_each_near(const Box& box, Range range, const Visit& visit) const {
    if (range.begin == range.end) return;
    constexpr float widest = static_cast<float>(CellKey::next_row - 1) / CellKey::columns_per_reach;
    const Box within =
        box.within({Vec2(0), {widest, static_cast<float>(CellKey::row(key[range.end - 1]) + 1)}});
    if (within.empty()) return;
    const int last = CellKey::of(within.high);
    const int columns = CellKey::column(last) - CellKey::column(CellKey::of(within.low));
    int i = range.begin;
    for (int start = CellKey::of(within.low); start <= last; start += CellKey::next_row) {
        i = static_cast<int>(std::lower_bound(key.data() + i, key.data() + range.end, start) - key.data());
        for (; i < range.end && key[i] <= start + columns; ++i) visit(i);
    }
}

}  // namespace slosh
