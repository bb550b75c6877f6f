#pragma once

#include <cstddef>

namespace slosh {

struct IceTuning {
    // The shape, in spacings.
    float ball_radius = 1.45f;
    double threshold = 0.62;  ///< Once loosened, a block has about the area of its liquid.
    double least_hole = 1;
    float clearance = 0.3f;
    float facet_error = 0.18f;  ///< Much less, and every particle of a resting surface makes a facet.
    double least_area = 16;
    double least_thickness = 1.4;  ///< On average. A film of one layer stays liquid.
    std::size_t most_corners = 2'000;

    float density = 0.8f;    ///< Of its liquid's. At the true 0.92 the particles grip it, and it hangs.
    float friction = 0.02f;  ///< It slides from about one degree.
    float bounce = 0.05f;

    float slush = 2.5f;  ///< 1/s. A freezer brakes liquid, or a wave would take ten seconds to die.
    int ticks_between_looks = 10;
    float resting_speed = 5.5f;     ///< Spacings a second, as the root of a puddle's mean square.
    float resting_drift = 0.6f;     ///< Spacings, of its centre, from one look to the next.
    float resting_change = 0.015f;  ///< Of its particles, likewise. So a mould does not set while it fills.

    float skin = 0.6f;  ///< Spacings. What lies this near outside a new block is part of it.

    int ticks_between_thaws = 8;
    float thaw_depth = 1.3f;  ///< Spacings. Under 1, a thaw could miss the outermost row.
    float hot_reach = 2.2f;   ///< Spacings, from a hot particle to a grain.
};

inline constexpr IceTuning ice_tuning;

}  // namespace slosh
