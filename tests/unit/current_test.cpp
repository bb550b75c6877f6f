#include "currents.h"
#include "slosh/core/chance.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <glm/vec3.hpp>

namespace slosh {
namespace {

Four ink_in(const GridState& flow, const Box& box) {
    Four sum{};
    for (const int cell : Footprint({corners_of(box)}, flow.open.x).cells) sum += flow.ink[cell];
    return sum;
}

void shake(Current& current, std::uint64_t seed, float speed) {
    Chance chance(seed);
    for (int axis = 0; axis < 2; ++axis) {
        const float drift = chance.between(-speed, speed);
        Plane<float>& velocity = current.flow().velocity[axis];
        for (int i = velocity.begin(); i < velocity.end(); ++i)
            velocity[i] = current.flow().open[axis][i] * (drift + chance.between(-speed, speed));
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
    Current current({cells, cells});
    for (int x = 1; x <= cells + 1; ++x) current.flow().velocity.x[{x, cells + 1}] = side;
    const Stride stride{.seconds = 0.009f, .viscosity = side * side / 100, .cycles = 1};
    for (int step = 0; step < 1'700; ++step) {
        current.move_fluid(stride);
        current.project(stride);
    }
    float worst = 0;
    for (const Vec2 row : table)
        worst = std::max(
            worst, std::abs(current.flow().velocity_at(Vec2(0.5f, row.x) * side + 0.5f).x / side - row.y));
    fmt::print("The worst is {:.4f} out.\n", worst);
    EXPECT_LT(worst, 0.02);
}

// Returns three flows for a box under the ceiling: up through its floor, out to the left and out to the
// right.
glm::vec3 flows_at_ceiling(int sweeps) {
    Current current({96, 54});
    current.set_fixtures(upward_jet({96, 54}, 40));
    for (int step = 0; step < 120; ++step) {
        current.move_fluid({});
        current.project({.sweeps = sweeps});
    }
    const Faces& velocity = current.flow().velocity;
    glm::vec3 flows(0);
    for (int x = 39; x < 58; ++x) flows.x += velocity.y[{x, 44}];
    for (int y = 44; y <= 54; ++y) flows += glm::vec3(0, -velocity.x[{39, y}], velocity.x[{58, y}]);
    return flows;
}

TEST(GridSolver, AJetSpreadsAlongTheCeilingAndNoneOfItIsLost) {
    const glm::vec3 flows = flows_at_ceiling(Stride::multigrid);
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
        const Cells size{61 + 5 * seed, 67 + seed};
        Current current(size);
        current.set_walls(thin_walls(size, static_cast<int>(seed), seed));
        shake(current, seed, 10);
        current.find_divergence();
        const double first = current.residual();
        for (int cycle = 0; cycle < 10; ++cycle) current.cycle();
        worst = std::max(worst, current.residual() / first);
        EXPECT_LT(current.residual(), (seed == 0 ? 1e-5 : 5e-3) * first) << seed;
    }
    fmt::print("At worst, ten cycles leave {:.1e} of the residual.\n", worst);
}

TEST(GridSolver, MultigridDoesNotDivergeInAnyTangle) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Cells size{9 + 3 * seed, 8 + 2 * seed};
        Current current(size);
        current.set_walls(thin_walls(size, static_cast<int>(10 + seed * 37 % 90), seed));
        shake(current, seed, 10);
        current.find_divergence();
        const double first = current.residual();
        for (int cycle = 0; cycle < 30; ++cycle) current.cycle();
        EXPECT_LT(current.residual(), 0.03 * first) << seed;
    }
}

TEST(GridSolver, InkNeverCrossesAWallHoweverFastItGoes) {
    for (const bool pushes : {false, true}) {
        Current current({40, 30});
        Faces open = open_faces({40, 30});
        Footprint({{{10, 0}, {30, 31}, {30.01f, 31}, {10.01f, 0}}}, open.x).shut(open);
        current.set_walls(open);
        const std::vector<int> left = Footprint({{{0, 0}, {10, 0}, {30, 31}, {0, 31}}}, open.x).cells;
        for (const int cell : left) current.flow().ink[cell] = Four{1, 0, 0, 0};
        for (std::uint64_t step = 0; step < 30; ++step) {
            shake(current, step, 300);
            if (pushes) current.push_ink(1.0f / 60, open);
            if (!pushes) current.pull_ink(1.0f / 60);
        }
        for (const int cell : left) current.flow().ink[cell] = Four{};
        EXPECT_EQ(ink_in(current.flow(), {{0, 0}, {50, 50}})[0], 0) << pushes;
    }
}

