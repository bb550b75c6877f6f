#include "scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

physics::PerMaterial<int> counts_after(double seconds, std::string_view keys) {
    sim::Simulation simulation(level_with(fmt::format(R"("size": [1, 1.5], "spacing": 0.05, {})", keys)));
    run_for(simulation, seconds);
    physics::PerMaterial<int> counts = simulation.liquid().count_by_material();
    counts[physics::materials::stone] = static_cast<int>(simulation.liquid().stones().size());
    return counts;
}

TEST(Reactions, WaterAndLavaGiveSteamAndStoneOneForOne) {
    const physics::PerMaterial<int> counts =
        counts_after(3, R"("pools": [{"liquid": "lava", "rect": [0, 0, 1, 0.3]}, {"rect": [0, 0, 1, 0.6]}])");
    EXPECT_GE(counts[physics::materials::stone], 15);
    EXPECT_EQ(counts[liquid_id("steam")], counts[physics::materials::stone]);
    EXPECT_EQ(counts[liquid_id("lava")] + counts[physics::materials::stone], 120);
    EXPECT_EQ(counts[physics::materials::water] + counts[liquid_id("steam")], 120);
}

TEST(Reactions, HeatBoilsWaterAndColdCondensesIt) {
    const std::string_view kettle =
        R"("pools": [{"rect": [0, 0, 1, 0.1]}], "heaters": [{"rect": [0, 0, 1, 0.3]}])";
    EXPECT_EQ(counts_after(4, kettle)[liquid_id("steam")], 40);
    EXPECT_EQ(
        counts_after(
            6,
            R"("pools": [{"liquid": "steam", "rect": [0, 0, 1, 0.1]}], "coolers": [{"rect": [0, 1.2, 1, 0.3]}])")
            [physics::materials::water],
        40);
}

TEST(Reactions, ColdSolidifiesLava) {
    EXPECT_EQ(
        counts_after(
            5,
            R"("pools": [{"liquid": "lava", "rect": [0, 0, 1, 0.1]}], "coolers": [{"rect": [0, 0, 1, 1]}])")
            [physics::materials::stone],
        40);
}

TEST(Reactions, FireRunsAlongOilFromHeatOrLavaAndGoesOut) {
    for (const char* spark : {R"(], "heaters": [{"rect": [0, 0, 0.1, 0.2]}])",
                              R"(, {"liquid": "lava", "circle": [0.1, 0.4, 0.04]}])"}) {
        const physics::PerMaterial<int> counts = counts_after(
            6, fmt::format(R"("pools": [{{"liquid": "oil", "rect": [0, 0, 1, 0.15]}}{})", spark));
        // Of the 60 particles, chance decides how many of the last few are too far apart to catch.
        EXPECT_LT(counts[liquid_id("oil")], 20) << spark;
        EXPECT_EQ(counts[liquid_id("fire")], 0) << spark;
    }
}

TEST(Reactions, ALevelCanAddAndRemoveReactions) {
    const physics::PerMaterial<int> counts =
        counts_after(6, R"("pools": [{"liquid": "honey", "rect": [0, 0, 0.2, 0.2]}, {"rect": [0, 0, 1, 0.2]}],
        "heaters": [{"rect": [0, 0, 1, 1]}],
        "reactions": [{"of": ["honey", "water"], "gives": ["honey", "honey"]}, {"of": ["water", "heat"], "gives": "water"}])");
    EXPECT_EQ(counts[liquid_id("honey")], 80);
}

TEST(Reactions, TakeAboutTheirStatedTime) {
    const physics::PerMaterial<int> counts = counts_after(
        4,
        R"("pools": [{"rect": [0, 0, 1, 1]}], "reactions": [{"of": "water", "gives": "nothing", "seconds": 4}])");
    EXPECT_NEAR(counts[physics::materials::water], 400 / 2.718, 30);
}

TEST(Stone, BearsWaterAndABodyWhenTheLavaUnderItIsGone) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 2], "pools": [{"liquid": "lava", "rect": [0, 0.6, 1, 0.15]}],
        "signals": [{"id": "set", "timer": {"wait": 4}}], "coolers": [{"rect": [0, 0.5, 1, 0.5]}], "drains": [{"rect": [0, 0, 1, 0.1]}],
        "taps": [{"at": [0.5, 1.3], "stock": 0.3, "when": "set"}],
        "bodies": [{"id": "ball", "circle": [0.15, 1.7, 0.1], "density": 5},
                   {"id": "shelf", "rect": [-0.1, 1.5, 0.4, 0.1], "slide": {"by": [-1, 0], "seconds": 0.2}, "when": "set"},
                   {"id": "mould", "rect": [-0.1, 0.5, 1.2, 0.1], "slide": {"by": [0, -1], "seconds": 0.5}, "when": "set"}])"));
    EXPECT_FALSE(time_of_next(simulation, level::Event::Kind::drained, 10));
    EXPECT_EQ(simulation.liquid().count_by_material()[physics::materials::water], 213);
    EXPECT_GT(body_position(simulation).y, 0.78f);
}

TEST(Stone, HoldsUnderAPiston) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 2], "pools": [{"liquid": "lava", "rect": [0, 0.6, 1, 0.15]}],
        "signals": [{"id": "set", "timer": {"wait": 4}}, {"id": "full", "timer": {"wait": 6}}],
        "coolers": [{"rect": [0, 0.5, 1, 0.5]}], "drains": [{"rect": [0, 0, 1, 0.4]}], "taps": [{"at": [0.5, 1.2], "stock": 0.3, "when": "set"}],
        "bodies": [{"id": "piston", "rect": [-0.1, 1.3, 1.2, 1], "slide": {"by": [0, -0.42], "seconds": 1}, "when": "full"},
                   {"id": "mould", "rect": [-0.1, 0.5, 1.2, 0.1], "slide": {"by": [0, -1], "seconds": 0.5}, "when": "set"}])"));
    EXPECT_FALSE(time_of_next(simulation, level::Event::Kind::drained, 8));
}

TEST(Rules, LiquidThatCanStillBeMadeCountsAsAvailable) {
    const std::string_view still =
        R"("size": [1, 1], "spacing": 0.05, "pools": [{"liquid": "steam", "rect": [0, 0.8, 1, 0.2]}],
        "coolers": [{"rect": [0, 0.8, 1, 0.2], "when": "t"}], "signals": [{"id": "t", "timer": {"wait": 2}}],
        "goals": [{"id": "cup", "rect": [0, 0, 1, 0.5], "amount": 0.15}])";
    sim::Simulation simulation(level_with(still));
    EXPECT_GT(time_of_next(simulation, level::Event::Kind::won, 8).value(), 2);

    sim::Simulation leaky(level_with(fmt::format(R"({}, "drains": [{{"rect": [0, 0.9, 1, 0.1]}}])", still)));
    EXPECT_LT(time_of_next(leaky, level::Event::Kind::lost, 8).value(), 2);
}

TEST(Rules, OtherLiquidsDoNotMakeUpForOneThatIsLost) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 1], "walls": [{"rect": [0.9, 0, 0.2, 1]}], "drains": [{"rect": [0, 0, 0.9, 0.1]}],
        "pools": [{"liquid": "oil", "rect": [0, 0.2, 0.5, 0.2]}, {"rect": [1.1, 0, 0.9, 0.5]}],
        "goals": [{"id": "lamp", "liquid": "oil", "rect": [1.1, 0, 0.9, 1], "need": 0.5}])"));
    EXPECT_TRUE(time_of_next(simulation, level::Event::Kind::lost, 1));
}

}  // namespace
}  // namespace slosh
