#include "slosh/sim/sandbox.h"

#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

// Runs one tick with this command, and returns the refusals.
std::vector<Error> give(sim::Sandbox& sandbox, const level::TickCommand& command) {
    return sandbox.tick({.commands = {command}});
}

void pour_for(sim::Sandbox& sandbox, physics::MaterialId material_id, Vec2 at, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        give(sandbox, level::PourLiquid{material_id, at});
    }
}

void wait_for(sim::Sandbox& sandbox, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) sandbox.tick({});
}

TEST(Sandbox, PoursEveryLiquid) {
    for (physics::MaterialId material_id = 0; material_id < std::ssize(level::builtin_liquids());
         ++material_id) {
        sim::Sandbox sandbox({2, 2}, {});
        pour_for(sandbox, material_id, {1, 1}, 6);
        EXPECT_GT(sandbox.simulation().liquid().count_by_material()[material_id], 30) << int{material_id};
    }
}

TEST(Sandbox, PrizesFloatOrStayOnTheirPinsThroughAnEdit) {
    using Preset = level::AddBody::Preset;
    for (const Preset preset :
         {Preset::duck, Preset::boat, Preset::wheel, Preset::see_saw, Preset::tipper, Preset::whisk}) {
        SCOPED_TRACE(static_cast<int>(preset));
        sim::Sandbox sandbox({2.2, 3}, {});
        while (sandbox.simulation().liquid().count() < 1100)
            pour_for(sandbox, physics::materials::water, {1.1, 1}, 1);
        wait_for(sandbox, 90);
        EXPECT_TRUE(give(sandbox, level::AddBody{preset, {1.1, preset < Preset::wheel ? 1.2 : 2}}).empty());
        wait_for(sandbox, 60);
        give(sandbox, level::AddWall{{{0.1f, 2.9f}, {0.3f, 2.9f}}});
        wait_for(sandbox, 90);
        EXPECT_NEAR(sandbox.simulation().bodies().body_states()[0].pose.position.y,
                    preset < Preset::wheel ? 0.8 : 2, 0.25);
    }
}

TEST(Sandbox, TheDuckStaysUprightInAWave) {
    sim::Sandbox sandbox({3, 3}, {});
    while (sandbox.simulation().liquid().count() < 900)
        pour_for(sandbox, physics::materials::water, {1.5, 1}, 1);
    wait_for(sandbox, 60);
    give(sandbox, level::AddBody{level::AddBody::Preset::duck, {1.1, 1.3}});
    for (int tick = 0; tick < 300; ++tick) sandbox.tick({.tilt = {tick > 100 && tick < 140 ? 20 : 0, 0}});
    EXPECT_NEAR(sandbox.simulation().bodies().angle(0), 0, 0.5);
}

TEST(Sandbox, TheBucketTipsWhenItIsFullAndComesBack) {
    sim::Sandbox sandbox({3, 3.4}, {});
    give(sandbox, level::AddBody{level::AddBody::Preset::tipper, {1.3, 2}});
    const auto angle = [&] { return sandbox.simulation().bodies().angle(0); };
    wait_for(sandbox, 60);
    EXPECT_NEAR(angle(), 0, 0.05);
    for (int pours = 0; pours < 150 && angle() > -1.2; ++pours) {
        pour_for(sandbox, physics::materials::water, {1.3, 2.8}, 1);
        wait_for(sandbox, 2);
    }
    EXPECT_LT(angle(), -1.2);
    wait_for(sandbox, 240);
    EXPECT_NEAR(angle(), 0, 0.05);
}

TEST(Sandbox, WithAirTheEraserLeavesABubbleThatOutlastsAnEdit) {
    sim::Sandbox sandbox({1.5, 3}, {});
    while (sandbox.simulation().liquid().count() < 2000)
        pour_for(sandbox, physics::materials::water, {0.75, 2.8}, 1);
    wait_for(sandbox, 120);
    sandbox.set_air(true);
    give(sandbox, level::EraseLiquid{{{{0.75, 0.4}}, 0.2f}});
    wait_for(sandbox, 10);
    give(sandbox, level::AddWall{{{0.1f, 2.8f}, {0.3f, 2.8f}}});
    wait_for(sandbox, 10);
    physics::Bubbles bubbles;
    sandbox.simulation().liquid().list_bubbles(bubbles);
    EXPECT_TRUE(std::any_of(bubbles.all.begin(), bubbles.all.end(),
                            [](const auto& each) { return each.radius > 0.12f; }));
    sandbox.undo();
    EXPECT_TRUE(sandbox.has_air());
    sandbox.undo();
    EXPECT_FALSE(sandbox.has_air());
}

