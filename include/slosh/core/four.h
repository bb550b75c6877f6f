#pragma once

#include <cmath>
#include <cstring>

// These are 4-lane SIMD vectors, which every processor supports. They suit work whose data is too scattered
// for wider vectors. Each lane gets exactly the result that scalar code would give.

namespace slosh {

using Four = float __attribute__((vector_size(16)));
using FourInts = int __attribute__((vector_size(16)));  ///< A comparison gives -1 or 0 in each lane.

inline Four spread(float value) {
    return Four{value, value, value, value};
}

inline Four four_at(const float* first) {
    Four four;
    std::memcpy(&four, first, sizeof(four));
    return four;
}

inline Four lesser(Four a, Four b) {
    return a < b ? a : b;
}

inline Four greater(Four a, Four b) {
    return a > b ? a : b;
}

inline Four root(Four v) {
    return Four{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
}

/// Combines all four lanes, and returns the result in every lane.
template <class Join>
Four across(Four v, const Join& join) {
    v = join(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
    return join(v, __builtin_shufflevector(v, v, 1, 0, 3, 2));
}

inline float least(Four v) {
    return across(v, lesser)[0];
}

inline float total(Four v) {
    return across(v, [](Four a, Four b) { return a + b; })[0];
}

/// Keeps only the first true lane.
inline FourInts first_of(FourInts mask) {
    const FourInts none{};
    const FourInts before = __builtin_shufflevector(mask, none, 4, 0, 1, 2);
    return mask & ~(before | __builtin_shufflevector(mask | before, none, 4, 4, 0, 1));
}

/// Returns the value of `v` in the only true lane of the mask.
inline float pick(FourInts lane, Four v) {
    return total(lane != 0 ? v : 0);
}

}  // namespace slosh
