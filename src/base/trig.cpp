// These functions use only exactly rounded operations, so they give the same bits everywhere, unlike the
// system's. The angle is reduced to [-pi/4, pi/4] as in Cody and Waite, "Software Manual for the Elementary
// Functions", 1980, and a Taylor series is then summed by Horner's rule.

#include "slosh/base/trig.h"

#include <cmath>
#include <limits>

namespace slosh {
inline namespace base {
namespace {

// Sums the Taylor series of cos x (`first_factor` 1) or of sin x / x (`first_factor` 2). The result is
// accurate to the last bits for x from -pi/4 to pi/4.
template <int first_factor>
double taylor_series(double x) {
    double sum = 1;
    for (int n = first_factor + 14; n >= first_factor; n -= 2)
        sum = 1 - sum * (x * x * (1.0 / (n * (n + 1))));
    return sum;
}

// Returns atan x for 0 <= x <= 1. The angle is halved twice, so that a short Taylor series is enough.
double small_arc_tangent(double x) {
    for (int i = 0; i < 2; ++i) x /= 1 + std::sqrt(1 + x * x);
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n - x * x * sum;
    return 4 * x * sum;
}

}  // namespace

SinCos sin_cos(double radians) {
    constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
    if (radians == 0) return {radians, 1};  // Box2D asks for this at every contact with a wall.
    if (!std::isfinite(radians)) return {not_a_number, not_a_number};
    if (std::abs(radians) > 1e9) radians = std::fmod(radians, 2 * pi);  // fmod is exact.

    // The angle is reduced by a multiple of pi/2, which is split into two parts. The high part has few
    // significant bits, so its multiples are exact.
    constexpr double quarter_high = 1.57079632673412561417;
    constexpr double quarter_low = 6.07710050650619224932e-11;
    const double quarters = std::floor(radians * (2 / pi) + 0.5);
    const double rest = (radians - quarters * quarter_high) - quarters * quarter_low;
    const double sin = rest * taylor_series<2>(rest);
    const double cos = taylor_series<1>(rest);
    switch (static_cast<unsigned>(static_cast<int>(quarters)) % 4U) {
        case 0: return {sin, cos};
        case 1: return {cos, -sin};
        case 2: return {-sin, -cos};
        default: return {-cos, sin};
    }
}

double arc_tangent(double y, double x) {
    const double rise = std::abs(y);
    const double run = std::abs(x);
    double angle = 0;
    if (rise == run) {
        angle = rise == 0 ? 0 : pi / 4;
    } else {
        angle = rise < run ? small_arc_tangent(rise / run) : pi / 2 - small_arc_tangent(run / rise);
    }
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

}  // namespace base
}  // namespace slosh
