#pragma once

#include "slosh/render/moment.h"

namespace slosh {

/// Makes the moments that lie between two ticks.
class Tween {
public:
    /// For just before each tick, and after any jump.
    void remember(const Simulation& simulation, Tilt tilt);

    /// `blend` goes from 0, at what was remembered, to 1.
    void blend(const Simulation& simulation, Tilt tilt, double blend);

    void look_through(Lens lens) { moment_.lens = lens; }
    const Moment& moment() const { return moment_; }

private:
    Tilt tilt_before_{0};
    std::vector<Motion> bodies_before_;
    Moment moment_;
};

}  // namespace slosh
