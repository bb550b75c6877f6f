#include "scenes.h"
#include "slosh/qa/audit/leak_checker.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

TEST(Gates, AClosedGateHoldsAFullTankUntilItOpens) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 3], "pools": [{"rect": [0, 0, 0.6, 3]}], "walls": [{"rect": [0.6, 0.5, 0.1, 2.5]}],
        "signals": [{"id": "t", "timer": {"wait": 6}}],
        "bodies": [{"id": "gate", "rect": [0.62, -0.05, 0.06, 0.6], "slide": {"by": [0, 0.55], "seconds": 0.3}, "when": "t"}])"));
    rock_for(simulation, 6);
    EXPECT_LT(bounds_of_liquid(simulation).high.x, 0.62f);
    run_for(simulation, 2);
    EXPECT_GT(centre_of_liquid(simulation).x, 0.8f);
}

TEST(Gates, AClosingGatePushesNoLiquidAndNoBodyThroughAThinWall) {
    for (const char* caught : {R"("circle": [1, 0.63, 0.12])", R"("rect": [0.85, 0.51, 0.3, 0.06])"}) {
        sim::Simulation simulation(
            level_with(fmt::format(R"("size": [2, 2], "walls": [{{"rect": [0, 0.49, 2, 0.02]}}],
            "pools": [{{"rect": [0, 0.51, 2, 0.4]}}], "signals": [{{"id": "t", "timer": {{"wait": 0.5}}}}],
            "bodies": [{{"id": "caught", {}, "density": 2}},
                       {{"id": "gate", "rect": [0.6, 1.2, 0.8, 0.9], "slide": {{"by": [0, -0.8], "seconds": 0.3}}, "when": "t"}},
                       {{"id": "free", "rect": [1.6, 1.2, 0.2, 0.9], "slide": {{"by": [0, -0.8], "seconds": 0.3}}, "when": "t"}}])",
                                   caught)));
        const qa::LeakChecker leak_checker(simulation);
        for (int tick = 0; tick < 150; ++tick) {
            simulation.tick({});
            ASSERT_GT(body_position(simulation).y, 0.51f) << caught << tick;
            ASSERT_EQ(leak_checker.count_leaks(simulation, 0).escaped, 0) << caught << tick;
        }
        EXPECT_NEAR(body_position(simulation, 2).y, 0.85, 1e-5);
    }
}

TEST(Gates, LiquidCrushedByOneGateDoesNotPassAnother) {
    sim::Simulation simulation(level_with(R"("size": [2, 0.3], "pools": [{"rect": [0.6, 0, 0.4, 0.2]}],
        "signals": [{"id": "yes", "timer": {}}, {"id": "no", "not": "yes"}],
        "bodies": [{"id": "shut", "rect": [1, -0.1, 0.1, 0.5], "slide": {"by": [0, 1], "seconds": 1}, "when": "no"},
                   {"id": "ram", "rect": [-1, -0.1, 1.6, 0.5], "slide": {"by": [0.45, 0], "seconds": 0.5}, "when": "yes"}])"));
    run_for(simulation, 0.7);
    EXPECT_LT(bounds_of_liquid(simulation).high.x, 1.01f);
}

TEST(Gates, TheFastestGateStopsForABodyOnARail) {
    sim::Simulation simulation(level_with(
        R"("size": [4, 1], "walls": [{"rect": [2, 0, 0.1, 1]}], "signals": [{"id": "t", "timer": {}}],
        "bodies": [{"id": "block", "rect": [1.8, 0.4, 0.15, 0.2], "rail": {"along": [2, 0]}},
                   {"id": "ram", "rect": [0, 0.3, 1, 0.4], "slide": {"by": [1.77, 0], "seconds": 0.3}, "when": "t"}])"));
    run_for(simulation, 1);
    EXPECT_LT(body_position(simulation).x, 2);
}

TEST(Taps, ATapOnTheEdgePoursAndATapInAWallIsRefused) {
    sim::Simulation simulation(level_with(R"("size": [1, 1], "taps": [{"at": [0.5, 1], "stock": 0.1}])"));
    EXPECT_TRUE(time_of_next(simulation, level::Event::Kind::poured, 0.1));
    EXPECT_EQ(
        error_code_from([] {
            level_with(
                R"("size": [1, 1], "walls": [{"circle": [0.5, 1, 0.2]}], "taps": [{"at": [0.5, 1], "stock": 1}])");
        }),
        ErrorCode::contradiction);
}

TEST(Taps, GiveTheirStockAtTheirRateAndNoMore) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 2], "spacing": 0.05, "taps": [{"at": [1, 1.5], "stock": 0.6, "width": 0.2, "liquid": "oil"}],
        "goals": [{"id": "all", "liquid": "oil", "rect": [0, 0, 2, 0.6], "need": 1}])"));
    run_for(simulation, 1);
    EXPECT_NEAR(simulation.liquid().count() * 0.0025, 0.2 * 2, 0.03);
    EXPECT_EQ(simulation.outcome(), level::Outcome::playing);
    run_for(simulation, 5);
    EXPECT_EQ(simulation.liquid().count_by_material()[liquid_id("oil")], 240);
    EXPECT_EQ(simulation.outcome(), level::Outcome::won);
}

