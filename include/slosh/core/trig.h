#pragma once

// Trigonometry from + - * / alone, because each system's libm rounds in its own way.

namespace slosh {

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

/// The direction of (x, y), from -pi to pi.
double arc_tangent(double y, double x);

}  // namespace slosh
