#include "scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

sim::Simulation room_with(std::string_view bodies, std::string_view more = "") {
    return sim::Simulation(level_with(fmt::format(R"("size": [4, 4], {} "bodies": [{}])", more, bodies)));
}

double degrees(const sim::Simulation& simulation, std::size_t body = 0) {
    return to_degrees(simulation.bodies().angle(body));
}

constexpr std::string_view for_a_second = R"("signals": [{"id": "t", "timer": {"on": 1}}],)";

TEST(Hinges, APlumbLinePointsAlongGravityFromItsPin) {
    sim::Simulation simulation = room_with(
        R"({"id": "a", "rect": [1.95, 2, 0.1, 1], "hinge": {"at": [2, 3], "motor": {"speed": 0, "strength": 0.01}}})");
    run_for(simulation, 20, {30, 0});
    EXPECT_NEAR(degrees(simulation), 30, 2);
    EXPECT_NEAR(glm::distance(body_position(simulation), {2, 3}), 0.5, 0.002);
}

TEST(Hinges, ALoadedSeesawStopsAtItsLimit) {
    sim::Simulation simulation =
        room_with(R"({"id": "a", "rect": [1, 1, 2, 0.1], "friction": 2, "hinge": {"limits": [-15, 10]}},
        {"id": "b", "rect": [2.6, 1.1, 0.3, 0.2], "density": 20, "friction": 2})");
    run_for(simulation, 3);
    EXPECT_NEAR(degrees(simulation), -15, 2.1);
    EXPECT_LT(glm::distance(body_position(simulation), {2, 1.05}), 0.005f);
}

TEST(Hinges, ALimitOfManyTurnsHolds) {
    sim::Simulation simulation = room_with(
        R"({"id": "a", "circle": [2, 2, 0.3], "hinge": {"limits": [0, 900], "motor": {"speed": 360}}})");
    run_for(simulation, 4);
    EXPECT_NEAR(degrees(simulation), 900, 2.1);
}

TEST(Hinges, AMotorRunsAtItsOnSpeedOrItsOffSpeed) {
    sim::Simulation simulation = room_with(
        R"({"id": "a", "rect": [1, 2, 2, 0.1], "hinge": {"motor": {"speed": 90, "else": -30}}, "when": "t"})",
        for_a_second);
    run_for(simulation, 2);
    EXPECT_NEAR(degrees(simulation), 60, 1);
}

TEST(Hinges, AMotorHoldsOnlyWhatItsStrengthCan) {
    const auto droop = [](double strength) {  // The beam's weight gives a torque of 0.5.
        sim::Simulation simulation = room_with(fmt::format(
            R"({{"id": "a", "rect": [2, 1.95, 1, 0.1], "hinge": {{"at": [2, 2], "motor": {{"speed": 0, "strength": {}}}}}}})",
            strength));
        run_for(simulation, 1);
        return -degrees(simulation);
    };
    EXPECT_LT(droop(0.55), 1);
    EXPECT_GT(droop(0.45), 20);
}

TEST(Springs, SagAccordingToTheirRates) {
    sim::Simulation simulation =
        room_with(R"({"id": "a", "rect": [0.5, 2, 0.5, 0.1], "rail": {"along": [0, -1], "spring": 1}},
        {"id": "b", "rect": [2, 1.95, 1, 0.1], "hinge": {"at": [2, 2], "spring": 2}})");
    run_for(simulation, 5);
    EXPECT_NEAR(2.05 - body_position(simulation).y, 10 / square(2 * pi), 0.01);
    EXPECT_NEAR(degrees(simulation, 1), -to_degrees(15 / square(4 * pi)), 0.5);
}

TEST(Springs, ASpringOnALightHubIsStable) {
    sim::Simulation simulation =
        room_with(R"({"id": "hub", "circle": [2, 2, 0.1], "hinge": {"motor": {"speed": 20}}},
        {"id": "arm", "rect": [2, 1.95, 1, 0.1], "hinge": {"on": "hub", "at": [2, 2], "spring": 5}})",
                  R"("gravity": 0,)");
    run_for(simulation, 3);
    EXPECT_NEAR(degrees(simulation), 60, 1);
    EXPECT_NEAR(degrees(simulation, 1), 60, 15);
}

TEST(Hinges, ABodyWhoseBaseBreaksCollidesWithWallsAgain) {
    sim::Simulation simulation = room_with(
        R"({"id": "flap", "rect": [2.2, 1, 0.5, 0.1], "through_walls": true, "hinge": {"on": "post", "at": [2.2, 1]}},
        {"id": "post", "rect": [1.8, 0.9, 0.3, 0.2], "strength": 0.1}, {"id": "stone", "circle": [1.95, 1.5, 0.1], "density": 5})");
    run_for(simulation, 3);
    EXPECT_TRUE(simulation.machines().state().bodies[1].is_removed());
    EXPECT_NEAR(body_position(simulation).y, 0.15, 0.12);
}

TEST(Hinges, APourTurnsAMill) {
    sim::Simulation simulation =
        room_with(R"({"id": "a", "density": 0.5, "hinge": {}, "shapes": [
        {"line": [[1.4, 2], [2.6, 2]], "width": 0.08}, {"line": [[2, 1.4], [2, 2.6]], "width": 0.08}]})",
                  R"("taps": [{"at": [2.4, 3], "stock": 1}], "drains": [{"rect": [0, 0, 4, 0.2]}],)");
    run_for(simulation, 4);
    EXPECT_LT(degrees(simulation), -360);
}