TEST(Taps, ATapInAFullJarPausesAndBurstsNothing) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 2], "spacing": 0.05, "walls": [{"path": "M 0 0.5 H 0.5 V 0", "width": 0.01}],
        "taps": [{"at": [0.25, 0.06], "stock": 5, "velocity": [0, -8]}, {"at": [0.25, 0.45], "stock": 5, "velocity": [3, 5]}])"));
    const qa::LeakChecker leak_checker(simulation);
    int loss = 0;
    for (int tick = 0; tick < 400; ++tick) loss += sim::net_loss_in(simulation.tick({}));
    EXPECT_LT(simulation.liquid().count(), 150);
    EXPECT_LT(rms_speed(simulation), 0.5f);
    EXPECT_EQ(leak_checker.count_leaks(simulation, loss).missing, 0);
}

TEST(Grates, PassLiquidAndStopBodies) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 2], "grates": [{"rect": [0, 0.9, 1, 0.1]}], "pools": [{"rect": [0, 1.2, 1, 0.3]}],
        "bodies": [{"id": "ball", "circle": [0.5, 1.7, 0.1], "steel": true}])"));
    run_for(simulation, 3);
    EXPECT_NEAR(body_position(simulation).y, 1.1, 0.01);
    EXPECT_LT(bounds_of_liquid(simulation).high.y, 0.5f);
}

