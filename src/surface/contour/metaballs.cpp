#include "slosh/surface/contour/metaballs.h"

#include "surface/contour/split_point.h"

#include <algorithm>

namespace slosh::surface {
namespace {

constexpr float min_distance_squared = 1e-7f;  // The field is infinite at a ball's centre.

// Returns base^exponent to about seven digits, as exp2(exponent * log2(base)) with a polynomial for each.
// libm takes ten times as long.
Float4 fast_pow(Float4 base, float exponent) {
    constexpr int root_half = 0x3F3504F3;
    constexpr int one = 1 << 23;
    const auto bits = reinterpret_cast<Int4>(base);
    const Int4 binary_exponent = (bits - root_half) >> 23;
    const auto mantissa = reinterpret_cast<Float4>(bits - binary_exponent * one);
    const Float4 t = (mantissa - 1) / (mantissa + 1);
    const Float4 u = t * t;
    const Float4 logarithm = __builtin_convertvector(binary_exponent, Float4) +
                             t * (2.88539008f + u * (0.96179669f + u * (0.57707802f + u * 0.43425594f)));

    const Float4 scaled = min(max(logarithm * exponent, splat(-120)), splat(120));
    const Int4 whole = __builtin_convertvector(scaled + 127.5f, Int4);
    const Float4 x = (scaled - __builtin_convertvector(whole - 127, Float4)) * 0.69314718f;
    const Float4 series =
        1 + x * (1 + x * (0.5f + x * (1 / 6.0f + x * (1 / 24.0f + x * (0.00837f + x * 0.00139f)))));
    return series * reinterpret_cast<Float4>(whole * one);
}

}  // namespace

Metaballs::Metaballs(std::span<const Metaball> balls, float exponent)
    : balls_(balls.begin(), balls.end()), packs_((balls.size() + 3) / 4), exponent_(exponent) {
    for (std::size_t i = 0; i < 4 * packs_.size(); ++i) {
        const Metaball ball = i < balls.size() ? balls[i] : Metaball{balls.front().centre, 0};
        packs_[i / 4].x[i % 4] = ball.centre.x;
        packs_[i / 4].y[i % 4] = ball.centre.y;
        packs_[i / 4].strength[i % 4] = ball.strength;
    }
}

template <class Falloff>
Sample Metaballs::sum_at(DVec2 point, const Falloff& falloff) const {
    const SplitPoint from(point);
    Float4 value{};
    Float4 curvature{};
    Float4 gradient_x{};
    Float4 gradient_y{};
    Float4 max_inverse{};
    for (const Pack& pack : packs_) {
        const Float4 x = from.x_to(pack.x);
        const Float4 y = from.y_to(pack.y);
        const Float4 inverse = 1 / max(x * x + y * y, splat(min_distance_squared));
        const Float4 contribution = pack.strength * falloff(inverse);
        const Float4 weight = contribution * inverse;
        value += contribution;
        curvature += weight;
        gradient_x += weight * x;
        gradient_y += weight * y;
        max_inverse = max(max_inverse, inverse);
    }
    return {hsum(value), exponent_ * Vec2(hsum(gradient_x), hsum(gradient_y)),
            exponent_ / 2 * hsum(curvature), 1 / std::sqrt(reduce(max_inverse, max)[0])};
}

Sample Metaballs::at(DVec2 point) const {
    if (exponent_ == 2) return sum_at(point, [](Float4 inverse) { return inverse; });
    return sum_at(point, [&](Float4 inverse) { return fast_pow(inverse, exponent_ / 2); });
}

double Metaballs::isolated_radius(const Metaball& ball, double threshold) const {
    return fast_pow(splat(static_cast<float>(ball.strength / threshold)), 1 / exponent_)[0];
}

std::vector<DVec2> Metaballs::seed_points(double threshold) const {
    struct Core {
        DVec2 centre;
        double radius;
    };
    std::vector<Core> cores;
    cores.reserve(balls_.size());
    for (const Metaball& ball : balls_)
        cores.push_back({ball.centre, 0.99 * isolated_radius(ball, threshold)});
    std::stable_sort(cores.begin(), cores.end(), [](const Core& a, const Core& b) {
        return a.centre.x + a.radius < b.centre.x + b.radius;
    });
    std::vector<DVec2> points;
    for (auto core = cores.begin(); core != cores.end(); ++core) {
        const auto joined = [&](const Core& other) {
            return glm::distance(other.centre, core->centre) < other.radius + core->radius;
        };
        if (std::none_of(core + 1, cores.end(), joined))
            points.push_back(core->centre + DVec2(core->radius, 0));
    }
    return points;
}

}  // namespace slosh::surface
