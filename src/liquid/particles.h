#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/stuff.h"
#include "slosh/core/vec.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace slosh {

/// The largest number of floats in any SIMD vector that the kernels use.
inline constexpr int widest_vector = 16;

/// An aligned array with padding, so that a SIMD load may run past either end.
template <class T>
class Column {
public:
    static constexpr int margin = 3 * widest_vector;

    /// Keeps the contents, and fills the padding.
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

/// The key by which particles are sorted: first by row, which is one support radius high, then by column.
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

/// A half-open range of consecutive particles.
struct Range {
    int begin = 0;
    int end = 0;
};

/// Works like std::partition_point, but uses exponential search, which is fast when the answer is near the
/// start.
template <class Iterator, class Before>
Iterator gallop(Iterator first, Iterator last, const Before& before) {
    std::ptrdiff_t stride = 1;
    for (; stride < last - first && before(first[stride - 1]); stride *= 2) first += stride;
    return std::partition_point(first, first + std::min(stride, last - first), before);
}

/// The bits of a particle's tag.
struct Tag {
    static constexpr std::uint32_t trapped = 1;   ///< The particle is inside a body, and has no way out yet.
    static constexpr std::uint32_t border = 2;    ///< The particle is a fixed copy of a sleeping one.
    static constexpr std::uint32_t watching = 4;  ///< A border particle whose neighbours are all present.

    // The remaining bits hold a number. For a border particle, it is the index of the sleeping particle. For
    // any other, it counts the consecutive checks that found the particle calm.
    static constexpr unsigned number_shift = 3;
    static int sleeper_of(std::uint32_t tag) { return static_cast<int>(tag >> number_shift); }
    static int calm_of(std::uint32_t tag) { return static_cast<int>(tag >> number_shift); }
    static std::uint32_t with_calm(std::uint32_t tag, std::uint32_t calm) {
        return (tag & trapped) | calm << number_shift;
    }
    static std::uint32_t for_border(std::uint32_t sleeper, bool watches) {
        return border | (watches ? watching : 0) | sleeper << number_shift;
    }
};

/// The particles as a structure of arrays, in solver units. Every position is on the board.
struct Particles {
    int count = 0;
    Column<float> x, y, vx, vy;
    Column<float> memory;  ///< The pressure after a low-pass filter.
    Column<std::uint32_t> tag;
    Column<int> key;

    bool mixed;                   ///< If this is false, every particle is clear water.
    Column<std::uint32_t> stuff;  ///< This is empty unless `mixed` is true.

    explicit Particles(bool is_mixed) : mixed(is_mixed) { resize(0); }

    /// Fills the padding with particles that are too far away to have any effect.
    void resize(int new_count);

    Vec2 position(int i) const { return {x[i], y[i]}; }
    Vec2 velocity(int i) const { return {vx[i], vy[i]}; }
    Stuff stuff_of(int i) const { return {mixed ? stuff[i] : 0}; }
    void set(int i, Vec2 position, Vec2 velocity);
    void set_still(int i, Vec2 position, float its_memory, std::uint32_t its_tag, Stuff its_stuff);

    /// Restarts the particle's wait for sleep.
    void rouse(int i) { tag[i] = Tag::with_calm(tag[i], 0); }

    /// Copies the particles of `from`, in the given order, to the indices from `first` on. It does not copy
    /// the keys, because the sort writes those.
    void gather(int first, const Particles& from, std::span<const int> order);

    /// Removes particles and keeps the order of the rest. The indices must be ascending.
    void remove(std::span<const int> indices);

    /// Returns the first particle of a sorted range whose key is at least `min_key`. The search is
    /// branchless.
    int first_from(int least_key, Range range) const {
        const int* first = key.data() + range.begin;
        int left = range.end - range.begin;
        for (; left > 1; left -= left / 2) first += first[left / 2 - 1] < least_key ? left / 2 : 0;
        return static_cast<int>(first - key.data()) + (left == 1 && *first < least_key ? 1 : 0);
    }

    /// Calls `visit(i)`, in ascending order, for the particles of a sorted range whose cells touch the box.
    template <class Visit>
    void for_each_near(const Box& box, Range range, const Visit& visit) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);
};

template <class Visit>
void Particles::for_each_near(const Box& box, Range range, const Visit& visit) const {
    if (range.begin == range.end) return;
    constexpr float widest = static_cast<float>(CellKey::next_row - 1) / CellKey::columns_per_reach;
    const Box within = box.within({{0, static_cast<float>(CellKey::row(key[range.begin]))},
                                   {widest, static_cast<float>(CellKey::row(key[range.end - 1]) + 1)}});
    if (within.empty()) return;
    const int last = CellKey::of(within.high);
    const int columns = CellKey::column(last) - CellKey::column(CellKey::of(within.low));
    int i = range.begin;
    for (int start = CellKey::of(within.low); start <= last; start += CellKey::next_row) {
        i = first_from(start, {i, range.end});
        for (; i < range.end && key[i] <= start + columns; ++i) visit(i);
    }
}

}  // namespace slosh
