// These benchmarks compare multigrid with 100 red-black sweeps on the same problem, starting from zero
// pressure.

#include "grid_scenes.h"
#include "render/ink/gpu_grid_solver.h"
#include "slosh/app/campaign.h"
#include "slosh/app/platform/window.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>

namespace slosh {
namespace {

// Returns the pressure problem of a jet that has just been switched on, among `walls` thin walls.
physics::CpuGridSolver jet_problem(physics::CellCoord size, int walls) {
    physics::CpuGridSolver grid_solver(size);
    grid_solver.set_walls(thin_walls(size, walls, 1));
    grid_solver.set_sources(upward_jet(size, 0.5f * static_cast<float>(size.y)));
    grid_solver.apply_forces({});
    grid_solver.compute_divergence();
    return grid_solver;
}

// The first argument says whether the solver runs on the GPU. The second is the number of walls.
void multigrid_beside_sweeps(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    constexpr physics::CellCoord size{854, 480};
    const app::Window window(app::Window::Kind::offscreen);
    physics::CpuGridSolver start = jet_problem(size, static_cast<int>(state.range(1)));
    physics::CpuGridSolver cpu = start;
    std::optional<render::GpuGridSolver> gpu;
    if (state.range(0) != 0) gpu.emplace(app::data_folder(), size).set_walls(start.state().open);
    physics::GridSolver& solver = gpu ? static_cast<physics::GridSolver&>(*gpu) : cpu;

    // Returns the time of the solve in seconds, and the residual that it leaves.
    const auto solve = [&](int sweeps, int cycles) {
        cpu.pressure_system() = start.pressure_system();
        if (gpu) gpu->copy_from(start);
        glFinish();
        const Clock::time_point began = Clock::now();
        solver.smooth(0, sweeps);
        for (int cycle = 0; cycle < cycles; ++cycle) solver.v_cycle();
        glFinish();
        const std::chrono::duration<double> took = Clock::now() - began;
        if (gpu) {
            const physics::InkGrid read = render::read_grid(gpu->problem(0), size);
            for (int i = read.begin(); i < read.end(); ++i) cpu.pressure_system().pressure[i] = read[i][0];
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
    const physics::CellCoord size(state.range(0) * 16 / 9, state.range(0));
    physics::CpuGridSolver grid_solver = jet_problem(size, 0);
    const double wanted = grid_solver.residual() / 1000;
    int cycles = 0;
    for (; grid_solver.residual() > wanted; ++cycles) grid_solver.v_cycle();
    while (state.KeepRunning()) {
        grid_solver.pressure_system().pressure.clear();
        for (int cycle = 0; cycle < cycles; ++cycle) grid_solver.v_cycle();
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
