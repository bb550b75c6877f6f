// These benchmarks of the 3D view compare variable ray steps with fixed ones, and updating only the changed
// chunks with updating all of them.

#include "diorama/chunk_window.h"
#include "scenes.h"
#include "slosh/app/campaign.h"
#include "slosh/app/window.h"
#include "slosh/level/replay.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

namespace slosh {
namespace {

Replay solution_at(std::int64_t place) {
    constexpr std::array keys{"waterworks/the-mill", "waterworks/round-the-bend", "deep-water/reservoir"};
    return read_replay(data_folder() / "levels" / (std::string(keys.at(place)) + ".replay.json"));
}

// The fixed step is the smallest variable step, which is a quarter of a texel of the field.
void variable_beside_fixed_steps(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const Window window(Window::Kind::unseen);
    Renderer renderer(data_folder());
    const Replay replay = solution_at(state.range(0));
    Simulation simulation(replay.level);
    play_until(simulation, replay.script, ticks_in(3));
    Scene scene(simulation);
    Moment moment;
    moment.capture(simulation, replay.script.at(simulation.ticks()));

    std::array<Picture, 2> pictures;
    const auto seconds_for = [&](bool fixed) {
        const Outlook outlook{.quality = Quality::medium, .samples = 1, .fixed_steps = fixed};
        const Clock::time_point began = Clock::now();
        pictures.at(fixed ? 1 : 0) = renderer.photograph(
            scene, moment, {.chapter = "", .dress = Dress::tile, .outlook = outlook}, {800, 600});
        return std::chrono::duration<double>(Clock::now() - began).count();
    };
    for (const bool fixed : {false, true}) seconds_for(fixed);  // This compiles the shaders first.
    DVec2 seconds(0);
    while (state.KeepRunning()) seconds += DVec2{seconds_for(false), seconds_for(true)};
    const double apart =
        std::transform_reduce(pictures[0].rgb.begin(), pictures[0].rgb.end(), pictures[1].rgb.begin(), 0.0,
                              std::plus(), [](int a, int b) { return std::abs(a - b); });
    state.SetLabel(fmt::format("{}: {:.0f} ms, {:.1f} times as fast, {:.2f} of 255 apart, on {}",
                               replay.level.name, 1000 * seconds.x / static_cast<double>(state.iterations()),
                               seconds.y / seconds.x, apart / static_cast<double>(pictures[0].rgb.size()),
                               reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
}

// Plays a solution at one frame per tick, and times the CPU's work on chunks.
void changed_beside_all_chunks(benchmark::State& state) {
    const Window window(Window::Kind::unseen);
    const Replay replay = solution_at(state.range(0));
    Simulation simulation(replay.level);
    VoxelWorld world(replay.level);
    ChunkWindow thrifty(world);
    Moment moment;
    const auto bytes_for = [&](ChunkWindow& shown) {
        const std::size_t before = gl::bytes_uploaded();
        shown.show(world, replay.level.board().centre());
        return static_cast<double>(gl::bytes_uploaded() - before);
    };
    moment.capture(simulation, Tilt(0));
    world.update(moment);
    const double all = bytes_for(thrifty);
    double changed = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        play_until(simulation, replay.script, simulation.ticks() + 1);
        moment.capture(simulation, replay.script.at(simulation.ticks()));
        state.ResumeTiming();
        world.update(moment);
        changed += bytes_for(thrifty) / static_cast<double>(state.max_iterations);
    }
    world.update(moment);
    state.SetLabel(fmt::format("{}: {:.0f} bytes a frame of {:.0f} ({:.1f}%), and {:.0f} when still",
                               replay.level.name, changed, all, 100 * changed / all, bytes_for(thrifty)));
}

BENCHMARK(variable_beside_fixed_steps)->Unit(benchmark::kMillisecond)->DenseRange(0, 2)->Iterations(3);
BENCHMARK(changed_beside_all_chunks)->Unit(benchmark::kMillisecond)->DenseRange(0, 2)->Iterations(360);

}  // namespace
}  // namespace slosh
