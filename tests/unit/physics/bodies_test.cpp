#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

TEST(Bodies, ALightCrateFloatsAndAHeavyOneSinks) {
    sim::Simulation simulation(
        level_with(R"("size": [2.4, 1.5], "spacing": 0.05, "pools": [{"rect": [0, 0, 2.4, 0.7]}], "bodies": [
        {"id": "light", "rect": [0.3, 0.1, 0.6, 0.3], "density": 0.5}, {"id": "heavy", "rect": [1.6, 0.7, 0.3, 0.3], "density": 3}])"));
    run_for(simulation, 6);
    EXPECT_NEAR(body_position(simulation, 0).y, 0.7, 0.05);
    EXPECT_NEAR(body_position(simulation, 1).y, 0.15, 0.05);
}

TEST(Bodies, AWavePushesACrate) {
    const auto travel = [](std::string_view pools) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [4, 1.5], "spacing": 0.05, "pools": [{}], "bodies": [{{"id": "crate", "rect": [1.5, 0, 0.3, 0.3], "density": 1.5}}])",
            pools)));
        run_for(simulation, 1.5);
        return body_position(simulation).x - 1.65f;
    };
    EXPECT_NEAR(travel(""), 0, 1e-3);
    EXPECT_GT(travel(R"({"rect": [0, 0, 0.8, 1]})"), 1);
}

TEST(Bodies, ACrateRestsOnTheFloorAndAStackStaysStill) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 2], "bodies": [{"id": "a", "rect": [0.5, 0, 0.3, 0.3]},
        {"id": "b", "rect": [0.5, 0.3, 0.3, 0.3]}, {"id": "c", "rect": [0.45, 0.6, 0.4, 0.3], "density": 10}])"));
    run_for(simulation, 5, {5, 0});
    EXPECT_NEAR(body_position(simulation, 0).y, 0.15, 0.002);
    EXPECT_NEAR(body_position(simulation, 2).x, 0.65, 0.003);
    EXPECT_LT(glm::length(simulation.bodies().body_states()[2].velocity), 1e-3);
}

TEST(Bodies, FrictionIsPerBodyAndSeamsDoNotSnag) {
    std::string tiles;
    for (int i = 0; i < 60; ++i) tiles += fmt::format(R"({{"rect": [{}, 0, 0.1, 0.2]}},)", i / 10.0);
    const auto slide = [&](double friction) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [6, 1], "walls": [{}], "bodies": [{{"id": "crate", "rect": [0.2, 0.2, 0.4, 0.2], "friction": {}}}])",
            tiles, friction)));
        run_for(simulation, 1.5, {30, 0});
        return body_position(simulation).x - 0.4f;
    };
    EXPECT_NEAR(slide(0.2), 0.5 * (5 - 0.2 * 8.66) * 1.5 * 1.5, 0.06);
    EXPECT_NEAR(slide(0.7), 0, 0.01);
}

TEST(Bodies, ACircleRollsAndItsAngleIsNotWrapped) {
    sim::Simulation simulation(
        level_with(R"("size": [6, 1], "bodies": [{"id": "ball", "circle": [0.5, 0.1, 0.1]}])"));
    run_for(simulation, 2, {15, 0});
    const float rolled = body_position(simulation).x - 0.5f;
    EXPECT_NEAR(rolled, 0.5 * (2.0 / 3) * 2.588 * 4, 0.05);
    EXPECT_NEAR(simulation.bodies().angle(0), -rolled / 0.1, 0.5);
}

TEST(Bodies, ABallBouncesAsHighAsItsBounceSays) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 2], "bodies": [{"id": "ball", "circle": [0.5, 1.35, 0.1], "bounce": 0.8}])"));
    run_for(simulation, 0.9);
    EXPECT_NEAR(body_position(simulation).y - 0.1, 1.25 * 0.64, 0.03);
}

TEST(Bodies, ADrivenBodyPassesThroughWallsAndStopsOnTime) {
    sim::Simulation simulation(level_with(R"("size": [3, 1], "walls": [{"rect": [1, 0, 0.2, 1]}], "bodies": [
        {"id": "ram", "rect": [0, 0.1, 0.4, 0.2], "spin": 450, "slide": {"by": [2, 0], "seconds": 2}}])"));
    run_for(simulation, 1);
    EXPECT_NEAR(body_position(simulation).x, 1.2, 1e-5);
    run_for(simulation, 2);
    EXPECT_NEAR(body_position(simulation).x, 2.2, 1e-5);
    EXPECT_NEAR(to_degrees(simulation.bodies().angle(0)), 1350, 1e-6);
}

