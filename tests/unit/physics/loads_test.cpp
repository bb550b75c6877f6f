// Chains, bridges, impacts and scales under loads that a fixed amount of solving gets wrong.

#include "scenes.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

namespace slosh {
namespace {

float top_body_speed(const sim::Simulation& simulation) {
    float speed = 0;
    for (const physics::BodyState& state : simulation.bodies().body_states())
        speed = std::max(speed, glm::length(state.velocity));
    return speed;
}

// Each link is 0.2 m long and has a mass of 0.01. The weight is the last body, and has a mass of 1.
sim::Simulation chain_with_weight(int links, int loose_balls) {
    std::vector<std::string> bodies;
    for (int i = 0; i <= links; ++i) {
        const double top = 3.8 - 0.2 * i;
        bodies.push_back(fmt::format(
            R"({{"id": "b{}", "rect": [{}, {}, {}, 0.2], "density": {}, "hinge": {{"at": [3, {}]{}}}}})", i,
            i < links ? 2.975 : 2.9, top - 0.2, i < links ? 0.05 : 0.2, i < links ? 1 : 25, top,
            i > 0 ? fmt::format(R"(, "on": "b{}")", i - 1) : ""));
    }
    for (int i = 0; i < loose_balls; ++i)
        bodies.push_back(
            fmt::format(R"({{"id": "ball{}", "circle": [{}, 0.02, 0.02]}})", i, 0.05 + 0.055 * i));
    return sim::Simulation(
        level_with(fmt::format(R"("size": [6, 4], "bodies": [{}])", fmt::join(bodies, ","))));
}

TEST(Chains, HoldAHundredTimesALinkAndComeToRest) {
    for (const auto& [links, loose_balls] : {std::pair(3, 0), {12, 0}, {12, 100}}) {
        sim::Simulation simulation = chain_with_weight(links, loose_balls);
        for (int tenth = 0; tenth < 300; ++tenth) {
            run_for(simulation, 0.1, {tenth < 10 ? 30 : 0, 0});
            ASSERT_LT(glm::distance(body_position(simulation, links), {3, 3.8}), 1.01 * (0.2 * links + 0.1))
                << links;
        }
        EXPECT_LT(glm::length(simulation.bodies().body_states()[links].velocity), 0.02) << links;
    }
}

TEST(Chains, HangStraightUnderACraneThatMovesSteadily) {
    sim::Simulation simulation(level_with(R"("size": [30, 3], "bodies": [
        {"id": "crane", "rect": [0.8, 2.5, 0.4, 0.2], "slide": {"by": [28, 0], "seconds": 20}},
        {"id": "a", "rect": [0.95, 2.1, 0.1, 0.4], "hinge": {"at": [1, 2.5], "on": "crane"}},
        {"id": "b", "rect": [0.95, 1.7, 0.1, 0.4], "hinge": {"at": [1, 2.1], "on": "a"}},
        {"id": "c", "rect": [0.95, 1.3, 0.1, 0.4], "hinge": {"at": [1, 1.7], "on": "b"}}])"));
    run_for(simulation, 15);
    EXPECT_NEAR(body_position(simulation, 3).x, body_position(simulation, 0).x, 0.01);
}

TEST(Chains, ABridgeOfRopesCarriesAHundredTimesAPlankAndComesToRest) {
    constexpr int planks = 7;
    std::vector<std::string> bodies{
        R"({"id": "load", "rect": [1.5, 2.06, 0.5, 0.3], "density": 10, "friction": 1})"};
    std::vector<std::string> ropes;
    const auto end = [](int plank, double x) {
        return plank < 0 || plank == planks
                   ? fmt::format("[{}, 2.025]", x)
                   : fmt::format(R"({{"body": "p{}", "at": [{}, 2.025]}})", plank, x);
    };
    for (int i = 0; i <= planks; ++i) {
        const double x = 0.55 + 0.35 * i;
        if (i < planks) bodies.push_back(fmt::format(R"({{"id": "p{}", "rect": [{}, 2, 0.3, 0.05]}})", i, x));
        ropes.push_back(
            fmt::format(R"({{"from": {}, "to": {}, "slack": 0.01}})", end(i - 1, x - 0.05), end(i, x)));
    }
    sim::Simulation simulation(level_with(fmt::format(R"("size": [3.5, 3], "bodies": [{}], "ropes": [{}])",
                                                      fmt::join(bodies, ","), fmt::join(ropes, ","))));
    run_for(simulation, 15);
    EXPECT_GT(body_position(simulation).y, 1.8);
    EXPECT_LT(top_body_speed(simulation), 0.01);
    for (std::size_t i = 0; i < ropes.size(); ++i) {
        const std::vector<Vec2> points = simulation.bodies().rope_points(i);
        EXPECT_LT(glm::distance(points.front(), points.back()), 0.063);
    }
}

TEST(Rails, DoNotTurnUnderADrivenBody) {
    sim::Simulation simulation(level_with(R"("size": [3, 3], "bodies": [
        {"id": "slider", "rect": [1, 1, 1, 0.1], "density": 0.1, "rail": {"along": [1, 0]}},
        {"id": "press", "rect": [1.7, 1.3, 0.2, 0.5], "slide": {"by": [0, -0.8], "seconds": 1}}])"));
    for (int tenth = 0; tenth < 15; ++tenth) {
        run_for(simulation, 0.1);
        EXPECT_NEAR(to_degrees(simulation.bodies().angle(0)), 0, 0.1);
        EXPECT_NEAR(body_position(simulation).y, 1.05, 0.002);
    }
}

TEST(Impacts, ASmallFastBallDoesNotPassThroughAThinFreeBody) {
    for (int i = 0; i < 8; ++i) {
        sim::Simulation simulation(level_with(fmt::format(R"("size": [1, 9], "bodies": [
            {{"id": "ball", "circle": [0.5, {}, 0.015]}},
            {{"id": "shelf", "rect": [0.1, 1, 0.8, 0.015], "rail": {{"along": [1, 0]}}}}])",
                                                          6 + 0.31 * i)));
        run_for(simulation, 2);
        EXPECT_GT(body_position(simulation).y, 1) << i;
    }
}

