#include "slosh/sim/sandbox.h"

#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

void pour_for(sim::Sandbox& sandbox, physics::MaterialId material_id, Vec2 at, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        sandbox.pour(material_id, at);
        sandbox.tick(level::Tilt(0));
    }
}

void wait_for(sim::Sandbox& sandbox, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) sandbox.tick(level::Tilt(0));
}

TEST(Sandbox, PoursEveryLiquid) {
    for (physics::MaterialId material_id = 0; material_id < std::ssize(level::builtin_liquids());
         ++material_id) {
        sim::Sandbox sandbox({2, 2}, {});
        pour_for(sandbox, material_id, {1, 1}, 6);
        EXPECT_GT(sandbox.simulation().liquid().count_by_material()[material_id], 30) << int{material_id};
    }
}

TEST(Sandbox, ADrawnBowlHoldsWaterUntilItIsErased) {
    sim::Sandbox sandbox({2, 2}, {});
    sandbox.add_wall(std::array<Vec2, 4>{{{-1, 1.9f}, {0.8f, 1}, {1.2f, 1}, {3, 1.9f}}});
    pour_for(sandbox, physics::materials::water, {1, 1.4f}, 15);
    wait_for(sandbox, 40);
    const int count = sandbox.simulation().liquid().count();
    EXPECT_GT(bounds_of_liquid(sandbox.simulation()).low.y, 1);
    sandbox.erase({1, 1});
    EXPECT_EQ(sandbox.simulation().level().walls.strokes.size(), 2U);
    wait_for(sandbox, 90);
    EXPECT_LT(centre_of_liquid(sandbox.simulation()).y, 0.3f);
    EXPECT_EQ(sandbox.simulation().liquid().count(), count);
}

TEST(Sandbox, AddingAnElementKeepsTheRestOfTheState) {
    sim::Sandbox sandbox({3, 2}, {});
    sandbox.add_body(sim::Sandbox::BodyPreset::crate, {0.5f, 1.6f});
    pour_for(sandbox, liquid_id("oil"), {1.5f, 1.9f}, 12);
    const physics::BodyState crate = sandbox.simulation().bodies().body_states()[0];
    const float speed = rms_speed(sandbox.simulation());
    sandbox.add_body(sim::Sandbox::BodyPreset::rock, {2.5f, 1});
    EXPECT_EQ(sandbox.simulation().bodies().body_states()[0].velocity, crate.velocity);
    EXPECT_EQ(body_position(sandbox.simulation()), crate.pose.position);
    EXPECT_NEAR(rms_speed(sandbox.simulation()), speed, 1e-3);
    sandbox.erase(crate.pose.position);
    ASSERT_EQ(sandbox.simulation().level().bodies.size(), 1U);
    EXPECT_NEAR(body_position(sandbox.simulation()).x, 2.5f, 1e-3);
}

TEST(Sandbox, ABodyInAWallIsRefusedAndTheEraserRemovesLiquid) {
    sim::Sandbox sandbox({2, 1}, {});
    EXPECT_EQ(error_code_from([&] {
                  sandbox.add_body(sim::Sandbox::BodyPreset::cork, {0.1f, 0.5f});
              }),
              ErrorCode::crossing);
    pour_for(sandbox, liquid_id("honey"), {1, 0.3f}, 8);
    for (int tick = 0; tick < 20; ++tick) {
        sandbox.erase_liquid({1, 0.15f});
        sandbox.tick(level::Tilt(0));
    }
    EXPECT_EQ(sandbox.simulation().liquid().count(), 0);
}

}  // namespace
}  // namespace slosh
