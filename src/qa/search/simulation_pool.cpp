#include "qa/search/simulation_pool.h"

#include "slosh/base/thread_pool.h"

#include <algorithm>

namespace slosh::qa {

SimulationPool::SimulationPool(level::Level level, int threads)
    : level_(std::move(level)), simulations_(std::max(threads, 1)) {
    simulations_.front() = std::make_unique<sim::Simulation>(level_);
    start_snapshot_ = first().snapshot();
}

void SimulationPool::run(std::size_t count, const std::function<void(std::size_t, sim::Simulation&)>& work,
                         const std::function<void(std::size_t)>& report) {
    const auto on_own_simulation = [&](std::size_t job, int thread) {
        std::unique_ptr<sim::Simulation>& simulation = simulations_[thread];
        if (!simulation) simulation = std::make_unique<sim::Simulation>(level_);
        work(job, *simulation);
    };
    ThreadPool::run_jobs(count, threads(), on_own_simulation, report);
}

bool play_unless_stopped(const std::function<bool()>& stop, sim::Simulation& simulation,
                         const level::InputTrack& track, int last_tick) {
    return !stop() &&
           sim::play_until(simulation, track, last_tick, [&](const level::TickInput&) { return !stop(); });
}

}  // namespace slosh::qa
