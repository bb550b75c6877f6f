#pragma once

#include <cmath>
#include <cstring>

// These are 4-lane SIMD vectors, which every processor supports. They suit work whose data is too scattered
// for wider vectors. Each lane gets exactly the result that scalar code would give.

namespace slosh {
inline namespace base {

using Float4 = float __attribute__((vector_size(16)));
using Int4 = int __attribute__((vector_size(16)));  ///< A comparison gives -1 or 0 in each lane.

inline Float4 splat(float value) {
    return Float4{value, value, value, value};
}

inline Float4 load4(const float* first) {
    Float4 lanes;
    std::memcpy(&lanes, first, sizeof(lanes));
    return lanes;
}

inline void store4(Float4 lanes, float* first) {
    std::memcpy(first, &lanes, sizeof(lanes));
}

inline Float4 min(Float4 a, Float4 b) {
    return a < b ? a : b;
}

inline Float4 max(Float4 a, Float4 b) {
    return a > b ? a : b;
}

inline Float4 sqrt(Float4 v) {
    return Float4{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
}

/// Converts fractions from 0 to 1 to the range of a byte, and clamps others.
inline Int4 to_bytes(Float4 fractions) {
    return __builtin_convertvector(min(max(fractions, splat(0)), splat(1)) * 255 + 0.5f, Int4);
}

/// Combines all four lanes, and returns the result in every lane.
template <class Combine>
Float4 reduce(Float4 v, const Combine& combine) {
    v = combine(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
    return combine(v, __builtin_shufflevector(v, v, 1, 0, 3, 2));
}

inline float hmin(Float4 v) {
    return reduce(v, min)[0];
}

inline float hsum(Float4 v) {
    return reduce(v, [](Float4 a, Float4 b) { return a + b; })[0];
}

inline bool any_of(Int4 mask) {
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}

/// Keeps only the first true lane.
inline Int4 first_true_lane(Int4 mask) {
    const Int4 none{};
    const Int4 before = __builtin_shufflevector(mask, none, 4, 0, 1, 2);
    return mask & ~(before | __builtin_shufflevector(mask | before, none, 4, 4, 0, 1));
}

/// Returns the value of `v` in the only true lane of the mask.
inline float select(Int4 lane, Float4 v) {
    return hsum(lane != 0 ? v : 0);
}

}  // namespace base
}  // namespace slosh
