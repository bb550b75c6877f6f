// Box2D calls these four. Defined in the program with default visibility, they take the place of the
// system's, in a shared Box2D too.

#include "slosh/core/trig.h"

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
