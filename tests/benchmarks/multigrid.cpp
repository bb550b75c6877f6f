// These benchmarks compare multigrid with 100 red-black sweeps on the same problem, starting from zero
// pressure.

#include "currents.h"
#include "gpu_current.h"
#include "slosh/app/campaign.h"
#include "slosh/app/window.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>

namespace slosh {
namespace {

// Returns the pressure problem of a jet that has just been switched on, among `walls` thin walls.
Current jet_problem(Cells size, int walls) {
    Current current(size);
    current.set_walls(thin_walls(size, walls, 1));
    current.set_fixtures(upward_jet(size, 0.5f * static_cast<float>(size.y)));
    current.stir({});
    current.find_divergence();
    return current;
}

// The first argument says whether the solver runs on the GPU. The second is the number of walls.
void multigrid_beside_sweeps(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    constexpr Cells size{854, 480};
    const Window window(Window::Kind::unseen);
    Current start = jet_problem(size, static_cast<int>(state.range(1)));
    Current cpu = start;
    std::optional<GpuCurrent> gpu;
    if (state.range(0) != 0) gpu.emplace(data_folder(), size).set_walls(start.flow().open);
    CurrentSolver& solver = gpu ? static_cast<CurrentSolver&>(*gpu) : cpu;

    // Returns the time of the solve in seconds, and the residual that it leaves.
    const auto solve = [&](int sweeps, int cycles) {
        cpu.problem() = start.problem();
        if (gpu) gpu->copy(start);
        glFinish();
        const Clock::time_point began = Clock::now();
        solver.sweep(0, sweeps);
        for (int cycle = 0; cycle < cycles; ++cycle) solver.cycle();
        glFinish();
        const std::chrono::duration<double> took = Clock::now() - began;
        if (gpu) {
            const InkPlane read = read_plane(gpu->problem(0), size);
            for (int i = read.begin(); i < read.end(); ++i) cpu.problem().pressure[i] = read[i][0];
        }
        return DVec2(took.count(), cpu.residual());
    };
    const double wanted = solve(100, 0).y;
    int cycles = 1;
    while (cycles < 50 && solve(0, cycles).y > wanted) ++cycles;
    DVec2 seconds(0);
    while (state.KeepRunning()) seconds += DVec2{solve(100, 0).x, solve(0, cycles).x};
    state.SetLabel(fmt::format("{} cycles, {:.1f} ms, {:.1f} times sooner, on {}", cycles,
                               1000 * seconds.y / static_cast<double>(state.iterations()),
                               seconds.x / seconds.y,
                               gpu ? reinterpret_cast<const char*>(glGetString(GL_RENDERER)) : "the CPU"));
}

// Solves until the residual is a thousandth of its first value. The argument is the number of rows.
void multigrid_growth(benchmark::State& state) {
    const Cells size(state.range(0) * 16 / 9, state.range(0));
    Current current = jet_problem(size, 0);
    const double wanted = current.residual() / 1000;
    int cycles = 0;
    for (; current.residual() > wanted; ++cycles) current.cycle();
    while (state.KeepRunning()) {
        current.problem().pressure.clear();
        for (int cycle = 0; cycle < cycles; ++cycle) current.cycle();
    }
    state.counters["a cell"] = benchmark::Counter(
        size.x * size.y, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
    state.SetLabel(fmt::format("{} cycles", cycles));
}

BENCHMARK(multigrid_beside_sweeps)
    ->Unit(benchmark::kMillisecond)
    ->ArgsProduct({{0, 1}, {0, 8}})
    ->Iterations(5);
BENCHMARK(multigrid_growth)->Unit(benchmark::kMillisecond)->Arg(120)->Arg(240)->Arg(480)->Arg(960);

}  // namespace
}  // namespace slosh
