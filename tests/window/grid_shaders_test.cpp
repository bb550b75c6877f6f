// These tests run each shader through real OpenGL, and compare it with the CPU version from the same state.

#include "grid_scenes.h"
#include "render/ink/fine_ink.h"
#include "render/ink/gpu_grid_solver.h"
#include "scenes.h"
#include "slosh/app/campaign.h"
#include "slosh/app/platform/window.h"
#include "slosh/base/rng.h"
#include "slosh/render/ink/ink_fluid_view.h"

#include <gtest/gtest.h>

#include <numeric>

namespace slosh {
namespace {

struct Kernel {
    std::string name;
    std::function<void(physics::GridSolver&)> run;
};

const physics::GridStepParams busy{.seconds = 0.03f,
                                   .viscosity = 9,
                                   .drag = 0.4f,
                                   .gravity = {60, -200},
                                   .weights = Float4{0.2f, -0.1f, 0, 0.3f},
                                   .decay = Float4{1, 0, 3, 0.5f},
                                   .noise = 0.05f,
                                   .seed = 77,
                                   .brush = {{{8, 9}, {20, 14}}, 4, {30, -20}, 0.8f, Float4{0, 1, 0.5f, 0}}};

// Holds a whole state as numbers: the flow, the ink, and the pressure and divergence of each multigrid level.
using Readings = std::vector<physics::InkGrid>;

Readings readings_of(physics::CpuGridSolver& cpu) {
    const auto packed = [](std::initializer_list<const physics::Grid<float>*> planes) {
        physics::InkGrid all((*planes.begin())->size());
        for (int lane = 0; lane < std::ssize(planes); ++lane) {
            for (int i = all.begin(); i < all.end(); ++i) all[i][lane] = (*planes.begin()[lane])[i];
        }
        return all;
    };
    const physics::GridState& flow = cpu.state();
    Readings readings{packed({&flow.velocity.x, &flow.velocity.y, &flow.open.x, &flow.open.y}), flow.ink};
    for (int multigrid_level = 0; multigrid_level < cpu.level_count(); ++multigrid_level)
        readings.push_back(packed({&cpu.pressure_system(multigrid_level).pressure,
                                   &cpu.pressure_system(multigrid_level).divergence}));
    return readings;
}

// Returns the largest difference, as a fraction of the largest value.
float difference(const physics::InkGrid& a, const physics::InkGrid& b, int lanes) {
    float most = 1;
    float worst = 0;
    for (int i = a.begin(); i < a.end(); ++i) {
        for (int lane = 0; lane < lanes; ++lane) {
            most = std::max(most, std::abs(a[i][lane]));
            worst = std::isfinite(b[i][lane]) ? std::max(worst, std::abs(a[i][lane] - b[i][lane])) : 1e9f;
        }
    }
    return worst / most;
}

class GridShaderTest : public testing::TestWithParam<Kernel> {
    app::Window window_{app::Window::Kind::offscreen};
};

TEST_P(GridShaderTest, AgreesWithTheCpu) {
    const physics::CellCoord size{45, 31};
    physics::CpuGridSolver cpu(size);
    render::GpuGridSolver gpu(app::data_folder(), size);
    for (physics::GridSolver* const solver :
         {static_cast<physics::GridSolver*>(&cpu), static_cast<physics::GridSolver*>(&gpu)}) {
        solver->set_walls(thin_walls(size, 7, 5));
        solver->set_sources(upward_jet(size, 70));
    }
    for (int step = 0; step < 12; ++step) cpu.step(busy);
    Rng rng(3);
    for (int i = cpu.state().ink.begin(); i < cpu.state().ink.end(); ++i) {
        cpu.state().velocity.x[i] += cpu.state().open.x[i] * rng.uniform(-9, 9);
        for (int lane = 0; lane < 4; ++lane)
            cpu.state().ink[i][lane] = static_cast<float>(rng.index_below(256)) / 256;
    }
    for (int multigrid_level = 0; multigrid_level < cpu.level_count(); ++multigrid_level) {
        physics::Grid<float>& pressure = cpu.pressure_system(multigrid_level).pressure;
        for (int y = 1; y <= pressure.size().y; ++y) pressure[{1 + y % pressure.size().x, y}] += 5;
    }
    gpu.copy_from(cpu);

    const Readings before = readings_of(cpu);
    GetParam().run(cpu);
    GetParam().run(gpu);
    const Readings after = readings_of(cpu);
    float change = 0;
    for (int i = 0; i < std::ssize(after); ++i) {
        const physics::InkGrid read = render::read_grid(i == 0   ? gpu.flow()
                                                        : i == 1 ? gpu.ink()
                                                                 : gpu.problem(i - 2),
                                                        after[i].size());
        const int lanes = i < 2 ? 4 : 2;
        EXPECT_LT(difference(after[i], read, lanes), i == 1 ? 3e-3 : 1e-4)
            << "reading " << i;  // Ink is stored as half floats.
        change = std::max(change, difference(after[i], before[i], lanes));
    }
    EXPECT_GT(change, 0.01);
    EXPECT_EQ(glGetError(), 0U);
}

INSTANTIATE_TEST_SUITE_P(
    EachKernel, GridShaderTest,
    testing::Values(
        Kernel{"Walls",
               [](physics::GridSolver& solver) {
                   solver.set_walls(thin_walls({45, 31}, 9, 6));
               }},
        Kernel{"Advect", [](physics::GridSolver& solver) { solver.advect(0.05f); }},
        Kernel{"Diffuse", [](physics::GridSolver& solver) { solver.diffuse(0.12f); }},
        Kernel{"Stir", [](physics::GridSolver& solver) { solver.apply_forces(busy); }},
        Kernel{"Divergence", [](physics::GridSolver& solver) { solver.compute_divergence(); }},
        Kernel{"RelaxRed", [](physics::GridSolver& solver) { solver.relax(0, 0); }},
        Kernel{"RelaxBlackOnACoarseRung", [](physics::GridSolver& solver) { solver.relax(1, 1); }},
        Kernel{"Restrict", [](physics::GridSolver& solver) { solver.restrict_from(0); }},
        Kernel{"RestrictACoarseRung", [](physics::GridSolver& solver) { solver.restrict_from(2); }},
        Kernel{"Prolong", [](physics::GridSolver& solver) { solver.prolong_to(0); }},
        Kernel{"ApplyPressure", [](physics::GridSolver& solver) { solver.apply_pressure(); }},
        Kernel{"FeedInk", [](physics::GridSolver& solver) { solver.apply_ink_sources(busy); }},
        Kernel{"PullInk", [](physics::GridSolver& solver) { solver.advect_ink(0.07f); }},
        Kernel{"AWholeProjection", [](physics::GridSolver& solver) { solver.project(busy); }}),
    [](const testing::TestParamInfo<Kernel>& kernel) { return kernel.param.name; });

TEST(FineInk, AgreesWithWhatSensorsCountAndStaysOnItsSideOfAWall) {
    const app::Window window(app::Window::Kind::offscreen);
    sim::Simulation simulation(level_with(
        R"("size": [4, 3], "flood": {"cell": 0.125}, "walls": [{"line": [[3, 0], [3.3, 3]], "width": 0.01}],
        "pools": [{"liquid": "heavy", "circle": [2.2, 2.3, 0.5]}], "jets": [{"rect": [0.3, 0.2, 0.6, 0.4], "velocity": [1.5, 0]}])"));
    const physics::GridState& flow = simulation.flood()->grid_state();
    render::FineInk fine(app::data_folder(), flow, simulation.level().flood->cell_size, true);
    for (int tick = 0; tick <= 240; tick += 2) {
        fine.update(flow, tick);
        if (tick % 60 == 0) {
            // The ink is compared over the whole grid, and in sensors of one square metre.
            const physics::InkGrid means = fine.read_means(flow.size());
            std::array<Vec2, 12> sums{};
            for (int y = 1; y <= 24; ++y) {
                for (int x = 1; x <= 32; ++x) {
                    sums.at((y - 1) / 8 * 4 + (x - 1) / 8) += Vec2(flow.ink[{x, y}][0], means[{x, y}][0]);
                    ASSERT_TRUE((x <= 27 || means[{x, y}][0] == 0));
                }
            }
            const Vec2 all = std::accumulate(sums.begin(), sums.end(), Vec2(0));
            EXPECT_NEAR(all.y, all.x, 0.03 * all.x) << tick;
            for (const Vec2 sum : sums) EXPECT_NEAR(sum.y, sum.x, 0.03 * all.x) << tick;
        }
        run_for(simulation, 2.0 / 60, {15, 0});
    }
}

TEST(InkToy, ShowsTheSameOnTheCpuAsOnTheGpu) {
    const app::Window window(app::Window::Kind::offscreen);
    ASSERT_TRUE(render::InkFluidView::has_gpu());
    for (const render::InkFluidView::Mode view :
         {render::InkFluidView::Mode::ink, render::InkFluidView::Mode::arrows,
          render::InkFluidView::Mode::hue, render::InkFluidView::Mode::divergence}) {
        std::vector<gfx::RgbImage> images;
        for (const bool on_gpu : {false, true}) {
            render::InkFluidView lab(app::data_folder(), {28, 16}, on_gpu);
            lab.solver().set_sources(upward_jet({28, 16}, 20));
            for (int step = 0; step < 20; ++step) lab.solver().step({.sweeps = 3});
            lab.render_to_image(view, {140, 80});  // It leaves its target bound.
            images.push_back(render::read_pixels({140, 80}));
        }
        EXPECT_GT(
            std::count_if(images[0].rgb.begin(), images[0].rgb.end(), [](int value) { return value > 90; }),
            100);
        EXPECT_TRUE(std::equal(images[0].rgb.begin(), images[0].rgb.end(), images[1].rgb.begin(),
                               [](int a, int b) { return std::abs(a - b) < 8; }));
    }
}

}  // namespace
}  // namespace slosh