TEST(GridSolver, AnInkBlotStaysSharpAndWholeAroundAVortex) {
    for (const bool pushes : {false, true}) {
        Current current({64, 64});
        GridState& flow = current.flow();
        for (int i = flow.ink.begin(); i < flow.ink.end(); ++i) {
            const Vec2 at = Vec2(flow.ink.cell(i)) - 32.5f;
            flow.velocity.x[i] = -at.y * flow.open.x[i];
            flow.velocity.y[i] = at.x * flow.open.y[i];
            flow.ink[i] = Four{glm::distance(at, {14, 0}) < 7 ? 1.0f : 0, 0, 0, 0};
        }
        const Box place{{38, 24}, {55, 41}};
        const float before = ink_in(flow, place)[0];
        for (int step = 0; step < 300; ++step) {
            if (pushes) current.push_ink(static_cast<float>(2 * pi / 300), flow.open);
            if (!pushes) current.pull_ink(static_cast<float>(2 * pi / 300));
        }
        EXPECT_GT((flow.ink[{46, 32}][0]), 0.95) << pushes;
        EXPECT_GT(ink_in(flow, place)[0], 0.88 * before) << pushes;
        EXPECT_NEAR(ink_in(flow, {{0, 0}, {70, 70}})[0], before, (pushes ? 0.001 : 0.1) * before);
    }
}

TEST(GridSolver, AVortexKeepsItsSpeedUnlessTheFluidIsViscous) {
    const auto speed_after = [](float viscosity) {
        Current current({48, 48});
        Faces& velocity = current.flow().velocity;
        const auto stream = [](Vec2 corner) {
            return 150 * std::exp(-glm::dot(corner - 25.0f, corner - 25.0f) / 50);
        };
        for (int i = velocity.x.begin(); i < velocity.x.end(); ++i) {
            const Vec2 at = velocity.x.cell(i);
            velocity.x[i] = stream(at + Vec2(0, 1)) - stream(at);
            velocity.y[i] = stream(at) - stream(at + Vec2(1, 0));
        }
        const float before = velocity.y[{29, 25}];
        for (int step = 0; step < 180; ++step) current.step({.viscosity = viscosity});
        return velocity.y[{29, 25}] / before;
    };
    EXPECT_GT(speed_after(0), 0.7);
    EXPECT_LT(speed_after(10), 0.3);
}

TEST(GridSolver, InkFallsAlongGravityIfHeavyRisesIfLightAndFades) {
    Current current({48, 48});
    for (const int cell : Footprint({corners_of({{21, 10}, {27, 16}})}, current.flow().open.x).cells) {
        current.flow().ink[cell] = Four{1, 0, 0, 0};
        current.flow().ink[cell + 22 * current.flow().ink.stride()] = Four{0, 1, 0, 0};
    }
    for (int step = 0; step < 90; ++step)
        current.step({.gravity = {100, 0}, .weights = Four{0.2f, -0.2f, 0, 0}});
    const Four right = ink_in(current.flow(), {{25, 0}, {50, 50}});
    const Four all = ink_in(current.flow(), {{0, 0}, {50, 50}});
    EXPECT_GT(right[0], 0.9 * all[0]);
    EXPECT_LT(right[1], 0.1 * all[1]);
    for (int step = 0; step < 60; ++step) current.feed_ink({.decay = Four{1, 0, 0, 0}});
    const Four later = ink_in(current.flow(), {{0, 0}, {50, 50}});
    EXPECT_NEAR(later[0] / all[0], std::exp(-1), 0.01);
    EXPECT_NEAR(later[1] / all[1], 1, 1e-4);
}

}  // namespace
}  // namespace slosh
