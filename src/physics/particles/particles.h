#pragma once

#include "slosh/base/bytes.h"
#include "slosh/base/vec.h"
#include "slosh/physics/common/particle_material.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace slosh::physics {

/// The largest number of floats in any SIMD vector that the kernels use.
inline constexpr int max_vector_width = 16;

/// An aligned array with padding, so that a SIMD load may run past either end.
template <class T>
class PaddedArray {
public:
    static constexpr int padding = 3 * max_vector_width;

    /// Keeps the contents, and fills the padding.
    void resize(int count, T before = {}, T after = {}) {
        lines_.resize((count + 2 * padding) / max_vector_width + 1);
        std::fill_n(data() - padding, padding, before);
        std::fill_n(data() + count, padding, after);
    }

    T* data() { return reinterpret_cast<T*>(lines_.data()) + padding; }
    const T* data() const { return reinterpret_cast<const T*>(lines_.data()) + padding; }
    T& operator[](int i) { return data()[i]; }
    const T& operator[](int i) const { return data()[i]; }

private:
    struct alignas(64) CacheLine {
        T values[max_vector_width];
    };
    std::vector<CacheLine> lines_;
};

/// The key by which particles are sorted: first by row, which is one support radius high, then by column.
struct CellKey {
    static constexpr int columns_per_radius = 8;
    static constexpr int row_shift = 16;
    static constexpr int row_stride = 1 << row_shift;
    static constexpr int first = std::numeric_limits<int>::min();
    static constexpr int last = std::numeric_limits<int>::max();

    static int of(Vec2 point) {
        return static_cast<int>(point.y) * row_stride + static_cast<int>(point.x * columns_per_radius);
    }
    static int row(int key) { return key >> row_shift; }
    static int column(int key) { return key & (row_stride - 1); }
};

/// A half-open range of consecutive particles.
struct Range {
    int begin = 0;
    int end = 0;
};

/// Works like std::partition_point, but uses exponential search, which is fast when the answer is near the
/// start.
template <class Iterator, class Before>
Iterator exponential_search(Iterator first, Iterator last, const Before& before) {
    std::ptrdiff_t stride = 1;
    for (; stride < last - first && before(first[stride - 1]); stride *= 2) first += stride;
    return std::partition_point(first, first + std::min(stride, last - first), before);
}

/// The bits of a particle's tag.
struct Tag {
    static constexpr std::uint32_t trapped = 1;   ///< The particle is inside a body, and has no way out yet.
    static constexpr std::uint32_t border = 2;    ///< The particle is a fixed copy of a sleeping one.
    static constexpr std::uint32_t watching = 4;  ///< A border particle whose neighbours are all present.
    static constexpr std::uint32_t chilled =
        8;  ///< It is due to turn to stone, and waits for something to hold it.

    // The remaining bits hold a number. For a border particle, it is the index of the sleeping particle. For
    // any other, it counts the consecutive checks that found the particle calm.
    static constexpr unsigned number_shift = 4;
    static int sleeping_index_of(std::uint32_t tag) { return static_cast<int>(tag >> number_shift); }
    static int calm_checks_of(std::uint32_t tag) { return static_cast<int>(tag >> number_shift); }
    static std::uint32_t with_calm_checks(std::uint32_t tag, std::uint32_t calm_checks) {
        return (tag & (trapped | chilled)) | calm_checks << number_shift;
    }
    static std::uint32_t for_border(std::uint32_t sleeping_index, bool watches) {
        return border | (watches ? watching : 0) | sleeping_index << number_shift;
    }
};

/// The particles as a structure of arrays, in solver units. Every position is on the board.
struct Particles {
    int count = 0;
    PaddedArray<float> x, y, vx, vy;
    PaddedArray<float> filtered_pressure;  ///< The pressure after a low-pass filter.
    PaddedArray<std::uint32_t> tag;
    PaddedArray<int> key;

    bool mixed;                           ///< If this is false, every particle is clear water.
    PaddedArray<std::uint32_t> material;  ///< This is empty unless `mixed` is true.

    /// An acceleration that is found anew for each tick, and is not saved. It is valid only while
    /// `has_field` is true.
    PaddedArray<float> field_x, field_y;
    bool has_field = false;

    explicit Particles(bool is_mixed) : mixed(is_mixed) { resize(0); }

    /// Fills the padding with particles that are too far away to have any effect.
    void resize(int new_count);

    Vec2 position(int i) const { return {x[i], y[i]}; }
    Vec2 velocity(int i) const { return {vx[i], vy[i]}; }
    ParticleMaterial material_of(int i) const { return {mixed ? material[i] : 0}; }
    void set(int i, Vec2 position, Vec2 velocity);
    void set_at_rest(int i, Vec2 position, float new_pressure, std::uint32_t new_tag,
                     ParticleMaterial new_material);

    /// Restarts the particle's wait for sleep.
    void keep_awake(int i) { tag[i] = Tag::with_calm_checks(tag[i], 0); }

    /// Copies the particles of `from`, in the given order, to the indices from `first` on. It does not copy
    /// the keys, because the sort writes those.
    void gather(int first, const Particles& from, std::span<const int> order);

    /// Removes particles and keeps the order of the rest. The indices must be ascending.
    void remove(std::span<const int> indices);

    /// Returns the first particle of a sorted range whose key is at least `min_key`. The search is
    /// branchless.
    int lower_bound(int min_key, Range range) const {
        const int* first = key.data() + range.begin;
        int remaining = range.end - range.begin;
        for (; remaining > 1; remaining -= remaining / 2)
            first += first[remaining / 2 - 1] < min_key ? remaining / 2 : 0;
        return static_cast<int>(first - key.data()) + (remaining == 1 && *first < min_key ? 1 : 0);
    }

    /// Calls `visit(i)`, in ascending order, for the particles of a sorted range whose cells touch the box.
    template <class Visit>
    void for_each_near(const Aabb& box, Range range, const Visit& visit) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);
};

template <class Visit>
void Particles::for_each_near(const Aabb& box, Range range, const Visit& visit) const {
    if (range.begin == range.end) return;
    constexpr float max_x = static_cast<float>(CellKey::row_stride - 1) / CellKey::columns_per_radius;
    const Aabb clipped =
        box.intersection({{0, static_cast<float>(CellKey::row(key[range.begin]))},
                          {max_x, static_cast<float>(CellKey::row(key[range.end - 1]) + 1)}});
    if (clipped.empty()) return;
    const int last = CellKey::of(clipped.high);
    const int columns = CellKey::column(last) - CellKey::column(CellKey::of(clipped.low));
    int i = range.begin;
    for (int start = CellKey::of(clipped.low); start <= last; start += CellKey::row_stride) {
        i = lower_bound(start, {i, range.end});
        for (; i < range.end && key[i] <= start + columns; ++i) visit(i);
    }
}

}  // namespace slosh::physics
