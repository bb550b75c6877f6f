#include "slosh/sim/play.h"

namespace slosh::sim {

bool play_until(Simulation& simulation, const level::InputTrack& track, int last_tick,
                const TickObserver& observer, AfterEnd after_end) {
    while (simulation.ticks() < last_tick &&
           (after_end == AfterEnd::play_on || simulation.outcome() == level::Outcome::playing)) {
        const level::TickInput input = track.at(simulation.ticks());
        simulation.tick(input);
        if (observer && !observer(input)) return false;
    }
    return true;
}

}  // namespace slosh::sim
