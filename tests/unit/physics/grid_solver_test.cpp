#include "grid_scenes.h"
#include "slosh/base/rng.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <glm/vec3.hpp>

namespace slosh {
namespace {

Float4 ink_in(const physics::GridState& flow, const Aabb& box) {
    Float4 sum{};
    for (const int cell : physics::ShapeRaster({geometry::corners_of(box)}, flow.open.x).cells)
        sum += flow.ink[cell];
    return sum;
}

void shake(physics::CpuGridSolver& solver, std::uint64_t seed, float speed) {
    Rng rng(seed);
    for (int axis = 0; axis < 2; ++axis) {
        const float drift = rng.uniform(-speed, speed);
        physics::Grid<float>& velocity = solver.state().velocity[axis];
        for (int i = velocity.begin(); i < velocity.end(); ++i)
            velocity[i] = solver.state().open[axis][i] * (drift + rng.uniform(-speed, speed));
    }
}

// The reference values are the horizontal velocity along the vertical centre line, from table I of U. Ghia,
// K. N. Ghia and C. T. Shin, "High-Re solutions for incompressible flow using the Navier-Stokes equations and
// a multigrid method", J. Comput. Phys. 48 (1982).
TEST(CavityAtRe100, IsWithinTwoHundredthsOfGhia) {
    constexpr std::array<Vec2, 15> table{{{0.0547, -0.03717},
                                          {0.0625, -0.04192},
                                          {0.0703, -0.04775},
                                          {0.1016, -0.06434},
                                          {0.1719, -0.10150},
                                          {0.2813, -0.15662},
                                          {0.4531, -0.21090},
                                          {0.5, -0.20581},
                                          {0.6172, -0.13641},
                                          {0.7344, 0.00332},
                                          {0.8516, 0.23151},
                                          {0.9531, 0.68717},
                                          {0.9609, 0.73722},
                                          {0.9688, 0.78871},
                                          {0.9766, 0.84123}}};
    constexpr int cells = 40;
    constexpr float side = cells;
    physics::CpuGridSolver solver({cells, cells});
    for (int x = 1; x <= cells + 1; ++x) solver.state().velocity.x[{x, cells + 1}] = side;
    const physics::GridStepParams params{.seconds = 0.009f, .viscosity = side * side / 100, .cycles = 1};
    for (int step = 0; step < 1'700; ++step) {
        solver.update_velocity(params);
        solver.project(params);
    }
    float worst = 0;
    for (const Vec2 row : table)
        worst = std::max(
            worst, std::abs(solver.state().velocity_at(Vec2(0.5f, row.x) * side + 0.5f).x / side - row.y));
    fmt::print("The worst is {:.4f} out.\n", worst);
    EXPECT_LT(worst, 0.02);
}

// Returns three flows for a box under the ceiling: up through its floor, out to the left and out to the
// right.
glm::vec3 flows_at_ceiling(int sweeps) {
    physics::CpuGridSolver solver({96, 54});
    solver.set_sources(upward_jet({96, 54}, 40));
    for (int step = 0; step < 120; ++step) {
        solver.update_velocity({});
        solver.project({.sweeps = sweeps});
    }
    const physics::MacField& velocity = solver.state().velocity;
    glm::vec3 flows(0);
    for (int x = 39; x < 58; ++x) flows.x += velocity.y[{x, 44}];
    for (int y = 44; y <= 54; ++y) flows += glm::vec3(0, -velocity.x[{39, y}], velocity.x[{58, y}]);
    return flows;
}

TEST(GridSolver, AJetSpreadsAlongTheCeilingAndNoneOfItIsLost) {
    const glm::vec3 flows = flows_at_ceiling(physics::GridStepParams::multigrid);
    EXPECT_GT(flows.x, 100);
    EXPECT_GT(std::min(flows.y, flows.z), 0.35 * flows.x);
    fmt::print("{:.4f}% is unaccounted for.\n", 100 * std::abs(1 - (flows.y + flows.z) / flows.x));
    EXPECT_NEAR(flows.y + flows.z, flows.x, 0.01 * flows.x);
    const glm::vec3 hasty = flows_at_ceiling(1);
    EXPECT_GT(std::abs(hasty.y + hasty.z - hasty.x), 0.01 * hasty.x);
}

TEST(GridSolver, MultigridConvergesAroundThinWalls) {
    double worst = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const physics::CellCoord size{61 + 5 * seed, 67 + seed};
        physics::CpuGridSolver solver(size);
        solver.set_walls(thin_walls(size, static_cast<int>(seed), seed));
        shake(solver, seed, 10);
        solver.compute_divergence();
        const double first = solver.residual();
        for (int cycle = 0; cycle < 10; ++cycle) solver.v_cycle();
        worst = std::max(worst, solver.residual() / first);
        EXPECT_LT(solver.residual(), (seed == 0 ? 1e-5 : 5e-3) * first) << seed;
    }
    fmt::print("At worst, ten cycles leave {:.1e} of the residual.\n", worst);
}

TEST(GridSolver, MultigridDoesNotDivergeInAnyTangle) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const physics::CellCoord size{9 + 3 * seed, 8 + 2 * seed};
        physics::CpuGridSolver solver(size);
        solver.set_walls(thin_walls(size, static_cast<int>(10 + seed * 37 % 90), seed));
        shake(solver, seed, 10);
        solver.compute_divergence();
        const double first = solver.residual();
        for (int cycle = 0; cycle < 30; ++cycle) solver.v_cycle();
        EXPECT_LT(solver.residual(), 0.03 * first) << seed;
    }
}

