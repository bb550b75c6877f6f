#pragma once

#include <cstddef>
#include <cstdint>

namespace slosh {
inline namespace base {

/// A seeded random number generator (SplitMix64). It is used because the standard library's distributions
/// give different results on different systems.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    float uniform(float low, float high) {
        return low + (high - low) * (static_cast<float>(next() >> 40U) * 0x1p-24f);
    }

    /// Returns an integer from 0 to `count - 1`.
    std::size_t index_below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

private:
    std::uint64_t state_;
};

}  // namespace base
}  // namespace slosh
