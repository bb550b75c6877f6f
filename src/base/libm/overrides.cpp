// Box2D calls these four libm functions, whose results differ between systems. These definitions have default
// visibility, so they replace the system's even when Box2D is a shared library.

#include "slosh/base/trig.h"

extern "C" {

[[gnu::visibility("default")]] float sinf(float radians) noexcept {
    return static_cast<float>(slosh::sin_cos(radians).sin);
}

[[gnu::visibility("default")]] float cosf(float radians) noexcept {
    return static_cast<float>(slosh::sin_cos(radians).cos);
}

[[gnu::visibility("default")]] void sincosf(float radians, float* sin, float* cos) noexcept {
    const slosh::SinCos both = slosh::sin_cos(radians);
    *sin = static_cast<float>(both.sin);
    *cos = static_cast<float>(both.cos);
}

[[gnu::visibility("default")]] float atan2f(float y, float x) noexcept {
    return static_cast<float>(slosh::arc_tangent(y, x));
}
}
