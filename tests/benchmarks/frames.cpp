// This benchmark times the drawing of whole frames, while a solution plays at one frame per tick.

#include "slosh/app/campaign.h"
#include "slosh/app/platform/window.h"
#include "slosh/gfx/gl.h"
#include "slosh/level/replay/replay.h"
#include "slosh/render/renderer.h"
#include "slosh/sim/play.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace slosh {
namespace {

template <class Work>
double milliseconds_for(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

// Reading the picture back waits for the GPU. A second reading gives the time of that alone, which is taken
// off.
void draw_frames(benchmark::State& state) {
    constexpr std::array keys{"waterworks/first-pour", "inkwell/first-drop", "deep-water/reservoir"};
    constexpr gfx::Pixels size{1920, 1080};
    const app::Window window(app::Window::Kind::offscreen);
    render::Renderer renderer(app::data_folder());
    const level::Replay replay = level::read_replay(app::data_folder() / "levels" /
                                                    (std::string(keys.at(state.range(0))) + ".replay.json"));
    sim::Simulation simulation(replay.level);
    render::LevelScene scene(simulation);
    render::RenderState render_state;
    render::FrameOptions options{.chapter = ""};
    if (state.range(1) != 0) options.view3d = {.quality = render::Quality::high, .samples = 1};

    std::vector<double> times;
    while (state.KeepRunning()) {
        sim::play_until(simulation, replay.track, simulation.ticks() + 1);
        render_state.capture(simulation, replay.track.tilt_at(simulation.ticks()));
        const double both =
            milliseconds_for([&] { renderer.render_to_image(scene, render_state, options, size); });
        times.push_back(both - milliseconds_for([&] { render::read_pixels(size); }));
    }
    std::sort(times.begin(), times.end());
    state.SetLabel(fmt::format("{} in {}: median {:.1f} ms, 95th percentile {:.1f} ms, on {}",
                               replay.level.name, options.view3d ? "3D" : "2D", times[times.size() / 2],
                               times[times.size() * 95 / 100],
                               reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
}

BENCHMARK(draw_frames)->Unit(benchmark::kMillisecond)->ArgsProduct({{0, 1, 2}, {0, 1}})->Iterations(180);

}  // namespace
}  // namespace slosh
