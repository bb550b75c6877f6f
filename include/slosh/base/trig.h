#pragma once

// These functions use only exactly rounded operations, so they give the same bits everywhere. Each system's
// libm rounds differently.

namespace slosh {
inline namespace base {

inline constexpr double pi = 3.14159265358979323846;

constexpr double to_radians(double degrees) {
    return degrees * (pi / 180);
}

constexpr double to_degrees(double radians) {
    return radians * (180 / pi);
}

struct SinCos {
    double sin;
    double cos;
};

SinCos sin_cos(double radians);

/// Returns the angle of (x, y), from -pi to pi, like atan2.
double arc_tangent(double y, double x);

}  // namespace base
}  // namespace slosh
