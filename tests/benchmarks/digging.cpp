// This benchmark gives the cost of digging, as the time of a tick that digs over that of one that does not.

#include "scenes.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace slosh {
namespace {

// The spade winds through the sand at 2 m/s.
Vec2 spade_at(int tick) {
    return {4 + 3.6 * sin_cos(0.0083 * tick).sin, 2.2 + 1.7 * sin_cos(0.0117 * tick).sin};
}

// The first argument is the depth of the pool in centimetres, and the second how many seconds were dug
// before. Two simulations start from each state, so that only the digging differs.
void dig_beside_plain_tick(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const level::Level level = level_with(fmt::format(
        R"("size": [8, 6], "dig_radius": 0.1, "sand": [{{"rect": [-1, -1, 10, 5.5]}}], "pools": [{{"rect": [0, 4.5, 8, {}]}}])",
        0.01 * static_cast<double>(state.range(0))));
    sim::Simulation digging(level);
    sim::Simulation plain(level);
    const int first = static_cast<int>(state.range(1)) * physics::ticks_per_second;
    level::Dig earlier{{{4, 5}}};
    for (int tick = 0; tick <= first; ++tick) earlier.line.push_back(spade_at(tick));
    digging.tick({level::Tilt(0), {earlier}});

    std::array<Clock::duration, 2> times{};
    for (int tick = first; state.KeepRunning(); ++tick) {
        plain.restore(digging.snapshot());
        const Clock::time_point start = Clock::now();
        plain.tick({rocking(tick)});
        const Clock::time_point middle = Clock::now();
        digging.tick({rocking(tick), {level::Dig{{spade_at(tick), spade_at(tick + 1)}}}});
        times = {times[0] + (middle - start), times[1] + (Clock::now() - middle)};
    }
    const auto microseconds = [&](Clock::duration time) {
        return std::chrono::duration<double, std::micro>(time).count() /
               static_cast<double>(state.iterations());
    };
    state.SetLabel(fmt::format("{} particles, {} edges: {:.0f} us beside {:.0f} us, {:.2f} times",
                               digging.count(), digging.sand()->edges_near(level.board()).size(),
                               microseconds(times[1]), microseconds(times[0]),
                               microseconds(times[1]) / microseconds(times[0])));
}

BENCHMARK(dig_beside_plain_tick)
    ->ArgsProduct({{18, 53, 105}, {0, 15, 60}})
    ->Iterations(300)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace slosh
