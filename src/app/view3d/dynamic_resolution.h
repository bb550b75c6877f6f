#pragma once

#include "slosh/render/view3d/view3d_params.h"

#include <vector>

namespace slosh::app {

/// Chooses how many rays a frame of the 3D view can afford. It lowers the resolution to hold 60 frames per
/// second, and accepts 30 once the picture is coarse.
class DynamicResolution {
public:
    /// Call this for each frame that cast rays.
    void add_frame(double frame_seconds);

    int rays() const;
    render::Quality quality() const;

    /// Returns whether the game is unplayable even at the lowest resolution.
    bool is_too_slow() const;

private:
    void adjust(double frame_seconds, double elapsed);

    int level_ = 4;
    int failed_level_ = 0;             ///< The last level that was too slow.
    std::vector<double> frame_times_;  ///< The frame times since the last adjustment.
    double seconds_fast_ = 0;          ///< How long the frames have been fast enough, in seconds.
    /// The seconds to wait before trying the failed level again. Vsync hides any spare time, so trying is the
    /// only way to find out.
    double retry_delay_ = 0;
    double seconds_too_slow_ = 0;
};

}  // namespace slosh::app
