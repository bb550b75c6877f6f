#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

TEST(Pressure, AWellKeepsItsHeightAtAnyDepthWithNoAddedSubsteps) {
    for (const double depth : {1.5, 6.0, 15.0}) {
        sim::Simulation simulation(
            level_with(fmt::format(R"("size": [0.45, 18], "pools": [{{"rect": [0, 0, 0.45, {}]}}])", depth)),
            awake);
        run_for(simulation, 8);
        EXPECT_NEAR(centre_of_liquid(simulation).y, depth / 2, 0.01 * depth) << depth;
        EXPECT_LT(rms_speed(simulation), 0.03) << depth;
        EXPECT_EQ(simulation.liquid().stats().substeps, 4);
    }
}

TEST(Pressure, DoesNotReachThroughAThinWallOrGate) {
    for (const char* divider :
         {R"("walls": [{"line": [[0.5, -1], [0.55, 6]], "width": 0.002}])",
          R"("bodies": [{"id": "a", "line": [[0.5, -1], [0.55, 6]], "width": 0.002, "spin": 0}])"}) {
        sim::Simulation simulation(
            level_with(fmt::format(
                R"("size": [1.5, 5], "pools": [{{"rect": [0, 0, 0.5, 4]}}, {{"liquid": "water", "rect": [0.55, 0, 0.95, 0.3]}}], {})",
                divider)),
            awake);
        run_for(simulation, 8);
        for (const physics::Particle& particle : simulation.liquid().particles()) {
            if (particle.position.x < 0.55f) continue;
            ASSERT_LT(particle.position.y, 0.33) << divider;
            ASSERT_LT(glm::length(particle.velocity), 0.15) << divider;
        }
    }
}

TEST(Pressure, SplashesAndBigWavesDieAway) {
    for (const char* air : {"false", "true"}) {
        sim::Simulation simulation(
            level_with(fmt::format(R"("air": {}, "size": [3.5, 2.6], "pools": [{{"rect": [0, 0, 0.4, 0.1]}}],
            "taps": [{{"at": [0.4, 1.6], "stock": 3.6, "width": 0.375}}],
            "bodies": [{{"id": "a", "rect": [2, 0, 0.45, 0.2], "density": 0.9}}])",
                                   air)));
        run_for(simulation, 26);
        EXPECT_LT(rms_speed(simulation), 0.2) << air;
    }
}

TEST(Pressure, ABallAtTheBorderOfTwoLiquidsComesToRest) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 3], "bodies": [{"id": "a", "circle": [1, 1.8, 0.2], "density": 0.9}],
        "pools": [{"rect": [0, 0, 2, 1]}, {"liquid": "oil", "rect": [0, 1, 2, 1.3]}])"),
        awake);
    run_for(simulation, 14);
    EXPECT_NEAR(body_position(simulation).y, 1, 0.1);
    EXPECT_LT(rms_speed(simulation), 0.03);
}

TEST(Pressure, AFullSealedVesselDoesNotBurstItsLid) {
    for (const char* air : {"false", "true"}) {
        // The rows of particles do not quite fit under the lid.
        sim::Simulation simulation(
            level_with(fmt::format(R"("air": {}, "size": [1, 2], "pools": [{{"rect": [0, 0, 1, 1]}}],
            "bodies": [{{"id": "lid", "rect": [-0.1, 0.968, 1.2, 0.2], "spin": 0}}])",
                                   air)));
        float greatest = 0;
        while (simulation.ticks() < level::ticks_in(4)) {
            simulation.tick({});
            greatest = std::max(greatest, std::abs(simulation.bodies().force_on(0).y));
        }
        EXPECT_LT(greatest, 25) << "an atmosphere would give 100; air: " << air;
    }
}

TEST(Pressure, CarriesAFloatWhileTheLiquidSleeps) {
    sim::Simulation simulation(level_with(R"("size": [1.5, 2.5], "pools": [{"rect": [0, 0, 1.5, 1.5]}],
        "bodies": [{"id": "a", "rect": [0.25, 0.9, 1, 0.8], "density": 0.75}])"));
    run_for(simulation, 30);
    ASSERT_EQ(simulation.liquid().stats().active, 0);
    const float height = body_position(simulation).y;
    const std::uint64_t revision = simulation.liquid().sleep_revision();
    run_for(simulation, 10);
    EXPECT_NEAR(body_position(simulation).y, height, 0.002);
    EXPECT_EQ(simulation.liquid().sleep_revision(), revision);
}

}  // namespace
}  // namespace slosh