TEST(Hinges, ACartRollsOnItsWheels) {
    sim::Simulation simulation = room_with(R"({"id": "cart", "rect": [0.5, 0.1, 1, 0.2]},
        {"id": "a", "circle": [0.6, 0.15, 0.15], "friction": 1, "hinge": {"on": "cart"}},
        {"id": "b", "circle": [1.4, 0.15, 0.15], "friction": 1, "hinge": {"on": "cart"}})");
    run_for(simulation, 1.5, {10, 0});
    const float run = body_position(simulation).x - 1;
    EXPECT_GT(run, 1.5f);
    EXPECT_NEAR(-simulation.bodies().angle(1) * 0.15, run, 0.05);
}

TEST(Rails, AFloatRisesStraightUpWithTheWater) {
    sim::Simulation simulation(level_with(R"("size": [1.2, 2], "taps": [{"at": [0.15, 1.2], "stock": 0.8}],
        "bodies": [{"id": "a", "rect": [0.5, 0.1, 0.5, 0.2], "density": 0.4, "rail": {"along": [0, 1.5]}}])"));
    run_for(simulation, 8);
    EXPECT_NEAR(body_position(simulation).y, 0.7, 0.08);
    EXPECT_NEAR(body_position(simulation).x, 0.75, 0.002);
    EXPECT_NEAR(degrees(simulation), 0, 0.1);
}

TEST(Rails, ALiftThatOverlapsItsShaftCarriesAllItsWater) {
    sim::Simulation simulation(level_with(R"("size": [1, 3], "pools": [{"rect": [0, 0.3, 1, 0.4]}],
        "bodies": [{"id": "a", "rect": [-0.1, 0.2, 1.2, 0.1], "through_walls": true, "rail": {"along": [0, 1.5], "motor": {"speed": 1}}}])"));
    run_for(simulation, 3);
    EXPECT_NEAR(body_position(simulation).y, 1.75, 0.01);
    EXPECT_GT(bounds_of_liquid(simulation).low.y, 1.79f);
}

TEST(Ropes, ARopeStopsAFallAtItsLengthAndNeverPushes) {
    sim::Simulation simulation = room_with(R"({"id": "a", "circle": [2, 2.5, 0.1]})",
                                           R"("ropes": [{"from": [2, 3], "to": "a", "slack": 1}],)");
    run_for(simulation, 0.3);
    EXPECT_NEAR(body_position(simulation).y, 2.5 - 5 * 0.09, 0.02);
    run_for(simulation, 2);
    EXPECT_NEAR(body_position(simulation).y, 1.5, 0.005);
}

TEST(Ropes, OverPulleysTheyActAsAnAtwoodMachine) {
    const std::string_view rope = R"("ropes": [{"from": "a", "to": "b", "over": [[1, 3.8], [3, 3.8]]}],)";
    sim::Simulation simulation = room_with(
        R"({"id": "a", "circle": [1, 1.1, 0.1], "density": 3, "bounce": 0}, {"id": "b", "circle": [3, 1, 0.1]})",
        rope);
    run_for(simulation, 0.5);
    EXPECT_NEAR(body_position(simulation, 1).y, 1 + 2.5 * 0.25, 0.02);
    run_for(simulation, 0.35);
    EXPECT_GT(body_position(simulation, 1).y, 2.3f) << "it flies on when the other lands";
    run_for(simulation, 6);
    EXPECT_NEAR(body_position(simulation, 1).y, 2, 0.01);
}

TEST(Ropes, FireLavaAndHeatBurnThroughARope) {
    for (const char* cause :
         {R"("heaters": [{"rect": [1, 2.7, 2, 0.1]}])",
          R"("pools": [{"liquid": "lava", "circle": [2, 3.5, 0.1]}])",
          R"("taps": [{"at": [1.7, 2.7], "velocity": [2, 0], "liquid": "fire", "stock": 0.1}])"}) {
        sim::Simulation simulation =
            room_with(R"({"id": "a", "circle": [2, 2, 0.1]})",
                      fmt::format(R"("ropes": [{{"from": [2, 3], "to": "a"}}], {},)", cause));
        EXPECT_TRUE(time_of_next(simulation, level::Event::Kind::burnt, 1)) << cause;
        run_for(simulation, 1);
        EXPECT_LT(body_position(simulation).y, 0.3f) << cause;
    }
}

TEST(Paths, ABodyLoopsOnAClosedPathAndReversesOnAnOpenPath) {
    sim::Simulation simulation = room_with(
        R"({"id": "a", "circle": [1, 1, 0.1], "slide": {"along": "M 0 0 H 1 V 1 H 0 Z", "seconds": 4, "repeat": true}},
        {"id": "b", "circle": [1, 3, 0.1], "slide": {"along": [[5, 5], [7, 5]], "seconds": 4, "repeat": true}})");
    run_for(simulation, 5.5);
    EXPECT_EQ(body_position(simulation), Vec2(2, 1.5f));
    EXPECT_EQ(simulation.bodies().body_states()[0].velocity, Vec2(0, 1));
    EXPECT_EQ(body_position(simulation, 1), Vec2(2.25f, 3));
    EXPECT_EQ(simulation.bodies().body_states()[1].velocity, Vec2(-0.5f, 0));
}

TEST(Paths, ASlideGoesBackAndASpinWaitsWhenSwitchedOff) {
    sim::Simulation simulation =
        room_with(R"({"id": "a", "circle": [1, 1, 0.1], "slide": {"by": [1, 0], "seconds": 0.5}, "when": "t"},
        {"id": "b", "circle": [1, 3, 0.1], "spin": 90, "when": "t"})",
                  for_a_second);
    run_for(simulation, 1.25);
    EXPECT_EQ(body_position(simulation).x, 1.5f);
    run_for(simulation, 1);
    EXPECT_EQ(body_position(simulation).x, 1);
    EXPECT_NEAR(degrees(simulation, 1), 90, 1e-9);
}

}  // namespace
}  // namespace slosh
