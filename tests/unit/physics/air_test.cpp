#include "scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

sim::Simulation with_air(std::string_view keys) {
    return sim::Simulation(level_with(fmt::format(R"("air": true, {})", keys)));
}

physics::AirPocket pocket_nearest(const sim::Simulation& simulation, Vec2 point) {
    const std::vector<physics::AirPocket> all = simulation.liquid().air_pockets();
    return *std::min_element(all.begin(), all.end(), [&](const auto& a, const auto& b) {
        return glm::distance(a.place, point) < glm::distance(b.place, point);
    });
}

int count_in(const sim::Simulation& simulation, const Aabb& box) {
    return simulation.count_in(geometry::Region({geometry::corners_of(box)}), {}).all;
}

// An open tank whose pool has a hole of this size in it, 0.3 m above the floor.
std::string pool_round_a_hole(double side) {
    return fmt::format(
        R"("size": [1.5, 3], "drains": [{{"rect": [0, 2.9, 0.1, 0.1]}}], "pools": [{{"rect": [0, 0, 1.5, 0.3]}},
        {{"rect": [0, 0, 0.6, 2]}}, {{"rect": [{}, 0, 1.5, 2]}}, {{"rect": [0, {}, 1.5, 1.5]}}])",
        0.6 + side, 0.3 + side);
}

TEST(Air, FollowsBoylesLawUnderAWeight) {
    // The piston weighs as much as 5 m of water, so it leaves two thirds of the air.
    sim::Simulation simulation = with_air(R"("size": [1, 3], "drains": [{"rect": [0, 2.8, 1, 0.2]}],
        "bodies": [{"id": "piston", "rect": [0.003, 1.8, 0.994, 0.25], "density": 20, "rail": {"along": [0, 1], "limits": [-2, 1]}}])");
    run_for(simulation, 12);
    EXPECT_NEAR(pocket_nearest(simulation, {0.5, 0}).pressure, 1.5, 0.04);
    EXPECT_NEAR(body_position(simulation).y - 0.125, 1.2, 0.04);
}

TEST(Air, ThatReachesADrainHoldsNothingUp) {
    sim::Simulation simulation =
        with_air(R"("size": [1, 3], "drains": [{"rect": [0, 2.8, 1, 0.2]}, {"rect": [0, 0, 0.02, 0.02]}],
        "bodies": [{"id": "piston", "rect": [0.003, 1.8, 0.994, 0.25], "rail": {"along": [0, 1], "limits": [-1.5, 1]}}])");
    run_for(simulation, 0.5);
    EXPECT_NEAR(body_position(simulation).y, 1.925 - 1.25, 0.03);
}

TEST(Air, FloatsAnUpturnedCupThatSinksWithoutIt) {
    const auto height = [](bool air) {
        sim::Simulation simulation(
            level_with(fmt::format(R"("air": {}, "size": [3, 2.5], "pools": [{{"rect": [0, 0, 3, 1.2]}}],
            "bodies": [{{"id": "cup", "path": "M 0.7 1.25 V 1.75 H 2.3 V 1.25", "width": 0.08, "density": 1.6}}])",
                                   air)));
        run_for(simulation, 8);
        return body_position(simulation).y;
    };
    EXPECT_GT(height(true), 1.2);
    EXPECT_LT(height(false), 0.6);
}

TEST(Air, AFreePistonWorksABellows) {
    // The piston weighs as much as 0.6 m of water, so the far arm rises by half of that.
    sim::Simulation simulation = with_air(
        R"("size": [1.35, 3], "walls": [{"rect": [0.6, 0.25, 0.15, 2.4]}], "pools": [{"rect": [0, 0, 1.35, 0.9]}],
        "bodies": [{"id": "piston", "rect": [0.003, 1.8, 0.594, 0.2], "density": 3, "rail": {"along": [0, 1], "limits": [-2, 1]}}])");
    run_for(simulation, 14);
    EXPECT_NEAR(bounds_of_liquid(simulation).high.y, 1.2, 0.06);
}

