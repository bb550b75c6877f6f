#include "slosh/sim/elements/rope_shape.h"

#include <algorithm>
#include <cmath>

namespace slosh::sim {
namespace {

bool lines_cross(std::span<const Vec2> a, std::span<const Vec2> b) {
    for (std::size_t i = 1; i < a.size(); ++i) {
        for (std::size_t j = 1; j < b.size(); ++j) {
            if (Segment{a[i - 1], a[i]}.crosses({b[j - 1], b[j]})) return true;
        }
    }
    return false;
}

}  // namespace

std::vector<Vec2> hanging_line(std::span<const Vec2> points, float length) {
    constexpr int segments = 12;
    float taut_length = 1e-3f;
    for (std::size_t i = 1; i < points.size(); ++i) taut_length += glm::distance(points[i - 1], points[i]);
    // A slack rope hangs as a parabola. Its length is about span * (1 + 8/3 * sag²), where sag is a fraction
    // of the span.
    const float sag = std::min(std::sqrt(0.375f * positive_part(length / taut_length - 1.002f)), 0.5f);
    std::vector<Vec2> line{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 span = points[i] - points[i - 1];
        for (int segment = 1; segment <= segments; ++segment) {
            const float fraction = static_cast<float>(segment) / segments;
            line.push_back(points[i - 1] + span * fraction +
                           perp(span) * ((span.x > 0 ? -4.0f : 4.0f) * sag * fraction * (1 - fraction)));
        }
    }
    return line;
}

bool crosses_rope(std::span<const Vec2> stroke, std::span<const Vec2> points, float length) {
    return lines_cross(stroke, points) || lines_cross(stroke, hanging_line(points, length));
}

}  // namespace slosh::sim
