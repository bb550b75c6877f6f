// These benchmarks compare the contour tracer with a tick of the same particles, and with sampling every
// pixel.

#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/surface/contour/metaballs.h"
#include "slosh/surface/contour/silhouette.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace slosh {
namespace {

constexpr Vec2 full_hd{1920, 1080};

// The balls cover about a quarter of the screen. The tolerance is four pixels.
void trace_balls(benchmark::State& state) {
    const auto count = static_cast<float>(state.range(0));
    const float radius = std::sqrt(full_hd.x * full_hd.y / (24 * count));
    Rng rng(1);
    std::vector<surface::Metaball> balls(state.range(0));
    for (surface::Metaball& ball : balls)
        ball = {Vec2{rng.uniform(0, 1), rng.uniform(0, 1)} * full_hd / radius, rng.uniform(0.5f, 2)};
    surface::TraceResult tracing;
    while (state.KeepRunning()) tracing = surface::trace(surface::Metaballs(balls, 3), {1, 4 / radius});
    state.SetLabel(fmt::format("{} loops, {} evaluations, {:.0f} times fewer than pixels",
                               tracing.outline.size(), tracing.evaluations,
                               full_hd.x * full_hd.y / static_cast<float>(tracing.evaluations)));
}

// Every tick of ten seconds is traced. The argument is how hard the tank is rocked, in percent.
void trace_beside_tick(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    sim::Simulation simulation(level_with(R"("size": [8, 6], "pools": [{"rect": [0, 0, 3.75, 1.875]}],
        "walls": [{"circle": [5, 0.9, 0.3]}, {"line": [[6.3, 0], [6.6, 0.8]], "width": 0.15}])"));
    const float spacing = simulation.level().spacing;
    Clock::duration ticking{};
    Clock::duration tracing{};
    double evaluations = 0;
    double loops = 0;
    while (state.KeepRunning()) {
        const Clock::time_point start = Clock::now();
        simulation.tick({rocking(simulation.ticks()) * (static_cast<double>(state.range(0)) / 100)});
        const Clock::time_point ticked = Clock::now();
        std::vector<Vec2> places;
        for (const physics::Particle& particle : simulation.liquid().particles())
            places.push_back(particle.position);
        const surface::TraceResult traced = surface::silhouette_of(places, spacing);
        ticking += ticked - start;
        tracing += Clock::now() - ticked;
        evaluations += traced.evaluations;
        loops += static_cast<double>(traced.outline.size());
    }
    state.SetLabel(
        fmt::format("{} particles, {:.0f} loops, {:.0f} evaluations; tracing takes {:.2f} of a tick",
                    simulation.liquid().count(), loops / simulation.ticks(), evaluations / simulation.ticks(),
                    std::chrono::duration<double>(tracing) / ticking));
}

BENCHMARK(trace_balls)->Unit(benchmark::kMicrosecond)->Arg(5)->Arg(50)->Arg(500);
BENCHMARK(trace_beside_tick)->Unit(benchmark::kMicrosecond)->Arg(10)->Arg(100)->Iterations(600);

}  // namespace
}  // namespace slosh