TEST(Bodies, ADrivenBodyPushesAFreeOne) {
    sim::Simulation simulation(
        level_with(R"("size": [3, 1], "bodies": [{"id": "crate", "rect": [0.6, 0, 0.3, 0.3]},
        {"id": "ram", "rect": [0, 0, 0.4, 0.4], "slide": {"by": [1, 0], "seconds": 2}}])"));
    run_for(simulation, 3);
    EXPECT_NEAR(body_position(simulation).x, 1.55, 0.06);
}

TEST(Bodies, OverlappingShapesAddTheirMassOnce) {
    const level::Level level = level_with(
        R"("size": [4, 2], "bodies": [{"id": "bar", "shapes": [{"rect": [0, 0, 2, 1]}, {"rect": [0, 0, 1, 1]}]}])");
    EXPECT_EQ(level::centre_of(level.bodies[0]), Vec2(1, 0.5f));
}

TEST(Bodies, AConcaveBodyIsNotItsHull) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 2], "bodies": [{"id": "ball", "circle": [1, 1.2, 0.1]},
        {"id": "cup", "polygon": [[0.5, 0], [1.5, 0], [1.5, 1], [1.4, 1], [1.4, 0.1], [0.6, 0.1], [0.6, 1], [0.5, 1]]}])"));
    run_for(simulation, 2);
    EXPECT_NEAR(body_position(simulation).y, 0.2, 0.005);
}

TEST(Bodies, AFastPebbleDoesNotPassAThinWall) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 12], "walls": [{"line": [[0, 1], [1, 1]], "width": 0.005}],
        "bodies": [{"id": "pebble", "circle": [0.5, 11, 0.01]}])"));
    run_for(simulation, 3);
    EXPECT_NEAR(body_position(simulation).y, 1.0125, 0.003);
}

TEST(Bodies, ABodyPlacedInAWallOrPastTheEdgeIsPushedOut) {
    for (const char* shape :
         {R"("circle": [1, 0.4, 0.2])", R"("rect": [-0.3, 1, 0.4, 0.4])", R"("circle": [1, 3, 0.2])"}) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [2, 2], "walls": [{{"rect": [0, 0, 2, 0.5]}}], "bodies": [{{"id": "b", {}}}])",
            shape)));
        run_for(simulation, 2);
        EXPECT_NEAR(body_position(simulation).y, 0.7, 0.01) << shape;
        EXPECT_GT(body_position(simulation).x, 0.19) << shape;
    }
}

TEST(Bodies, ARamCannotPushABodyOffTheBoard) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 1], "bodies": [{"id": "ball", "circle": [1.5, 0.2, 0.2]},
        {"id": "ram", "rect": [0, -0.1, 1, 1.2], "slide": {"by": [3, 0], "seconds": 2}}])"));
    run_for(simulation, 4);
    EXPECT_TRUE(simulation.level().board().contains(body_position(simulation)));
}

TEST(Bodies, ARingMayHangOnAPegAndASliverLiesOnTheFloor) {
    sim::Simulation simulation(
        level_with(R"("size": [4, 3], "spacing": 0.1, "walls": [{"circle": [1, 2, 0.3]}], "bodies": [
        {"id": "ring", "path": "M 1.4 2 A 0.4 0.4 0 0 1 0.6 2 A 0.4 0.4 0 0 1 1.4 2", "width": 0.1},
        {"id": "sliver", "rect": [2, 2, 1, 0.001]}])"));
    run_for(simulation, 2);
    EXPECT_NEAR(body_position(simulation, 0).y, 1.95, 0.01);
    EXPECT_NEAR(body_position(simulation, 1).y, 0, 0.01);
}

TEST(Tray, APuddleIsSteeredAndStoppedLikeABall) {
    sim::Simulation simulation(
        level_with(R"("size": [8, 4], "view": "top", "pools": [{"circle": [1, 1, 0.45]}])"));
    run_for(simulation, 2.5, {10, 0});
    EXPECT_NEAR(rms_speed(simulation), 0.93, 0.1);
    EXPECT_NEAR(centre_of_liquid(simulation).y, 1, 0.03);
    run_for(simulation, 1.5, {0, 10});
    run_for(simulation, 2.5);
    EXPECT_LT(rms_speed(simulation), 0.02);
    const Vec2 centre = centre_of_liquid(simulation);
    EXPECT_GT(centre.y, 2);
    for (const physics::Particle& particle : simulation.liquid().particles())
        ASSERT_LT(glm::distance(particle.position, centre), 0.52);
}

}  // namespace
}  // namespace slosh
