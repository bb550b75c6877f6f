#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

float height_after(double seconds, std::string_view body, std::string_view liquid = "water",
                   std::string_view more = "") {
    sim::Simulation simulation(level_with(fmt::format(
        R"("size": [2, 1.5], "pools": [{{"liquid": "{}", "rect": [0, 0, 2, 1]}}], "bodies": [{{"id": "a", {}}} {}])",
        liquid, body, more)));
    run_for(simulation, seconds);
    return body_position(simulation).y;
}

TEST(Floating, ALightBlockFloatsOffWhateverItTouches) {
    EXPECT_GT(height_after(8, R"("rect": [0.5, 0, 1, 0.15], "density": 0.85)"), 0.85) << "the floor";
    EXPECT_GT(height_after(8, R"("rect": [0, 0.2, 0.2, 0.4], "density": 0.7)"), 0.8) << "a wall";
    EXPECT_GT(height_after(8, R"("rect": [1.7, 0, 0.3, 0.3], "density": 0.5)"), 0.85) << "a corner";
    EXPECT_GT(height_after(8, R"("rect": [0.8, 0.2, 0.4, 0.2], "density": 0.6)", "water",
                           R"(, {"id": "b", "rect": [0.6, 0, 0.8, 0.2], "density": 5})"),
              0.85)
        << "another block";
}

TEST(Floating, AHeavyBlockStaysOnTheFloor) {
    EXPECT_LT(height_after(8, R"("rect": [0.5, 0, 1, 0.2], "density": 1.15)"), 0.11);
}

TEST(Floating, ABodyStaysPutInVanishingGravity) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 1], "gravity": 1e-20, "pools": [{"rect": [0, 0, 1, 1]}],
        "bodies": [{"id": "a", "circle": [0.5, 0.5, 0.1], "density": 3}])"));
    run_for(simulation, 1);
    EXPECT_NEAR(body_position(simulation).y, 0.5, 0.05);
}

TEST(Floating, ALightPlugStaysInAHoleThatIsDryBelow) {
    sim::Simulation simulation(level_with(R"("size": [2, 2.5], "pools": [{"rect": [0, 1, 2, 1]}],
        "walls": [{"rect": [0, 0.8, 0.8, 0.2]}, {"rect": [1.2, 0.8, 0.8, 0.2]}],
        "bodies": [{"id": "plug", "rect": [0.7, 1, 0.6, 0.1], "density": 0.5}])"));
    run_for(simulation, 6);
    EXPECT_LT(body_position(simulation).y, 1.06);
    EXPECT_GT(bounds_of_liquid(simulation).low.y, 0.99);
}

TEST(Floating, SleepWaitsForABodyThatCreepsThroughHoney) {
    EXPECT_LT(height_after(30, R"("circle": [1, 0.6, 0.15], "density": 1.9)", "honey"), 0.2);
    EXPECT_GT(height_after(30, R"("circle": [1, 0.4, 0.15], "density": 1)", "honey"), 0.8);
}

TEST(Floating, APoolSleepsOnceItsBodiesHaveSettled) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 1.5], "pools": [{"rect": [0, 0, 2, 0.8]}], "bodies": [
        {"id": "cork", "rect": [0.3, 0, 0.4, 0.2], "density": 0.5}, {"id": "stone", "circle": [1.5, 0.5, 0.15], "density": 2}])"));
    run_for(simulation, 40);
    EXPECT_EQ(simulation.liquid().stats().active, 0);
}

TEST(Honey, StaysAsleepUnderAFloat) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 1.5], "pools": [{"liquid": "honey", "rect": [0, 0, 2, 0.6]}],
        "bodies": [{"id": "a", "rect": [0.8, 0.6, 0.4, 0.2], "density": 0.5}])"));
    run_for(simulation, 15);
    const std::uint64_t revision = simulation.liquid().sleep_revision();
    run_for(simulation, 15);
    EXPECT_EQ(simulation.liquid().stats().active, 0);
    EXPECT_EQ(simulation.liquid().sleep_revision(), revision);
}

TEST(Honey, ALightBallLandsInItWithoutABurst) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 2], "pools": [{"liquid": "honey", "rect": [0, 0, 2, 0.4]}],
        "bodies": [{"id": "a", "circle": [1, 1.5, 0.05], "density": 0.1}])"));
    run_for(simulation, 0.4);
    for (int tick = 0; tick < 60; ++tick) {
        simulation.tick({});
        ASSERT_LT(rms_speed(simulation), 0.1);
    }
}

TEST(Honey, FallsAsFastAsWater) {
    const auto fall = [](std::string_view liquid) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [2, 5], "pools": [{{"liquid": "{}", "circle": [1, 4.5, 0.3]}}])", liquid)));
        run_for(simulation, 0.8);
        return 4.5 - centre_of_liquid(simulation).y;
    };
    EXPECT_NEAR(fall("honey"), fall("water"), 0.01);
}

TEST(Honey, LiesLevelInACupThatMovesSteadily) {
    sim::Simulation simulation(
        level_with(R"("size": [12, 2], "pools": [{"liquid": "honey", "rect": [0.6, 0.6, 0.8, 0.3]}],
        "bodies": [{"id": "cup", "path": "M 0.5 1.6 V 0.5 H 1.5 V 1.6", "width": 0.2, "slide": {"by": [10, 0], "seconds": 8}}])"));
    run_for(simulation, 7);
    EXPECT_NEAR(centre_of_liquid(simulation).x, body_position(simulation).x, 0.01);
}

}  // namespace
}  // namespace slosh
