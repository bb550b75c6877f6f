#pragma once

#include "slosh/audio/ear.h"
#include "slosh/render/effects.h"

namespace slosh {

/// Produces the render state, the effects and the sounds of one simulation, which it only reads. Each `tilt`
/// parameter is the tilt that led to the simulation's current state.
class Spectacle {
public:
    Spectacle(const Simulation& simulation, Tilt tilt, Stopwatch* stopwatch = nullptr);
    Spectacle(const Spectacle&) = delete;
    Spectacle& operator=(const Spectacle&) = delete;

    // Call `advance` after a tick, `step_back` after rewinding one tick, and `jump` after any other change.
    void advance(const Simulation& simulation, Tilt tilt);
    void retreat(const Simulation& simulation, Tilt tilt);
    void jump(const Simulation& simulation, Tilt tilt);

    /// Interpolates the render state for a frame. `blend` goes from 0 at the previous state to 1 at the
    /// current one. If `next_tilt` is given, the board already leans towards it, so that input shows at once.
    void blend(double blend, std::optional<Tilt> coming = std::nullopt);

    Moment& moment() { return moment_; }
    const Moment& moment() const { return moment_; }

    /// Returns the sounds produced since the last call.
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
    int way_ = 0;  ///< The ticks from `previous_` to `current_`: 1, -1 or 0.
};

}  // namespace slosh
