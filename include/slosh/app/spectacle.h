#pragma once

#include "slosh/audio/ear.h"
#include "slosh/render/effects.h"

namespace slosh {

/// All that is seen and heard of one simulation, which it only reads. Each `tilt` is the one that led to the
/// simulation's present state.
class Spectacle {
public:
    Spectacle(const Simulation& simulation, Tilt tilt, Stopwatch* stopwatch = nullptr);
    Spectacle(const Spectacle&) = delete;
    Spectacle& operator=(const Spectacle&) = delete;

    // For after a tick, a step back, and any other change.
    void advance(const Simulation& simulation, Tilt tilt);
    void retreat(const Simulation& simulation, Tilt tilt);
    void jump(const Simulation& simulation, Tilt tilt);

    /// Makes the moment of a frame. `blend` goes from 0, at the state before the last, to 1. Given the tilt
    /// that is to come, the board leans towards it already, so that input shows at once.
    void blend(double blend, std::optional<Tilt> coming = std::nullopt);

    Moment& moment() { return moment_; }
    const Moment& moment() const { return moment_; }

    /// Those since they were last taken.
    Sounds take_sounds() { return std::exchange(sounds_, {}); }

private:
    struct Stance {
        Tilt tilt{0};
        std::vector<Pose> bodies;
    };

    void capture(const Simulation& simulation, Tilt tilt, int way);

    Stopwatch* stopwatch_;
    Churn churn_;
    Effects effects_;
    Ear ear_;
    Sounds sounds_;
    Moment moment_;
    Stance before_;
    Stance now_;
    int way_ = 0;  ///< The ticks from the one to the other.
};

}  // namespace slosh