TEST(Air, AGateSealsItUntilItOpens) {
    sim::Simulation simulation =
        with_air(R"("size": [2, 2.5], "signals": [{"id": "late", "timer": {"wait": 4}}],
        "walls": [{"line": [[0.8, 0.2], [0.8, 1.8]], "width": 0.01}, {"line": [[1.2, 0.2], [1.2, 1.8]], "width": 0.01}],
        "pools": [{"rect": [0, 0, 2, 0.45]}, {"rect": [0.8, 0, 0.4, 1.6]}],
        "bodies": [{"id": "lid", "rect": [0.75, 1.81, 0.5, 0.05], "slide": {"by": [0.6, 0], "seconds": 0.5}, "when": "late"}])");
    const Aabb tube{{0.8, 0.9}, {1.2, 1.8}};
    const int before = count_in(simulation, tube);
    run_for(simulation, 3.9);
    EXPECT_GT(count_in(simulation, tube), 0.88 * before);
    run_for(simulation, 6);
    EXPECT_LT(count_in(simulation, tube), 0.1 * before);
}

TEST(Air, AFlapThatIsPulledShutSealsIt) {
    sim::Simulation simulation =
        with_air(R"("size": [2, 2.5], "pools": [{"rect": [0, 0, 2, 0.45]}, {"rect": [0.8, 0, 0.4, 1.6]}],
        "walls": [{"rect": [0.7, 0.2, 0.1, 1.6]}, {"rect": [1.2, 0.2, 0.1, 1.6]}],
        "bodies": [{"id": "flap", "rect": [0.7, 1.803, 0.6, 0.04], "density": 0.3, "hinge": {"at": [0.72, 1.823]}}])");
    const Aabb tube{{0.8, 0.9}, {1.2, 1.8}};
    const int before = count_in(simulation, tube);
    while (simulation.ticks() < level::ticks_in(8)) {
        simulation.tick({});
        ASSERT_NEAR(count_in(simulation, tube), before, 0.2 * before) << simulation.ticks();
    }
}

TEST(Air, SuctionUnderARaftDoesNotLiftItByItsCargo) {
    // The crate comes to rest on a floe, under which only a film of water is left.
    sim::Simulation simulation = with_air(R"("size": [3, 2.6], "spacing": 0.05, "max_tilt": 180,
        "walls": [{"line": [[2.4, -1], [2.4, 4]], "width": 0.003}], "freezers": [{"rect": [0.43, 0, 0.9, 0.6], "seconds": 0.1}],
        "pools": [{"rect": [0, 0, 1.69, 0.25]}, {"liquid": "oil", "rect": [0, 0.25, 1.14, 0.25]}],
        "bodies": [{"id": "crate", "rect": [0.2, 0.81, 0.4, 0.22], "density": 0.2},
                   {"id": "ball", "circle": [1.2, 0.69, 0.06], "density": 1},
                   {"id": "weight", "circle": [2, 0.31, 0.14], "density": 2}],
        "ropes": [{"from": [2.07, 2.4], "to": "weight", "slack": 0.3}])");
    run_for(simulation, 2.6);
    ASSERT_FALSE(simulation.ice().blocks().empty());
    const float height = body_position(simulation).y;
    while (simulation.ticks() < level::ticks_in(8)) {
        run_for(simulation, 0.1);
        ASSERT_NEAR(body_position(simulation).y, height, 0.05);
    }
}

TEST(Air, ABubbleOfAnySizeRisesAndJoinsTheAirAbove) {
    for (const double side : {0.12, 0.2, 0.45}) {
        sim::Simulation simulation = with_air(pool_round_a_hole(side));
        run_for(simulation, 0.5);
        physics::Bubbles bubbles;
        simulation.liquid().list_bubbles(bubbles);
        ASSERT_FALSE(bubbles.all.empty()) << side;
        EXPECT_GT(bubbles.all.front().centre.y, 0.3 + side / 2) << side;
        run_for(simulation, 10);
        EXPECT_EQ(simulation.liquid().air_pockets().size(), 1U) << side;
    }
}

TEST(Air, IsConservedAsABottleGlugs) {
    sim::Simulation simulation(scene("bottle"));
    run_for(simulation, 1);
    const double gas = total_gas(simulation);
    int glugs = 0;
    while (simulation.ticks() < level::ticks_in(8)) {
        simulation.tick({});
        glugs += simulation.liquid().released_air() ? 1 : 0;
        ASSERT_NEAR(total_gas(simulation), gas, 1e-4 * gas);
    }
    EXPECT_GT(glugs, 4);
}

