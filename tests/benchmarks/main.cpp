// These benchmarks time parts of a frame and a tick of the same scene, so that one run gives their ratios.

#include "scenes.h"
#include "slosh/app/platform/window.h"
#include "slosh/gfx/gl.h"
#include "slosh/surface/splat/field.h"

#include <benchmark/benchmark.h>

namespace slosh {
namespace {

sim::Simulation rocked_lake() {
    sim::Simulation simulation(scene("lake"));
    rock_for(simulation, 5);
    return simulation;
}

void tick(benchmark::State& state) {
    sim::Simulation simulation = rocked_lake();
    while (state.KeepRunning()) simulation.tick({rocking(simulation.ticks())});
    state.SetLabel(fmt::format("{} particles", simulation.liquid().count()));
}

void splat(benchmark::State& state) {
    const sim::Simulation simulation = rocked_lake();
    const std::vector<physics::Particle> particles = simulation.liquid().particles();
    surface::Field field(simulation.level().board(), simulation.level().spacing);
    while (state.KeepRunning()) field.splat_particles(particles, 0.005f);
    state.SetLabel(fmt::format("{:016x}", hash_of(std::as_bytes(field.texels()))));
}

void upload(benchmark::State& state) {
    const app::Window window(app::Window::Kind::offscreen);
    const surface::Field field({Vec2(0), {8, 6}}, 0.0375f);
    const gfx::Texture texture(gfx::Pixels(field.side()), gfx::rgba8);
    while (state.KeepRunning()) {
        texture.update({0, 0}, gfx::Pixels(field.side()), field.texels().data());
        glFinish();
    }
    state.SetLabel(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

void restore_after_seconds(benchmark::State& state) {
    sim::Simulation simulation(scene("lake"));
    rock_for(simulation, static_cast<double>(state.range(0)));
    const Bytes snapshot = simulation.snapshot();
    while (state.KeepRunning()) simulation.restore(snapshot);
    state.SetLabel(fmt::format("{} bytes, {:016x}", snapshot.size(), simulation.hash()));
}

BENCHMARK(tick)->Unit(benchmark::kMicrosecond);
BENCHMARK(splat)->Unit(benchmark::kMicrosecond);
BENCHMARK(upload)->Unit(benchmark::kMicrosecond);
BENCHMARK(restore_after_seconds)->Unit(benchmark::kMicrosecond)->Arg(5)->Arg(300)->Iterations(20'000);

}  // namespace
}  // namespace slosh

BENCHMARK_MAIN();
