#include "slosh/game/sandbox.h"

#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

void pour_for(Sandbox& sandbox, Kind kind, Vec2 at, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        sandbox.pour(kind, at);
        sandbox.tick(Tilt(0));
    }
}

void wait_for(Sandbox& sandbox, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) sandbox.tick(Tilt(0));
}

TEST(Sandbox, PoursEveryLiquid) {
    for (Kind kind = kind::water; kind <= kind::fire; ++kind) {
        Sandbox sandbox({2, 2}, {});
        pour_for(sandbox, kind, {1, 1}, 6);
        EXPECT_GT(sandbox.simulation().liquid().count_by_kind()[kind], 30) << int{kind};
    }
}

TEST(Sandbox, ADrawnBowlHoldsWaterUntilItIsErased) {
    Sandbox sandbox({2, 2}, {});
    sandbox.add_wall(std::array<Vec2, 4>{{{-1, 1.9f}, {0.8f, 1}, {1.2f, 1}, {3, 1.9f}}});
    pour_for(sandbox, kind::water, {1, 1.4f}, 15);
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
    Sandbox sandbox({3, 2}, {});
    sandbox.add_body(Sandbox::Thing::crate, {0.5f, 1.6f});
    pour_for(sandbox, kind::oil, {1.5f, 1.9f}, 12);
    const Motion crate = sandbox.simulation().bodies().motions()[0];
    const float speed = rms_speed(sandbox.simulation());
    sandbox.add_body(Sandbox::Thing::rock, {2.5f, 1});
    EXPECT_EQ(sandbox.simulation().bodies().motions()[0].velocity, crate.velocity);
    EXPECT_EQ(body_position(sandbox.simulation()), crate.pose.position);
    EXPECT_NEAR(rms_speed(sandbox.simulation()), speed, 1e-3);
    sandbox.erase(crate.pose.position);
    ASSERT_EQ(sandbox.simulation().level().bodies.size(), 1U);
    EXPECT_NEAR(body_position(sandbox.simulation()).x, 2.5f, 1e-3);
}

TEST(Sandbox, ABodyInAWallIsRefusedAndTheEraserRemovesLiquid) {
    Sandbox sandbox({2, 1}, {});
    EXPECT_EQ(fault_from([&] { sandbox.add_body(Sandbox::Thing::cork, {0.1f, 0.5f}); }), Fault::crossing);
    pour_for(sandbox, kind::honey, {1, 0.3f}, 8);
    for (int tick = 0; tick < 20; ++tick) {
        sandbox.soak({1, 0.15f});
        sandbox.tick(Tilt(0));
    }
    EXPECT_EQ(sandbox.simulation().liquid().count(), 0);
}

}  // namespace
}  // namespace slosh
