#include "slosh/render/moment.h"

namespace slosh {

void Moment::capture(const Simulation& simulation, Tilt board_tilt) {
    particles.clear();
    simulation.liquid().list_active(particles);
    simulation.liquid().list_frozen(particles);
    lag = 0;
    bodies.clear();
    for (const Motion& motion : simulation.bodies().motions()) bodies.push_back(motion.pose);
    tilt = within_limits(simulation.level(), board_tilt);
    tally = simulation.rules().tally();
    winning = static_cast<float>(simulation.rules().ticks_met()) / Rules::ticks_to_win;
}

}  // namespace slosh