TEST(Sandbox, ADrawnBowlHoldsWaterUntilItIsErased) {
    sim::Sandbox sandbox({2, 2}, {});
    give(sandbox, level::AddWall{{{-1, 1.9f}, {0.8f, 1}, {1.2f, 1}, {3, 1.9f}}});
    pour_for(sandbox, physics::materials::water, {1, 1.4f}, 15);
    wait_for(sandbox, 40);
    const int count = sandbox.simulation().liquid().count();
    EXPECT_GT(bounds_of_liquid(sandbox.simulation()).low.y, 1);
    give(sandbox, level::EraseSolids{{{{1, 1}}, 0.3f}});
    EXPECT_EQ(sandbox.simulation().level().walls.strokes.size(), 2U);
    EXPECT_EQ(sandbox.simulation().level().wall_groups.at(0).drawing.strokes.size(), 2U) << "they are drawn";
    wait_for(sandbox, 90);
    EXPECT_LT(centre_of_liquid(sandbox.simulation()).y, 0.3f);
    EXPECT_EQ(sandbox.simulation().liquid().count(), count);
}

TEST(Sandbox, AddingAnElementKeepsTheRestOfTheState) {
    sim::Sandbox sandbox({3, 2}, {});
    sim::Sandbox unchanged({3, 2}, {});
    for (sim::Sandbox* each : {&sandbox, &unchanged}) {
        give(*each, level::AddBody{level::AddBody::Preset::crate, {0.5f, 1.6f}});
        pour_for(*each, liquid_id("oil"), {1.5f, 1.9f}, 12);
    }
    give(sandbox, level::AddBody{level::AddBody::Preset::rock, {2.5f, 1}});
    wait_for(unchanged, 1);
    const physics::BodyState crate = unchanged.simulation().bodies().body_states()[0];
    EXPECT_EQ(sandbox.simulation().bodies().body_states()[0].velocity, crate.velocity);
    EXPECT_EQ(body_position(sandbox.simulation()), crate.pose.position);
    EXPECT_NEAR(rms_speed(sandbox.simulation()), rms_speed(unchanged.simulation()), 1e-3);
    give(sandbox, level::EraseSolids{{{crate.pose.position}, 0.3f}});
    ASSERT_EQ(sandbox.simulation().level().bodies.size(), 1U);
    EXPECT_NEAR(body_position(sandbox.simulation()).x, 2.5f, 1e-3);
}

TEST(Sandbox, ARefusedCommandIsReportedAndTheRestOfTheTickGoesOn) {
    sim::Sandbox sandbox({2, 1}, {});
    const std::vector<Error> refusals =
        sandbox.tick({.commands = {level::AddBody{level::AddBody::Preset::cork, {0.1f, 0.5f}},
                                   level::AddBody{level::AddBody::Preset::cork, {1.5f, 0.5f}},
                                   level::PourLiquid{physics::materials::water, {0.7f, 0.5f}}}});
    ASSERT_EQ(refusals.size(), 1U);
    EXPECT_EQ(refusals[0].code(), ErrorCode::crossing);
    EXPECT_STREQ(refusals[0].what(), "There is no room there: it would be in a wall.");
    EXPECT_EQ(sandbox.simulation().level().bodies.size(), 1U);
    EXPECT_GT(sandbox.simulation().count(), 0);
}

TEST(Sandbox, TheEraserRemovesLiquid) {
    sim::Sandbox sandbox({2, 1}, {});
    pour_for(sandbox, liquid_id("honey"), {1, 0.3f}, 8);
    ASSERT_GT(sandbox.simulation().liquid().count(), 0);
    for (int tick = 0; tick < 20; ++tick) give(sandbox, level::EraseLiquid{{{{1, 0.15f}}, 0.3f}});
    EXPECT_EQ(sandbox.simulation().liquid().count(), 0);
}

TEST(Sandbox, AFastEraserLeavesNothingOnItsWay) {
    sim::Sandbox sandbox({4, 2}, {});
    give(sandbox, level::AddWall{{{0.2f, 1}, {3.8f, 1}}});
    give(sandbox, level::AddBody{level::AddBody::Preset::cork, {2, 1.3f}});
    give(sandbox, level::EraseSolids{{{{0.2f, 1.1f}, {3.8f, 1.1f}}, 0.3f}});
    EXPECT_TRUE(sandbox.simulation().level().walls.strokes.empty());
    EXPECT_TRUE(sandbox.simulation().level().bodies.empty());
}

