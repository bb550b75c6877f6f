// These tests run each shader through real OpenGL, and compare it with the CPU version from the same state.

#include "currents.h"
#include "fine_ink.h"
#include "gpu_current.h"
#include "scenes.h"
#include "slosh/app/campaign.h"
#include "slosh/app/window.h"
#include "slosh/core/chance.h"
#include "slosh/render/ink_lab.h"

#include <gtest/gtest.h>

#include <numeric>

namespace slosh {
namespace {

struct Kernel {
    std::string name;
    std::function<void(CurrentSolver&)> run;
};

const Stride busy{.seconds = 0.03f,
                  .viscosity = 9,
                  .drag = 0.4f,
                  .gravity = {60, -200},
                  .weights = Four{0.2f, -0.1f, 0, 0.3f},
                  .decay = Four{1, 0, 3, 0.5f},
                  .noise = 0.05f,
                  .seed = 77,
                  .dab = {{{8, 9}, {20, 14}}, 4, {30, -20}, 0.8f, Four{0, 1, 0.5f, 0}}};

// Holds a whole state as numbers: the flow, the ink, and the pressure and divergence of each multigrid level.
using Readings = std::vector<InkPlane>;

Readings readings_of(Current& cpu) {
    const auto packed = [](std::initializer_list<const Plane<float>*> planes) {
        InkPlane all((*planes.begin())->size());
        for (int lane = 0; lane < std::ssize(planes); ++lane) {
            for (int i = all.begin(); i < all.end(); ++i) all[i][lane] = (*planes.begin()[lane])[i];
        }
        return all;
    };
    const GridState& flow = cpu.flow();
    Readings readings{packed({&flow.velocity.x, &flow.velocity.y, &flow.open.x, &flow.open.y}), flow.ink};
    for (int rung = 0; rung < cpu.rungs(); ++rung)
        readings.push_back(packed({&cpu.problem(rung).pressure, &cpu.problem(rung).divergence}));
    return readings;
}

// Returns the largest difference, as a fraction of the largest value.
float difference(const InkPlane& a, const InkPlane& b, int lanes) {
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
    Window window_{Window::Kind::unseen};
};

TEST_P(GridShaderTest, AgreesWithTheCpu) {
    const Cells size{45, 31};
    Current cpu(size);
    GpuCurrent gpu(data_folder(), size);
    for (CurrentSolver* const solver :
         {static_cast<CurrentSolver*>(&cpu), static_cast<CurrentSolver*>(&gpu)}) {
        solver->set_walls(thin_walls(size, 7, 5));
        solver->set_fixtures(upward_jet(size, 70));
    }
    for (int step = 0; step < 12; ++step) cpu.step(busy);
    Chance chance(3);
    for (int i = cpu.flow().ink.begin(); i < cpu.flow().ink.end(); ++i) {
        cpu.flow().velocity.x[i] += cpu.flow().open.x[i] * chance.between(-9, 9);
        for (int lane = 0; lane < 4; ++lane)
            cpu.flow().ink[i][lane] = static_cast<float>(chance.below(256)) / 256;
    }
    for (int rung = 0; rung < cpu.rungs(); ++rung) {
        Plane<float>& pressure = cpu.problem(rung).pressure;
        for (int y = 1; y <= pressure.size().y; ++y) pressure[{1 + y % pressure.size().x, y}] += 5;
    }
    gpu.copy(cpu);

    const Readings before = readings_of(cpu);
    GetParam().run(cpu);
    GetParam().run(gpu);
    const Readings after = readings_of(cpu);
    float change = 0;
    for (int i = 0; i < std::ssize(after); ++i) {
        const InkPlane read = read_plane(i == 0   ? gpu.flow()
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
    testing::Values(Kernel{"Walls",
                           [](CurrentSolver& solver) {
                               solver.set_walls(thin_walls({45, 31}, 9, 6));
                           }},
                    Kernel{"Advect", [](CurrentSolver& solver) { solver.advect(0.05f); }},
                    Kernel{"Diffuse", [](CurrentSolver& solver) { solver.diffuse(0.12f); }},
                    Kernel{"Stir", [](CurrentSolver& solver) { solver.stir(busy); }},
                    Kernel{"Divergence", [](CurrentSolver& solver) { solver.find_divergence(); }},
                    Kernel{"RelaxRed", [](CurrentSolver& solver) { solver.relax(0, 0); }},
                    Kernel{"RelaxBlackOnACoarseRung", [](CurrentSolver& solver) { solver.relax(1, 1); }},
                    Kernel{"Restrict", [](CurrentSolver& solver) { solver.restrict_from(0); }},
                    Kernel{"RestrictACoarseRung", [](CurrentSolver& solver) { solver.restrict_from(2); }},
                    Kernel{"Prolong", [](CurrentSolver& solver) { solver.prolong_to(0); }},
                    Kernel{"ApplyPressure", [](CurrentSolver& solver) { solver.apply_pressure(); }},
                    Kernel{"FeedInk", [](CurrentSolver& solver) { solver.feed_ink(busy); }},
                    Kernel{"PullInk", [](CurrentSolver& solver) { solver.pull_ink(0.07f); }},
                    Kernel{"AWholeProjection", [](CurrentSolver& solver) { solver.project(busy); }}),
    [](const testing::TestParamInfo<Kernel>& kernel) { return kernel.param.name; });

TEST(FineInk, AgreesWithWhatSensorsCountAndStaysOnItsSideOfAWall) {
    const Window window(Window::Kind::unseen);
    Simulation simulation(level_with(
        R"("size": [4, 3], "flood": {"cell": 0.125}, "walls": [{"line": [[3, 0], [3.3, 3]], "width": 0.01}],
        "pools": [{"liquid": "heavy", "circle": [2.2, 2.3, 0.5]}], "jets": [{"rect": [0.3, 0.2, 0.6, 0.4], "velocity": [1.5, 0]}])"));
    const GridState& flow = simulation.flood()->flow();
    FineInk fine(data_folder(), flow, true);
    for (int tick = 0; tick <= 240; tick += 2) {
        fine.follow(flow, tick);
        if (tick % 60 == 0) {
            // The ink is compared over the whole grid, and in sensors of one square metre.
            const InkPlane means = fine.read_means(flow.size());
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
    const Window window(Window::Kind::unseen);
    ASSERT_TRUE(InkLab::has_gpu());
    for (const InkLab::View view :
         {InkLab::View::ink, InkLab::View::arrows, InkLab::View::hue, InkLab::View::divergence}) {
        std::vector<Picture> pictures;
        for (const bool on_gpu : {false, true}) {
            InkLab lab(data_folder(), {28, 16}, on_gpu);
            lab.solver().set_fixtures(upward_jet({28, 16}, 20));
            for (int step = 0; step < 20; ++step) lab.solver().step({.sweeps = 3});
            lab.picture(view, {140, 80})->surface().bind();
            pictures.push_back(read_pixels({140, 80}));
        }
        EXPECT_GT(std::count_if(pictures[0].rgb.begin(), pictures[0].rgb.end(),
                                [](int value) { return value > 90; }),
                  100);
        EXPECT_TRUE(std::equal(pictures[0].rgb.begin(), pictures[0].rgb.end(), pictures[1].rgb.begin(),
                               [](int a, int b) { return std::abs(a - b) < 8; }));
    }
}

}  // namespace
}  // namespace slosh
