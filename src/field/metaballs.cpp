#include "slosh/field/metaballs.h"

#include "split_point.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float least_square = 1e-7f;  // The field is infinite at a ball's centre.

// Returns base^exponent to about seven digits, as exp2(exponent * log2(base)) with a polynomial for each.
// libm takes ten times as long.
Four power_of(Four base, float exponent) {
    constexpr int root_half = 0x3F3504F3;
    constexpr int one = 1 << 23;
    const auto bits = reinterpret_cast<FourInts>(base);
    const FourInts octave = (bits - root_half) >> 23;
    const auto rest = reinterpret_cast<Four>(bits - octave * one);
    const Four t = (rest - 1) / (rest + 1);
    const Four u = t * t;
    const Four logarithm = __builtin_convertvector(octave, Four) +
                           t * (2.88539008f + u * (0.96179669f + u * (0.57707802f + u * 0.43425594f)));

    const Four scaled = lesser(greater(logarithm * exponent, spread(-120)), spread(120));
    const FourInts whole = __builtin_convertvector(scaled + 127.5f, FourInts);
    const Four x = (scaled - __builtin_convertvector(whole - 127, Four)) * 0.69314718f;
    const Four series =
        1 + x * (1 + x * (0.5f + x * (1 / 6.0f + x * (1 / 24.0f + x * (0.00837f + x * 0.00139f)))));
    return series * reinterpret_cast<Four>(whole * one);
}

}  // namespace

Metaballs::Metaballs(std::span<const Metaball> balls, float gooiness)
    : balls_(balls.begin(), balls.end()), packs_((balls.size() + 3) / 4), gooiness_(gooiness) {
    for (std::size_t i = 0; i < 4 * packs_.size(); ++i) {
        const Metaball ball = i < balls.size() ? balls[i] : Metaball{balls.front().centre, 0};
        packs_[i / 4].x[i % 4] = ball.centre.x;
        packs_[i / 4].y[i % 4] = ball.centre.y;
        packs_[i / 4].strength[i % 4] = ball.strength;
    }
}

template <class Falloff>
Probe Metaballs::sum_at(DVec2 point, const Falloff& falloff) const {
    const SplitPoint from(point);
    Four value{};
    Four sag{};
    Four slope_x{};
    Four slope_y{};
    Four closeness{};
    for (const Pack& pack : packs_) {
        const Four x = from.x_to(pack.x);
        const Four y = from.y_to(pack.y);
        const Four inverse = 1 / greater(x * x + y * y, spread(least_square));
        const Four share = pack.strength * falloff(inverse);
        const Four pull = share * inverse;
        value += share;
        sag += pull;
        slope_x += pull * x;
        slope_y += pull * y;
        closeness = greater(closeness, inverse);
    }
    return {total(value), gooiness_ * Vec2(total(slope_x), total(slope_y)), gooiness_ / 2 * total(sag),
            1 / std::sqrt(across(closeness, greater)[0])};
}

Probe Metaballs::at(DVec2 point) const {
    if (gooiness_ == 2) return sum_at(point, [](Four inverse) { return inverse; });
    return sum_at(point, [&](Four inverse) { return power_of(inverse, gooiness_ / 2); });
}

double Metaballs::radius_of(const Metaball& ball, double threshold) const {
    return power_of(spread(static_cast<float>(ball.strength / threshold)), 1 / gooiness_)[0];
}

std::vector<DVec2> Metaballs::outposts(double threshold) const {
    struct Core {
        DVec2 centre;
        double radius;
    };
    std::vector<Core> cores;
    cores.reserve(balls_.size());
    for (const Metaball& ball : balls_) cores.push_back({ball.centre, 0.99 * radius_of(ball, threshold)});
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

}  // namespace slosh