TEST(Fans, PushLiquidAndBodiesByTheirDensity) {
    sim::Simulation simulation(
        level_with(R"("size": [4, 4], "gravity": 0, "fans": [{"rect": [0, 0, 4, 3], "push": [3, 0]}],
        "pools": [{"circle": [0.5, 0.5, 0.15]}, {"liquid": "mercury", "circle": [0.5, 1.5, 0.15]}],
        "bodies": [{"id": "in", "circle": [0.5, 2.5, 0.1], "density": 2}, {"id": "out", "circle": [0.5, 3.5, 0.1]}])"));
    run_for(simulation, 1);
    EXPECT_NEAR(centre_of_liquid(simulation, physics::materials::water).x, 2, 0.05);
    EXPECT_NEAR(centre_of_liquid(simulation, liquid_id("mercury")).x, 1, 0.05);
    EXPECT_NEAR(body_position(simulation).x, 1.25, 0.02);
    EXPECT_EQ(body_position(simulation, 1).x, 0.5f);
}

TEST(Magnets, DoNotThrowTheLiquidThatTheyLetGo) {
    sim::Simulation simulation(
        level_with(R"("size": [3, 3], "gravity": 0, "signals": [{"id": "t", "timer": {"on": 4}}],
        "magnets": [{"at": [0, 1.5], "reach": 2.8, "pull": 100, "when": "t"}],
        "pools": [{"liquid": "mercury", "rect": [0, 1, 0.7, 1]}])"));
    run_for(simulation, 4.4);
    const float before = centre_of_liquid(simulation).x;
    run_for(simulation, 0.2);
    EXPECT_LT((centre_of_liquid(simulation).x - before) / 0.2f, 0.6f);
}

TEST(Magnets, LiftOnlyMercuryAndSteelAndDropThem) {
    sim::Simulation simulation(level_with(R"("size": [4, 2], "signals": [{"id": "t", "timer": {"on": 3}}],
        "magnets": [{"at": [1, 0.7], "reach": 1.5, "when": "t"}, {"at": [3, 0.7], "reach": 1.5, "when": "t"}],
        "pools": [{"liquid": "mercury", "rect": [0.8, 0, 0.4, 0.1]}, {"rect": [0, 0, 0.5, 0.1]}],
        "bodies": [{"id": "ball", "circle": [3, 0.1, 0.1], "steel": true}, {"id": "cork", "circle": [3.4, 0.1, 0.1]}])"));
    run_for(simulation, 3);
    EXPECT_NEAR(body_position(simulation).y, 0.66, 0.05);
    EXPECT_GT(centre_of_liquid(simulation, liquid_id("mercury")).y, 0.4f);
    EXPECT_LT(centre_of_liquid(simulation, physics::materials::water).y, 0.1f);
    EXPECT_LT(body_position(simulation, 1).y, 0.15f);
    run_for(simulation, 2);
    EXPECT_LT(centre_of_liquid(simulation, liquid_id("mercury")).y + body_position(simulation).y, 0.3f);
}

TEST(BrittleWalls, DetectAnImpactBetweenTwoSteps) {
    for (const double strength : {30, 300}) {
        sim::Simulation simulation(level_with(
            fmt::format(R"("size": [2, 3], "bodies": [{{"id": "d", "rect": [0, 0.5, 2, 0.1], "strength": {}}},
            {{"id": "b", "circle": [1, 2.4, 0.2], "density": 8, "bounce": 0.5}}])",
                        strength)));
        EXPECT_EQ(time_of_next(simulation, level::Event::Kind::broke, 0.8).has_value(), strength == 30);
    }
}

TEST(BrittleWalls, BreakUnderTheDepthThatTheManualGives) {
    const auto breaks = [](double strength) {  // Water 1 m deep pushes with a strength of 5.
        sim::Simulation simulation(
            level_with(fmt::format(R"("size": [2, 1.5], "pools": [{{"rect": [0, 0, 0.8, 1]}}],
            "bodies": [{{"id": "dam", "rect": [0.8, -0.1, 0.1, 1.7], "strength": {}}}])",
                                   strength)));
        const bool broke = time_of_next(simulation, level::Event::Kind::broke, 2).has_value();
        run_for(simulation, 1);
        EXPECT_EQ(bounds_of_liquid(simulation).high.x > 1, broke);
        return broke;
    };
    EXPECT_TRUE(breaks(4.3));
    EXPECT_FALSE(breaks(7));
}

TEST(BrittleWalls, BearALightCrateAndNotAHeavyOne) {
    for (const int density : {3, 5}) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [1, 2], "bodies": [{{"id": "crate", "rect": [0.25, 1.003, 0.5, 0.5], "density": {}}},
            {{"id": "floor", "rect": [0, 0.9, 1, 0.1], "strength": 10}}])",
            density)));
        run_for(simulation, 2);
        EXPECT_NEAR(body_position(simulation).y, density == 3 ? 1.25 : 0.25, 0.01);
    }
}

sim::Simulation teeter(std::string_view ball) {
    return sim::Simulation(
        level_with(fmt::format(R"("size": [3, 3], "view": "top", "drains": [{{"circle": [2, 0.5, 0.2]}}],
        "bodies": [{{"id": "ball", "circle": [0.5, 0.5, 0.12], "steel": {}}}], "stars": [{{"at": [0.7, 1.5]}}, {{"at": [2, 2]}}],
        "goals": [{{"id": "home", "circle": [0.5, 2.8, 0.3], "body": "ball"}}])",
                               ball)));
}