TEST(GridSolver, InkNeverCrossesAWallHoweverFastItGoes) {
    for (const bool pushes : {false, true}) {
        physics::CpuGridSolver solver({40, 30});
        physics::MacField open = physics::open_faces({40, 30});
        physics::ShapeRaster({{{10, 0}, {30, 31}, {30.01f, 31}, {10.01f, 0}}}, open.x).close_faces(open);
        solver.set_walls(open);
        const std::vector<int> left =
            physics::ShapeRaster({{{0, 0}, {10, 0}, {30, 31}, {0, 31}}}, open.x).cells;
        for (const int cell : left) solver.state().ink[cell] = Float4{1, 0, 0, 0};
        for (std::uint64_t step = 0; step < 30; ++step) {
            shake(solver, step, 300);
            if (pushes) solver.advect_ink_conservative(1.0f / 60, open);
            if (!pushes) solver.advect_ink(1.0f / 60);
        }
        for (const int cell : left) solver.state().ink[cell] = Float4{};
        EXPECT_EQ(ink_in(solver.state(), {{0, 0}, {50, 50}})[0], 0) << pushes;
    }
}

TEST(GridSolver, AnInkBlotStaysSharpAndWholeAroundAVortex) {
    for (const bool pushes : {false, true}) {
        physics::CpuGridSolver solver({64, 64});
        physics::GridState& flow = solver.state();
        for (int i = flow.ink.begin(); i < flow.ink.end(); ++i) {
            const Vec2 at = Vec2(flow.ink.cell(i)) - 32.5f;
            flow.velocity.x[i] = -at.y * flow.open.x[i];
            flow.velocity.y[i] = at.x * flow.open.y[i];
            flow.ink[i] = Float4{glm::distance(at, {14, 0}) < 7 ? 1.0f : 0, 0, 0, 0};
        }
        const Aabb place{{38, 24}, {55, 41}};
        const float before = ink_in(flow, place)[0];
        for (int step = 0; step < 300; ++step) {
            if (pushes) solver.advect_ink_conservative(static_cast<float>(2 * pi / 300), flow.open);
            if (!pushes) solver.advect_ink(static_cast<float>(2 * pi / 300));
        }
        EXPECT_GT((flow.ink[{46, 32}][0]), 0.95) << pushes;
        EXPECT_GT(ink_in(flow, place)[0], 0.88 * before) << pushes;
        EXPECT_NEAR(ink_in(flow, {{0, 0}, {70, 70}})[0], before, (pushes ? 0.001 : 0.1) * before);
    }
}

TEST(GridSolver, AVortexKeepsItsSpeedUnlessTheFluidIsViscous) {
    const auto speed_after = [](float viscosity) {
        physics::CpuGridSolver solver({48, 48});
        physics::MacField& velocity = solver.state().velocity;
        const auto stream = [](Vec2 corner) {
            return 150 * std::exp(-glm::dot(corner - 25.0f, corner - 25.0f) / 50);
        };
        for (int i = velocity.x.begin(); i < velocity.x.end(); ++i) {
            const Vec2 at = velocity.x.cell(i);
            velocity.x[i] = stream(at + Vec2(0, 1)) - stream(at);
            velocity.y[i] = stream(at) - stream(at + Vec2(1, 0));
        }
        const float before = velocity.y[{29, 25}];
        for (int step = 0; step < 180; ++step) solver.step({.viscosity = viscosity});
        return velocity.y[{29, 25}] / before;
    };
    EXPECT_GT(speed_after(0), 0.7);
    EXPECT_LT(speed_after(10), 0.3);
}

TEST(GridSolver, InkFallsAlongGravityIfHeavyRisesIfLightAndFades) {
    physics::CpuGridSolver solver({48, 48});
    for (const int cell :
         physics::ShapeRaster({geometry::corners_of({{21, 10}, {27, 16}})}, solver.state().open.x).cells) {
        solver.state().ink[cell] = Float4{1, 0, 0, 0};
        solver.state().ink[cell + 22 * solver.state().ink.stride()] = Float4{0, 1, 0, 0};
    }
    for (int step = 0; step < 90; ++step)
        solver.step({.gravity = {100, 0}, .weights = Float4{0.2f, -0.2f, 0, 0}});
    const Float4 right = ink_in(solver.state(), {{25, 0}, {50, 50}});
    const Float4 all = ink_in(solver.state(), {{0, 0}, {50, 50}});
    EXPECT_GT(right[0], 0.9 * all[0]);
    EXPECT_LT(right[1], 0.1 * all[1]);
    for (int step = 0; step < 60; ++step) solver.apply_ink_sources({.decay = Float4{1, 0, 0, 0}});
    const Float4 later = ink_in(solver.state(), {{0, 0}, {50, 50}});
    EXPECT_NEAR(later[0] / all[0], std::exp(-1), 0.01);
    EXPECT_NEAR(later[1] / all[1], 1, 1e-4);
}

}  // namespace
}  // namespace slosh
