#include "rig.h"

#include "slosh/core/jobs.h"

#include <algorithm>

namespace slosh {

Rig::Rig(Level level, int threads) : level_(std::move(level)), simulations_(std::max(threads, 1)) {
    simulations_.front() = std::make_unique<Simulation>(level_);
    start_ = first().snapshot();
}

void Rig::run(std::size_t count, const std::function<void(std::size_t, Simulation&)>& work,
              const std::function<void(std::size_t)>& report) {
    const auto on_own_simulation = [&](std::size_t job, int thread) {
        std::unique_ptr<Simulation>& simulation = simulations_[thread];
        if (!simulation) simulation = std::make_unique<Simulation>(level_);
        work(job, *simulation);
    };
    run_jobs(count, threads(), on_own_simulation, report);
}

bool play_unless(const std::function<bool()>& stop, Simulation& simulation, const Script& script,
                 int last_tick) {
    while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
        if (stop()) return false;
        simulation.tick(script.at(simulation.ticks()));
    }
    return true;
}

}  // namespace slosh
