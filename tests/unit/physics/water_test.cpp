#include "scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

float highest(const sim::Simulation& simulation) {
    float top = 0;
    for (const physics::Particle& particle : simulation.liquid().particles())
        top = std::max(top, particle.position.y);
    return top;
}

TEST(Water, APoolAHundredRowsDeepSettlesAndNeverErupts) {
    sim::Simulation simulation(level_with(R"("size": [0.75, 8], "pools": [{"rect": [0, 0, 0.75, 3.75]}])"),
                               awake);
    for (int step = 0; step < 300; ++step) {
        run_for(simulation, 0.1);
        ASSERT_LT(highest(simulation), 3.85);
    }
    EXPECT_LT(rms_speed(simulation), 0.05);
    EXPECT_GT(highest(simulation), 0.92 * 3.75);
}

TEST(Water, AFilmLiesOnTheFloor) {
    sim::Simulation simulation(level_with(R"("size": [4, 1], "pools": [{"rect": [1.8, 0.2, 0.3, 0.3]}])"),
                               awake);
    run_for(simulation, 10);
    const std::vector<physics::Particle> film = simulation.liquid().particles();
    const auto on_floor = [](const physics::Particle& particle) {
        return particle.position.y < 0.75f * 0.0375f;
    };
    EXPECT_GT(std::count_if(film.begin(), film.end(), on_floor), 0.9 * static_cast<double>(film.size()));
    EXPECT_LT(highest(simulation), 2 * 0.0375);
}

TEST(Water, AStreamFallsFreelyAndStaysWhole) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 4], "pools": [{"rect": [0, 3, 2, 0.9]}], "drains": [{"rect": [0, 0, 2, 0.2]}],
        "walls": [{"polygon": [[0, 2.6], [0.88, 2.6], [0, 3.1]]}, {"polygon": [[2, 2.6], [1.12, 2.6], [2, 3.1]]}])"));
    run_for(simulation, 1.3);
    std::vector<float> heights;
    int strays = 0;
    for (const physics::Particle& particle : simulation.liquid().particles()) {
        if (particle.position.y > 2.5f) continue;
        heights.push_back(particle.position.y);
        strays += std::abs(particle.position.x - 1) > 0.25f ? 1 : 0;
    }
    EXPECT_LT(strays, std::ssize(heights) / 20);
    std::sort(heights.begin(), heights.end());
    EXPECT_LT(heights.front(), 0.3);
    for (std::size_t i = 1; i < heights.size(); ++i)
        ASSERT_LT(heights[i] - heights[i - 1], 4 * simulation.level().spacing);
}

TEST(Water, CrushedToATenthItStillComesToRest) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 1], "spacing": 0.05, "pools": [{"rect": [0.5, 0, 1.5, 0.6]}],
        "bodies": [{"id": "ram", "rect": [0, -0.1, 0.5, 1.2], "slide": {"by": [1.41, 0], "seconds": 1}}])"),
        awake);
    run_for(simulation, 9);
    EXPECT_LT(rms_speed(simulation), 0.5);
    for (const physics::Particle& particle : simulation.liquid().particles())
        ASSERT_GT(particle.position.x, 1.91);
}

TEST(Water, SlowsASpinningFloat) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 1.5], "spacing": 0.05, "pools": [{"rect": [0, 0, 2, 0.4]}],
        "walls": [{"line": [[0, 1.2], [0.9, 0.6]], "width": 0.05}], "bodies": [{"id": "cork", "circle": [0.15, 1.3, 0.12], "density": 0.4}])"));
    run_for(simulation, 0.7);
    ASSERT_GT(std::abs(simulation.bodies().body_states()[0].angular_velocity), 8);
    run_for(simulation, 6);
    EXPECT_LT(std::abs(simulation.bodies().body_states()[0].angular_velocity), 0.5);
}

}  // namespace
}  // namespace slosh