TEST(Sandbox, ALongWallIsWholeOrRefused) {
    sim::Sandbox sandbox({8, 5}, {});
    std::vector<Vec2> line(16);
    for (std::size_t row = 0; row < line.size(); ++row)
        line[row] = {row % 2 == 0 ? 0.5f : 7.5f, 0.5f + 0.25f * static_cast<float>(row)};
    EXPECT_TRUE(give(sandbox, level::AddWall{line}).empty());
    EXPECT_LT(glm::distance(sandbox.simulation().level().walls.strokes.at(0).points.back(), line.back()),
              0.1f);
    while (line.size() < 600) line.push_back(line[line.size() - 2]);
    EXPECT_EQ(give(sandbox, level::AddWall{line}).at(0).code(), ErrorCode::over_limit);
    EXPECT_EQ(sandbox.simulation().level().walls.strokes.size(), 1U);
}

TEST(Sandbox, AWallMovesABodyAsideOrIsRefused) {
    sim::Sandbox sandbox({2, 2}, {});
    give(sandbox, level::AddBody{level::AddBody::Preset::cork, {1, 1}});
    EXPECT_TRUE(give(sandbox, level::AddWall{{{0, 1}, {2, 1}}}).empty());
    wait_for(sandbox, 30);
    ASSERT_EQ(sandbox.simulation().level().bodies.size(), 1U);
    EXPECT_NEAR(body_position(sandbox.simulation()).y, 1.28f, 0.02f);

    sim::Sandbox cramped({0.7f, 0.7f}, {});
    give(cramped, level::AddBody{level::AddBody::Preset::cork, {0.35f, 0.35f}});
    EXPECT_EQ(give(cramped, level::AddWall{{{0.35f, 0}, {0.35f, 0.7f}}}).at(0).code(), ErrorCode::crossing);
    EXPECT_EQ(cramped.simulation().level().bodies.size(), 1U);
}

TEST(Sandbox, OneUndoTakesBackAnyNumberOfClears) {
    sim::Sandbox sandbox({2, 2}, {});
    give(sandbox, level::AddWall{{{0.2f, 0.5f}, {1.8f, 0.5f}}});
    give(sandbox, level::AddBody{level::AddBody::Preset::crate, {1.4f, 1}});
    pour_for(sandbox, liquid_id("lava"), {0.6f, 0.8f}, 10);
    pour_for(sandbox, physics::materials::water, {0.6f, 1}, 20);
    ASSERT_FALSE(sandbox.simulation().liquid().stones().empty());
    const std::uint64_t hash = sandbox.simulation().hash();
    sandbox.clear({3, 1});
    sandbox.clear({3, 1});
    EXPECT_EQ(sandbox.simulation().count(), 0);
    sandbox.undo();
    EXPECT_EQ(sandbox.simulation().hash(), hash);
    EXPECT_EQ(sandbox.simulation().level().size, Vec2(2, 2));
    give(sandbox, level::AddBody{level::AddBody::Preset::cork, {-1, 1}});
    sandbox.undo();
    EXPECT_TRUE(sandbox.simulation().level().bodies.empty()) << "a tap beside the board is no step";
    sandbox.undo();
    EXPECT_FALSE(sandbox.can_undo());
}

TEST(Sandbox, ATrackOfEditsReplaysToTheSameHash) {
    const level::InputTrack track{{{0, {0, 0}}, {30, {20, 0}}},
                                  {{2, level::AddWall{{{0.2f, 0.5f}, {1.8f, 0.5f}}}},
                                   {3, level::PourLiquid{liquid_id("oil"), {0.6f, 1}}},
                                   {3, level::AddBody{level::AddBody::Preset::cork, {1.4f, 1}}},
                                   {20, level::EraseSolids{{{{1, 0.5f}}, 0.3f}}}}};
    sim::Sandbox first({2, 2}, {});
    sim::Sandbox second({2, 2}, {.threads = 2});
    for (int tick = 0; tick < 40; ++tick) {
        first.tick(track.at(tick));
        second.tick(track.at(tick));
        ASSERT_EQ(first.simulation().hash(), second.simulation().hash()) << tick;
    }
    EXPECT_EQ(first.revision(), 3);
    EXPECT_GT(first.simulation().count(), 0);
}

}  // namespace
}  // namespace slosh