TEST(Air, WakesTheLiquidThatItPushes) {
    sim::Simulation simulation = with_air(R"("size": [1.35, 3], "walls": [{"rect": [0.6, 0.25, 0.15, 2.4]}],
        "pools": [{"rect": [0, 0, 1.35, 0.9]}], "signals": [{"id": "late", "timer": {"wait": 10}}],
        "bodies": [{"id": "piston", "rect": [-0.05, 2.2, 0.7, 0.2], "slide": {"by": [0, -0.4], "seconds": 2}, "when": "late"}])");
    run_for(simulation, 9.9);
    ASSERT_EQ(simulation.liquid().stats().active, 0);
    run_for(simulation, 5);
    EXPECT_GT(bounds_of_liquid(simulation).high.y, 1.15);
}

TEST(Air, AStreamDoesNotCutARoomInTwo) {
    sim::Simulation simulation =
        with_air(R"("size": [3, 2], "taps": [{"at": [1, 1.95], "width": 0.1, "stock": 1}]
        , "pools": [{"rect": [0, 0, 3, 0.3]}])");
    run_for(simulation, 3);
    for (const physics::AirPocket& pocket : simulation.liquid().air_pockets())
        EXPECT_TRUE(pocket.area < 0.2 || pocket.area > 4) << pocket.area;
}

TEST(Air, AVeryHeavyPistonStillRestsOnIt) {
    sim::Simulation simulation = with_air(R"("size": [1, 6], "drains": [{"rect": [0, 5.8, 1, 0.2]}],
        "bodies": [{"id": "piston", "rect": [0.003, 4.8, 0.994, 0.25], "density": 80, "rail": {"along": [0, 1], "limits": [-5, 1]}}])");
    run_for(simulation, 40);
    EXPECT_NEAR(body_position(simulation).y - 0.125, 4.8 / 3, 0.08);
}

TEST(Air, StaysAtOneAtmosphereAsThePoolInAFullJarSettles) {
    for (const double depth : {0.8, 0.82, 0.84}) {
        sim::Simulation simulation =
            with_air(fmt::format(R"("size": [1, 0.97], "pools": [{{"rect": [0, 0, 1, {}]}}])", depth));
        while (simulation.ticks() < level::ticks_in(4)) {
            simulation.tick({});
            ASSERT_NEAR(pocket_nearest(simulation, {0.5, 1}).pressure, 1, 0.05) << depth;
        }
    }
}

TEST(Air, StopsATapAtTwoAtmospheres) {
    sim::Simulation simulation = with_air(
        R"("size": [1.5, 1.5], "taps": [{"at": [0.75, 1.4], "stock": 3}], "pools": [{"rect": [0, 0, 1.5, 0.1]}])");
    run_for(simulation, 25);
    EXPECT_NEAR(2 * centre_of_liquid(simulation).y, 0.85, 0.1);
}

TEST(Air, HoldsUpATallColumnWithoutBoilingIt) {
    for (const auto& [liquid, height] : {std::pair("water", 8.0f), std::pair("mercury", 2.5f)}) {
        sim::Simulation simulation = with_air(fmt::format(
            R"("size": [2, 9], "walls": [{{"path": "M 0.8 0.2 V {1} H 1.2 V 0.2", "width": 0.06}}],
            "pools": [{{"liquid": "{0}", "rect": [0, 0, 2, 0.6]}}, {{"liquid": "{0}", "rect": [0.8, 0, 0.4, {1}]}}])",
            liquid, height));
        const Aabb tube{{0.8, 0.9}, {1.2, height}};
        const int before = count_in(simulation, tube);
        run_for(simulation, 10);
        EXPECT_GT(count_in(simulation, tube), 0.9 * before) << liquid;
        EXPECT_LT(rms_speed(simulation), 0.1) << liquid;
    }
}

TEST(Air, IsRefusedInAFloodAndOnAVastBoard) {
    EXPECT_EQ(error_code_from([] { with_air(R"("size": [2, 2], "flood": {})"); }), ErrorCode::contradiction);
    EXPECT_EQ(error_code_from([] { with_air(R"("size": [100, 100])"); }), ErrorCode::over_limit);
}

}  // namespace
}  // namespace slosh
