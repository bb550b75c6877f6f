#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>
#include <limits>

namespace slosh {
inline namespace base {

using Vec2 = glm::vec2;
using DVec2 = glm::dvec2;

template <class T>
constexpr T square(T value) {
    return value * value;
}

/// Returns max(0, value) without a branch that could be mispredicted.
inline float positive_part(float value) {
    return 0.5f * (value + std::abs(value));
}

template <class T>
constexpr T cross(glm::vec<2, T> a, glm::vec<2, T> b) {
    return a.x * b.y - a.y * b.x;
}

/// Returns `v` rotated by 90 degrees anticlockwise.
template <class T>
constexpr glm::vec<2, T> perp(glm::vec<2, T> v) {
    return {-v.y, v.x};
}

/// Returns `v`, shortened to `max_length` if it is longer.
inline Vec2 clamp_length(Vec2 v, float max_length) {
    const float size = glm::length(v);
    return size > max_length ? v * (max_length / size) : v;
}

/// Rounds to a number of decimal places. The result is never -0.
template <class T>
T rounded(T value, int decimals) {
    double scale = 1;
    for (int i = 0; i < decimals; ++i) scale *= 10;
    return glm::round(value * scale) / scale + 0.0;
}

/// An axis-aligned bounding box. It starts empty, and grows to contain each point that is added.
struct Aabb {
    Vec2 low{std::numeric_limits<float>::max()};
    Vec2 high{std::numeric_limits<float>::lowest()};

    bool empty() const { return low.x > high.x || low.y > high.y; }
    Vec2 size() const { return high - low; }
    Vec2 centre() const { return 0.5f * (low + high); }
    Aabb expanded(float margin) const { return {low - margin, high + margin}; }
    Aabb scaled(float factor) const { return empty() ? Aabb() : Aabb{low * factor, high * factor}; }
    Aabb intersection(const Aabb& other) const {
        return {glm::max(low, other.low), glm::min(high, other.high)};
    }
    bool overlaps(const Aabb& other) const { return !intersection(other).empty(); }
    bool contains(Vec2 p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    bool contains(const Aabb& other) const { return contains(other.low) && contains(other.high); }

    void add(Vec2 p) {
        low = glm::min(low, p);
        high = glm::max(high, p);
    }
    void add(const Aabb& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
};

struct Segment {
    Vec2 from;
    Vec2 to;

    Aabb bounds() const { return {glm::min(from, to), glm::max(from, to)}; }

    /// Returns whether each has an end on both sides of the other. A point on a line counts as on its right.
    bool crosses(const Segment& other) const { return separates(other) && other.separates(*this); }

    bool operator==(const Segment&) const = default;

private:
    bool separates(const Segment& other) const {
        return (cross(to - from, other.from - from) > 0) != (cross(to - from, other.to - from) > 0);
    }
};

}  // namespace base
}  // namespace slosh
