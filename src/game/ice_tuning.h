#pragma once

namespace slosh {

struct IceTuning {
    float density = 0.8f;    ///< Of its liquid's. At the true 0.92 the particles grip it, and it hangs.
    float friction = 0.02f;  ///< It slides from about one degree.
    float bounce = 0.05f;

    float slush = 2.5f;  ///< 1/s. A freezer brakes liquid, or a wave would take ten seconds to die.
    int ticks_between_looks = 10;
    float resting_speed = 4;        ///< Spacings a second, as the root of a puddle's mean square.
    float resting_drift = 0.4f;     ///< Spacings, of its centre, from one look to the next.
    float resting_change = 0.015f;  ///< Of its particles, likewise. So a mould does not set while it fills.

    float skin = 0.6f;  ///< Spacings. What lies this near outside a new block is part of it.

    int ticks_between_thaws = 5;
    float thaw_depth = 1.3f;  ///< Spacings. Under 1, a thaw could miss the outermost row.
    float hot_reach = 2.2f;   ///< Spacings, from a hot particle to a grain.
};

inline constexpr IceTuning ice_tuning;

}  // namespace slosh
