#pragma once

#include "slosh/render/outlook.h"

#include <vector>

namespace slosh {

/// Chooses how many rays a frame of the 3D view can afford. It lowers the resolution to hold 60 frames per
/// second, and accepts 30 once the picture is coarse.
class Pacer {
public:
    /// Call this for each frame that cast rays.
    void watch(double frame_seconds);

    int rays() const;
    Quality quality() const;

    /// Returns whether the game is unplayable even at the lowest resolution.
    bool is_hopeless() const;

private:
    void judge(double frame_seconds, double watched);

    int rung_ = 4;
    int too_high_ = 0;            ///< The last level that was too slow.
    std::vector<double> frames_;  ///< The frame times since the last adjustment.
    double at_ease_ = 0;          ///< How long the frames have been fast enough, in seconds.
    /// The seconds to wait before trying the failed level again. Vsync hides any spare time, so trying is the
    /// only way to find out.
    double patience_ = 0;
    double crawling_ = 0;
};

}  // namespace slosh
