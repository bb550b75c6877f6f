#pragma once

#include <cstddef>

namespace slosh::sim {

/// The constants for freezing and melting.
struct IceTuning {
    // These control the shape of a block. Lengths are in spacings.
    float metaball_radius = 1.45f;
    double threshold = 0.62;  ///< With this value, a shrunk block has about the area of its liquid.
    double min_hole_size = 1;
    float clearance = 0.3f;
    float simplify_tolerance = 0.18f;  ///< With much less, each particle of a resting surface makes a facet.
    double min_area = 16;
    double min_thickness = 1.4;  ///< The mean thickness. A film of one layer stays liquid.
    std::size_t max_corners = 2'000;

    /// Relative to its liquid. At the true 0.92, a block would rise too slowly to play with.
    float density = 0.8f;
    float friction = 0.02f;  ///< A block slides from a tilt of about one degree.
    float bounce = 0.05f;

    int ticks_between_freeze_checks = 10;
    float max_rest_speed = 5.5f;  ///< The limit on a puddle's r.m.s. speed, in spacings per second.
    float max_rest_drift = 0.6f;  ///< How far a puddle's centre may move between checks, in spacings.
    /// The fraction by which a puddle's particle count may change between checks. It keeps a mould from
    /// freezing while it fills.
    float max_rest_count_change = 0.015f;

    float capture_distance =
        0.6f;  ///< In spacings. Particles this close outside a new block become part of it.

    int ticks_between_melts = 8;
    float melt_depth = 1.3f;  ///< In spacings. Below 1, melting could miss the outermost row.
    float hot_radius = 2.2f;  ///< A hot particle melts ice within this distance, in spacings.
};

inline constexpr IceTuning ice_tuning;

}  // namespace slosh::sim
