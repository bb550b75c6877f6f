#pragma once

#include "slosh/render/outlook.h"

#include <vector>

namespace slosh {

/// Finds how many rays a frame of the 3D view can afford. It gives up sharpness to hold 60 frames a second,
/// and once the picture is rough it settles for 30.
class Pacer {
public:
    /// For each frame that cast rays.
    void watch(double frame_seconds);

    int rays() const;
    Quality quality() const;

    /// Whether even the least is too much to play with.
    bool is_hopeless() const;

private:
    void judge(double frame_seconds, double watched);

    int rung_ = 4;
    int too_high_ = 0;            ///< The last rung that was.
    std::vector<double> frames_;  ///< Since the last judgement.
    double at_ease_ = 0;          ///< These three are in seconds.
    double patience_ =
        0;  ///< Before it tries that again. A screen hides any time to spare, so it has to try.
    double crawling_ = 0;
};

}  // namespace slosh
