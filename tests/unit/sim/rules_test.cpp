#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

// The level has two basins of 200 particles each. `keys` adds elements to the right basin.
sim::Simulation basins(std::string_view keys) {
    return sim::Simulation(
        level_with(fmt::format(R"("size": [2.5, 1], "spacing": 0.05, "walls": [{{"rect": [1, 0, 0.5, 1]}}],
        "pools": [{{"rect": [0, 0, 2.5, 0.5]}}], {})",
                               keys)));
}

TEST(Rules, GoalsMustBeMetForHalfASecond) {
    sim::Simulation simulation = basins(R"("goals": [{"id": "left", "rect": [0, 0, 1, 1], "need": 0.5}])");
    EXPECT_EQ(simulation.rules().progress().goals[0].needed, 200);
    for (int tick = 1; tick < 30; ++tick)
        ASSERT_EQ(sim::count_of(simulation.tick({}), level::Event::Kind::won), 0);
    EXPECT_EQ(sim::count_of(simulation.tick({}), level::Event::Kind::won), 1);
    EXPECT_EQ(simulation.outcome(), level::Outcome::won);
}

TEST(Rules, AllGoalsMustBeMetTogether) {
    sim::Simulation simulation = basins(R"("goals": [{"id": "left", "rect": [0, 0, 1, 1], "amount": 0.25},
                                                {"id": "air", "rect": [1.5, 0.8, 1, 0.2], "need": 0.1}])");
    EXPECT_EQ(simulation.rules().progress().goals[0].needed, 100);
    run_for(simulation, 1);
    EXPECT_EQ(simulation.outcome(), level::Outcome::playing);
}

TEST(Rules, ALevelIsLostAsSoonAsTooLittleIsLeft) {
    sim::Simulation simulation = basins(R"("drains": [{"rect": [1.5, 0, 1, 0.1]}],
        "goals": [{"id": "air", "rect": [0, 0.9, 1, 0.1], "need": 0.7}])");
    int drained = 0;
    while (simulation.liquid().count() >= 280) {
        ASSERT_EQ(simulation.outcome(), level::Outcome::playing);
        drained += sim::count_of(simulation.tick({}), level::Event::Kind::drained);
    }
    EXPECT_EQ(simulation.outcome(), level::Outcome::lost);
    EXPECT_EQ(drained, 400 - simulation.liquid().count());
}

TEST(Rules, GoalsThatOverlapShareLiquidAndOthersDoNot) {
    const auto needed = [](std::string_view second) {
        return basins(
                   fmt::format(
                       R"("goals": [{{"id": "a", "rect": [0, 0, 1, 1], "need": 0.3}}, {{"id": "b", "rect": {}, "need": 0.4}}])",
                       second))
            .rules()
            .progress()
            .needed;
    };
    EXPECT_EQ(needed("[1, 0, 1.5, 1]"), 280);
    EXPECT_EQ(needed("[0.5, 0, 2, 1]"), 160);
}

TEST(Rules, ASandboxNeverEndsEvenWhenItRunsDry) {
    sim::Simulation simulation = basins(R"("drains": [{"rect": [0, 0, 2.5, 0.1]}])");
    run_for(simulation, 2);
    EXPECT_EQ(simulation.liquid().count(), 0);
    EXPECT_EQ(simulation.outcome(), level::Outcome::playing);
}

TEST(Rules, FastLiquidCannotSkipANarrowDrain) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 8], "pools": [{"rect": [0.3, 7, 0.4, 0.4]}], "drains": [{"rect": [0, 1, 1, 0.001]}])"));
    run_for(simulation, 2);
    EXPECT_EQ(simulation.liquid().count(), 0);
}

}  // namespace
}  // namespace slosh