TEST(Impacts, RopesDoNotStretchWhenALoadLandsOnTheirPlank) {
    for (const double drop : {0.3, 0.7, 2.0}) {
        sim::Simulation simulation(level_with(fmt::format(R"("size": [2, 4], "bodies": [
            {{"id": "seat", "rect": [0.7, 1, 0.6, 0.04], "density": 0.5}}, {{"id": "ball", "circle": [1, {}, 0.15], "density": 8}}],
            "ropes": [{{"from": [0.7, 2], "to": {{"body": "seat", "at": [0.7, 1.02]}}}}, {{"from": [1.3, 2], "to": {{"body": "seat", "at": [1.3, 1.02]}}}}])",
                                                          1.19 + drop)));
        for (int tick = 0; tick < 90; ++tick) {
            simulation.tick({});
            ASSERT_GT(body_position(simulation, 0).y, 1) << drop;
            ASSERT_GT(body_position(simulation, 1).y, 1.1) << drop;
        }
    }
}

TEST(Impacts, AHeavyBlockDoesNotSinkIntoALightOne) {
    sim::Simulation simulation(level_with(R"("size": [2, 3], "bodies": [
        {"id": "heavy", "rect": [0.75, 1.5, 0.5, 0.5], "density": 8},
        {"id": "light", "rect": [0.8, 0, 0.4, 0.25], "density": 0.1}])"));
    for (int tick = 0; tick < 180; ++tick) {
        simulation.tick({});
        ASSERT_GT(body_position(simulation).y, 0.46);
    }
    EXPECT_LT(glm::distance(body_position(simulation), {1, 0.5}), 0.02);
}

// Returns the mass that a pan on a spring reads, as a fraction of what it holds.
double reading_of_scale(double pan_density, std::string_view liquid, double block_density) {
    constexpr double frequency = 1.5;
    const auto sag = [&](bool filled) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [2, 5], "bodies": [
            {{"id": "pan", "polygon": [[0.3, 3.7], [1.7, 3.7], [1.7, 4.9], [1.5, 4.9], [1.5, 4], [0.5, 4], [0.5, 4.9], [0.3, 4.9]],
              "density": {}, "rail": {{"along": [0, 1], "limits": [-3, 1], "spring": {}}}}} {}], "pools": [{}])",
            pan_density, frequency,
            filled ? fmt::format(R"(, {{"id": "block", "rect": [0.8, 4, 0.4, 0.2], "density": {}}})",
                                 block_density)
                   : "",
            filled ? fmt::format(R"({{"liquid": "{}", "rect": [0.5, 4, 1, 0.6]}})", liquid) : "")));
        run_for(simulation, 8);
        double height = 0;
        for (int tick = 0; tick < 120; ++tick) {
            simulation.tick({});
            height += body_position(simulation).y / 120;
        }
        const level::Level& level = simulation.level();
        const double held = filled ? simulation.count() * square<double>(level.spacing) *
                                             level.liquids[liquid_id(liquid)].material.density +
                                         simulation.bodies().mass(1)
                                   : 0;
        return std::pair(-height * simulation.bodies().mass(0) * square(2 * pi * frequency) / level.gravity,
                         held);
    };
    const auto [mass, held] = sag(true);
    return (mass - sag(false).first) / held;
}

TEST(Scales, ReadTrueWhateverThePanAndItsLoadAreMadeOf) {
    EXPECT_NEAR(reading_of_scale(0.3, "water", 3), 1, 0.02);
    EXPECT_NEAR(reading_of_scale(4, "water", 0.3), 1, 0.02);
    EXPECT_NEAR(reading_of_scale(0.5, "honey", 3), 1, 0.02);
    EXPECT_NEAR(reading_of_scale(1, "mercury", 1), 1, 0.03);
}

TEST(Breakables, FeelWhatHangsFromThem) {
    const auto breaks = [](double strength, bool by_rope) {  // The weight pulls with a force of 4.
        sim::Simulation simulation(
            level_with(fmt::format(R"("size": [2, 3], "bodies": [
            {{"id": "beam", "rect": [0.5, 2, 1, 0.2], "strength": {}}},
            {{"id": "weight", "rect": [0.9, 1, 0.2, 0.2], "density": 10 {}}}], "ropes": [{}])",
                                   strength, by_rope ? "" : R"(, "hinge": {"at": [1, 2], "on": "beam"})",
                                   by_rope ? R"({"from": "beam", "to": "weight"})" : "")));
        return time_of_next(simulation, level::Event::Kind::broke, 3).has_value();
    };
    for (const bool by_rope : {true, false}) {
        EXPECT_TRUE(breaks(3, by_rope));
        EXPECT_FALSE(breaks(5, by_rope));
    }
}

}  // namespace
}  // namespace slosh
