// These benchmarks of the 3D view compare variable ray steps with fixed ones, and updating only the changed
// chunks with updating all of them.

#include "render/view3d/chunk_window.h"
#include "scenes.h"
#include "slosh/app/campaign.h"
#include "slosh/app/platform/window.h"
#include "slosh/level/replay/replay.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

namespace slosh {
namespace {

level::Replay solution_at(std::int64_t place) {
    constexpr std::array keys{"waterworks/the-mill", "waterworks/round-the-bend", "deep-water/reservoir"};
    return level::read_replay(app::data_folder() / "levels" / (std::string(keys.at(place)) + ".replay.json"));
}

// The fixed step is the smallest variable step, which is a quarter of a texel of the field.
void variable_beside_fixed_steps(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const app::Window window(app::Window::Kind::offscreen);
    render::Renderer renderer(app::data_folder());
    const level::Replay replay = solution_at(state.range(0));
    sim::Simulation simulation(replay.level);
    sim::play_until(simulation, replay.track, level::ticks_in(3));
    render::LevelScene scene(simulation);
    render::RenderState render_state;
    render_state.capture(simulation, replay.track.tilt_at(simulation.ticks()));

    std::array<gfx::RgbImage, 2> images;
    const auto seconds_for = [&](bool fixed) {
        const render::View3dParams params{
            .quality = render::Quality::medium, .samples = 1, .fixed_steps = fixed};
        const Clock::time_point began = Clock::now();
        images.at(fixed ? 1 : 0) = renderer.render_to_image(
            scene, render_state, {.chapter = "", .hud_mode = render::HudMode::none, .view3d = params},
            {800, 600});
        return std::chrono::duration<double>(Clock::now() - began).count();
    };
    for (const bool fixed : {false, true}) seconds_for(fixed);  // This compiles the shaders first.
    DVec2 seconds(0);
    while (state.KeepRunning()) seconds += DVec2{seconds_for(false), seconds_for(true)};
    const double apart =
        std::transform_reduce(images[0].rgb.begin(), images[0].rgb.end(), images[1].rgb.begin(), 0.0,
                              std::plus(), [](int a, int b) { return std::abs(a - b); });
    state.SetLabel(fmt::format("{}: {:.0f} ms, {:.1f} times as fast, {:.2f} of 255 apart, on {}",
                               replay.level.name, 1000 * seconds.x / static_cast<double>(state.iterations()),
                               seconds.y / seconds.x, apart / static_cast<double>(images[0].rgb.size()),
                               reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
}

// Plays a solution at one frame per tick, and times the CPU's work on chunks.
void changed_beside_all_chunks(benchmark::State& state) {
    const app::Window window(app::Window::Kind::offscreen);
    const level::Replay replay = solution_at(state.range(0));
    sim::Simulation simulation(replay.level);
    render::VoxelWorld world(replay.level);
    render::ChunkWindow low_cost(world);
    render::RenderState render_state;
    const auto bytes_for = [&](render::ChunkWindow& shown) {
        const std::size_t before = gfx::bytes_uploaded();
        shown.update(world, replay.level.board().centre());
        return static_cast<double>(gfx::bytes_uploaded() - before);
    };
    render_state.capture(simulation, level::Tilt(0));
    world.update(render_state);
    const double all = bytes_for(low_cost);
    double changed = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        sim::play_until(simulation, replay.track, simulation.ticks() + 1);
        render_state.capture(simulation, replay.track.tilt_at(simulation.ticks()));
        state.ResumeTiming();
        world.update(render_state);
        changed += bytes_for(low_cost) / static_cast<double>(state.max_iterations);
    }
    world.update(render_state);
    state.SetLabel(fmt::format("{}: {:.0f} bytes a frame of {:.0f} ({:.1f}%), and {:.0f} when still",
                               replay.level.name, changed, all, 100 * changed / all, bytes_for(low_cost)));
}

BENCHMARK(variable_beside_fixed_steps)->Unit(benchmark::kMillisecond)->DenseRange(0, 2)->Iterations(3);
BENCHMARK(changed_beside_all_chunks)->Unit(benchmark::kMillisecond)->DenseRange(0, 2)->Iterations(360);

}  // namespace
}  // namespace slosh