TEST(SteelBall, AHoleSwallowsItAndLosesTheLevel) {
    sim::Simulation steel = teeter("true");
    sim::Simulation cork = teeter("false");
    run_for(steel, 3, {20, 0});
    run_for(cork, 3, {20, 0});
    EXPECT_EQ(steel.outcome(), level::Outcome::lost);
    EXPECT_NEAR(body_position(steel).x, 1.82, 0.03);
    EXPECT_EQ(cork.outcome(), level::Outcome::playing);
}

TEST(SteelBall, WinsInItsGoalAndTakesTheStarThatItBrushes) {
    sim::Simulation simulation = teeter("true");
    run_for(simulation, 3, {0, 20});
    EXPECT_EQ(simulation.outcome(), level::Outcome::won);
    EXPECT_TRUE(simulation.machines().state().stars[0].is_removed());
    EXPECT_FALSE(simulation.machines().state().stars[1].is_removed());
}

TEST(Stars, LiquidCollectsAStarOnlyOnce) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 2], "pools": [{"circle": [0.5, 1.6, 0.2]}], "stars": [{"at": [0.5, 0.1]}])"));
    EXPECT_NEAR(time_of_next(simulation, level::Event::Kind::collected, 1).value(), 0.48, 0.03);
    EXPECT_FALSE(time_of_next(simulation, level::Event::Kind::collected, 1));
}

TEST(Sleep, APoolWakesForEveryMachine) {
    for (
        const char* machine :
        {R"("fans": [{"rect": [0, 0, 0.3, 0.3], "push": [5, 0], "when": "t"}])",
         R"("magnets": [{"at": [0.5, 0.6], "reach": 1, "when": "t"}])",
         R"("heaters": [{"rect": [0, 0, 0.3, 0.1], "when": "t"}])",
         R"("coolers": [{"rect": [0, 0, 0.3, 0.1], "when": "t"}])",
         R"("painters": [{"rect": [0, 0, 0.3, 0.1], "dye": "red", "when": "t"}])",
         R"("taps": [{"at": [0.5, 0.7], "stock": 0.05, "when": "t"}])",
         R"("bodies": [{"id": "a", "rect": [0.9, -0.1, 0.2, 1], "slide": {"by": [0, 1], "seconds": 1}, "when": "t"}])",
         R"("bodies": [{"id": "a", "rect": [0.2, 0.15, 0.3, 0.06], "hinge": {"motor": {"speed": 30}}, "when": "t"}])",
         R"("bodies": [{"id": "a", "rect": [0.9, 0, 0.2, 0.5], "strength": 3}, {"id": "b", "rect": [0.9, 0.6, 0.1, 0.3], "density": 10, "rail": {"along": [0, -1], "motor": {"speed": 2}}, "when": "t"}])"}) {
        sim::Simulation simulation(
            level_with(fmt::format(R"("size": [1, 1], "liquids": [{{"id": "water", "magnetic": true}}],
            "pools": [{{"rect": [0, 0, 1, 0.3]}}], "signals": [{{"id": "t", "timer": {{"wait": 20}}}}], {})",
                                   machine)));
        run_for(simulation, 19.9);
        ASSERT_EQ(simulation.liquid().stats().active, 0) << machine;
        run_for(simulation, 1);
        EXPECT_GE(simulation.liquid().stats().active, 150) << machine;
    }
}

TEST(Snapshot, BringsBackWhatWasBrokenBurntAndSpent) {
    sim::Simulation simulation(scene("factory"));
    const Bytes start = simulation.snapshot();
    rock_for(simulation, 8);
    const std::uint64_t first = simulation.hash();
    EXPECT_TRUE(simulation.machines().state().bodies[6].is_removed());
    EXPECT_FALSE(simulation.liquid().stones().empty());
    simulation.restore(start);
    rock_for(simulation, 8);
    EXPECT_EQ(simulation.hash(), first);
}

}  // namespace
}  // namespace slosh
