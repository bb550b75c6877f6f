#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/qa/audit/leak_checker.h"
#include "slosh/sim/ice/ice_shape.h"
#include "slosh/sim/rewind/rewind_buffer.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace slosh {
namespace {

int ice_particles_in(const sim::Simulation& simulation) {
    return std::accumulate(simulation.ice().frozen_counts().begin(), simulation.ice().frozen_counts().end(),
                           0);
}

geometry::Outline block_of(const sim::Simulation& simulation, std::size_t index = 0) {
    return geometry::transformed(simulation.ice().blocks()[index]->outline,
                                 simulation.ice_body_states()[index].pose);
}

// The level has a 1.5 m mould at the left of a ledge. The mould's lip is lifted once the ice has had time to
// form.
std::string mould_and(std::string_view keys, std::string_view walls = "", std::string_view signals = "") {
    return fmt::format(
        R"("size": [7, 3], "pools": [{{"rect": [0, 1, 1.5, 0.3]}}], "freezers": [{{"rect": [0, 1, 1.5, 1], "seconds": 0.5}}],
           "walls": [{{"rect": [0, 0, 2.5, 1]}} {}], "signals": [{{"id": "set", "timer": {{"wait": 2}}}} {}],
           "bodies": [{{"id": "lip", "rect": [1.5, 0.9, 0.1, 0.7], "slide": {{"by": [0, 1], "seconds": 0.3}}, "when": "set"}}] {})",
        walls, signals, keys);
}

sim::Simulation cast(std::string_view keys, std::string_view walls = "", std::string_view signals = "") {
    sim::Simulation simulation(level_with(mould_and(keys, walls, signals)));
    run_for(simulation, 2.5);
    EXPECT_EQ(simulation.ice().blocks().size(), 1U);
    EXPECT_EQ(simulation.liquid().count(), 0);
    return simulation;
}

TEST(Ice, TakesTheTracedShapeOfItsLiquidIncludingHoles) {
    sim::Simulation simulation(level_with(
        R"("size": [3, 2], "pools": [{"rect": [0, 0, 3, 0.8]}], "freezers": [{"rect": [0, 0, 3, 2]}],
        "walls": [{"circle": [1, 0.35, 0.15]}, {"rect": [2, 0.2, 0.3, 0.2]}])"));
    const int particles = simulation.liquid().count();
    ASSERT_TRUE(time_of_next(simulation, level::Event::Kind::froze, 6));
    ASSERT_EQ(simulation.ice().blocks().size(), 1U);
    EXPECT_GT(ice_particles_in(simulation), 0.995 * particles);
    EXPECT_EQ(ice_particles_in(simulation) + simulation.liquid().count(), particles);

    const geometry::Outline block = block_of(simulation);
    EXPECT_EQ(block.size(), 3U);
    const float spacing = simulation.level().spacing;
    std::vector<Vec2> places;
    for (const sim::IceBlock::IceParticle& ice_particle : simulation.ice().blocks()[0]->particles)
        places.push_back(simulation.ice_body_states()[0].pose.to_world(ice_particle.position));
    const geometry::Outline traced =
        geometry::intersect(sim::trace_ice_outline(places, spacing), simulation.level().open_area);
    const double area = geometry::moments_of(block).area;
    EXPECT_LT(geometry::moments_of(geometry::subtract(block, traced)).area, 1e-4);
    EXPECT_LT(geometry::moments_of(geometry::subtract(geometry::eroded(traced, 0.6f * spacing), block)).area,
              1e-4);
    EXPECT_NEAR(simulation.bodies().mass(0), 0.8 * area, 1e-3);
}

TEST(Ice, FormsOnlyFromLiquidThatRestsInAWorkingFreezer) {
    const std::string tank = R"("size": [3, 2], "pools": [{"rect": [0, 0, 3, 0.4]}], )";
    sim::Simulation rocked(level_with(tank + R"("freezers": [{"rect": [0, 0, 3, 2]}])"));
    rock_for(rocked, 5);
    EXPECT_EQ(ice_particles_in(rocked), 0);
    EXPECT_TRUE(time_of_next(rocked, level::Event::Kind::froze, 8));

    sim::Simulation late(
        level_with(tank + R"("freezers": [{"rect": [0, 0, 3, 2], "seconds": 2, "when": "on"}],
        "signals": [{"id": "on", "timer": {"wait": 5}}])"));
    EXPECT_NEAR(time_of_next(late, level::Event::Kind::froze, 9).value(), 7, 0.35);

    for (const char* const zones :
         {R"("coolers": [{"rect": [0, 0, 3, 2]}])", R"("freezers": [{"rect": [0, 1, 3, 1]}])",
          R"("freezers": [{"rect": [0, 0, 3, 2]}], "warmers": [{"rect": [0, 0, 3, 2]}])"}) {
        sim::Simulation unfrozen(level_with(tank + zones));
        EXPECT_FALSE(time_of_next(unfrozen, level::Event::Kind::froze, 4)) << zones;
    }
}

TEST(Ice, AThinWallSeparatesTwoBlocks) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 1], "pools": [{"rect": [0, 0, 2, 0.3]}], "freezers": [{"rect": [0, 0, 2, 1]}],
        "walls": [{"line": [[1, 0], [1, 0.8]], "width": 0.002}])"));
    run_for(simulation, 4);
    EXPECT_EQ(simulation.ice().blocks().size(), 2U);
}

TEST(Ice, SlidesAndCrossesAGrate) {
    sim::Simulation simulation =
        cast(R"(, "grates": [{"rect": [2.5, 0.8, 2, 0.2]}], "drains": [{"rect": [2.5, 0, 2, 0.2]}])",
             R"(, {"rect": [4.5, 0, 2.5, 1]})");
    const int ice_particles = ice_particles_in(simulation);
    run_for(simulation, 4, {6, 0});
    EXPECT_GT(geometry::bounds_of(block_of(simulation)).low.x, 5.3);
    EXPECT_NEAR(geometry::bounds_of(block_of(simulation)).low.y, 1, 0.01);
    EXPECT_EQ(ice_particles_in(simulation), ice_particles);
}

TEST(Ice, BridgesAGapAndLiquidRunsOverIt) {
    // The block stops against the far bank, with a tap above its near end.
    sim::Simulation simulation =
        cast(R"(, "taps": [{"at": [2.45, 1.45], "stock": 0.15, "velocity": [1, -0.4], "when": "late"}],
        "drains": [{"rect": [2.5, 0, 0.6, 0.2]}])",
             R"(, {"rect": [3.1, 0, 3.9, 1]}, {"rect": [3.6, 1, 0.2, 0.2]})",
             R"(, {"id": "late", "timer": {"wait": 6}})");
    run_for(simulation, 8, {10, 0});
    const Aabb block = geometry::bounds_of(block_of(simulation));
    EXPECT_LT(block.low.x, 2.3);
    EXPECT_GT(block.high.x, 3.4);
    EXPECT_GT(simulation.liquid().count(), 100);
    EXPECT_GT(centre_of_liquid(simulation).x, 3.6);
}

TEST(Ice, Floats) {
    sim::Simulation simulation(level_with(
        R"("size": [3, 2], "pools": [{"rect": [0, 0, 3, 1.2]}], "freezers": [{"rect": [1, 0, 0.9, 0.4]}])"));
    ASSERT_TRUE(time_of_next(simulation, level::Event::Kind::froze, 6));
    EXPECT_LT(geometry::bounds_of(block_of(simulation)).low.y, 0.03);
    run_for(simulation, 5);
    const Aabb block = geometry::bounds_of(block_of(simulation));
    EXPECT_GT(block.high.y, 1.17);
    EXPECT_LT(block.centre().y, 1.17);
}

TEST(Ice, PressesAPlateAndTakesAStar) {
    sim::Simulation simulation =
        cast(R"(, "stars": [{"at": [4, 1.2]}])", R"(, {"rect": [2.5, 0, 4.5, 1]})",
             R"(, {"id": "plate", "plate": {"rect": [6.5, 1, 0.5, 0.3], "mass": 0.3}})");
    EXPECT_FALSE(simulation.machines().circuit().is_enabled(1));
    run_for(simulation, 4, {10, 0});
    EXPECT_TRUE(simulation.machines().circuit().is_enabled(1));
    EXPECT_EQ(simulation.machines().state().stars_taken(), 1);
}

TEST(Ice, MeltsBackToJustTheParticlesThatItTook) {
    sim::Simulation simulation(
        level_with(R"("size": [3, 2], "signals": [{"id": "warm", "timer": {"wait": 6}}],
        "pools": [{"dye": "red", "rect": [0, 0, 3, 0.3]}, {"liquid": "oil", "rect": [0, 0.3, 3, 0.2]}],
        "freezers": [{"rect": [0, 0, 3, 2]}], "warmers": [{"rect": [0, 0, 3, 2], "when": "warm"}])"));
    const physics::PerMaterial<int> before = simulation.liquid().count_by_material();
    run_for(simulation, 6);
    const int frozen = ice_particles_in(simulation);
    ASSERT_GT(frozen, 1'000);
    int melted = 0;
    for (int tick = 0; tick < 120; ++tick)
        melted += sim::count_of(simulation.tick({}), level::Event::Kind::melted);
    EXPECT_EQ(melted, frozen);
    EXPECT_TRUE(simulation.ice().blocks().empty());
    EXPECT_EQ(simulation.liquid().count_by_material(), before);
    for (const physics::Particle& particle : simulation.liquid().particles())
        ASSERT_EQ(particle.material.is_dyed(), particle.material.id() == physics::materials::water);
    EXPECT_LT(rms_speed(simulation), 0.3);
}

TEST(Ice, MeltsOnlyWhereItIsWarmAndMaySplit) {
    sim::Simulation simulation = cast(R"(, "warmers": [{"rect": [0.6, 1, 0.3, 1], "when": "late"}])", "",
                                      R"(, {"id": "late", "timer": {"wait": 3}})");
    const int ice_particles = ice_particles_in(simulation);
    run_for(simulation, 1.3);
    EXPECT_EQ(simulation.ice().blocks().size(), 2U);
    EXPECT_NEAR(simulation.liquid().count(), ice_particles / 5.0, ice_particles / 15.0);
    EXPECT_EQ(simulation.liquid().count() + ice_particles_in(simulation), ice_particles);
}

TEST(Ice, HeatersAndLavaMeltItToo) {
    for (
        const char* const heat :
        {R"(, "heaters": [{"rect": [0, 1, 1.5, 1], "when": "late"}])",
         R"(, "taps": [{"at": [0.7, 2.2], "liquid": "lava", "stock": 0.1, "velocity": [0, -4], "when": "late"}])"}) {
        sim::Simulation simulation = cast(heat, "", R"(, {"id": "late", "timer": {"wait": 3}})");
        EXPECT_TRUE(time_of_next(simulation, level::Event::Kind::melted, 2)) << heat;
    }
}

TEST(Ice, CountsAsAvailableLiquidOnlyIfItCanMelt) {
    const std::string goal = R"(, "goals": [{"id": "cup", "rect": [5, 0, 2, 1], "need": 0.5}])";
    EXPECT_EQ(cast(goal).outcome(), level::Outcome::lost);
    sim::Simulation simulation = cast(goal + R"(, "warmers": [{"rect": [4, 0, 3, 1]}])");
    EXPECT_EQ(simulation.outcome(), level::Outcome::playing);
    run_for(simulation, 8, {15, 0});
    EXPECT_EQ(simulation.outcome(), level::Outcome::won);
}

TEST(Ice, ADrainTakesWhatFallsIn) {
    sim::Simulation tank = cast(R"(, "drains": [{"rect": [2.5, 0, 4.5, 0.15]}])");
    run_for(tank, 8, {12, 0});
    EXPECT_EQ(ice_particles_in(tank) + tank.liquid().count(), 0);

    for (const float radius : {0.15f, 0.7f}) {
        sim::Simulation tray(
            level_with(fmt::format(R"("size": [5, 2], "view": "top", "pools": [{{"circle": [0.7, 1, 0.4]}}],
            "freezers": [{{"rect": [0, 0, 1.5, 2]}}], "drains": [{{"circle": [2.7, 1, {}]}}])",
                                   radius)));
        ASSERT_TRUE(time_of_next(tray, level::Event::Kind::froze, 4));
        const qa::LeakChecker leak_checker(tray);
        int lost = 0;
        for (int tick = 0; tick < 300; ++tick) lost += sim::net_loss_in(tray.tick({{15, 0}}));
        EXPECT_EQ(tray.ice().blocks().size(), radius < 0.4f ? 1U : 0U);
        EXPECT_EQ(leak_checker.count_leaks(tray, lost).missing, 0);
    }
}

TEST(Ice, FilmsAndDropsStayLiquid) {
    for (const char* const pool : {R"({"rect": [0, 0, 3, 0.04]})", R"({"rect": [1, 0, 0.11, 0.11]})"}) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [3, 1], "pools": [{}], "freezers": [{{"rect": [0, 0, 3, 1], "seconds": 0}}])", pool)));
        ASSERT_GT(simulation.liquid().count(), 0);
        EXPECT_FALSE(time_of_next(simulation, level::Event::Kind::froze, 3)) << pool;
    }
}

TEST(Ice, APuddleWithGasOrHotLiquidInItStaysLiquid) {
    for (const char* const sort : {"gas", "hot"}) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [3, 3], "view": "top", "liquids": [{{"id": "odd", "colour": "#fff", "{}": true}}],
            "pools": [{{"liquid": "odd", "rect": [1.46, 1.46, 0.08, 0.08]}}, {{"circle": [1.5, 1.5, 0.6]}}],
            "signals": [{{"id": "late", "timer": {{"wait": 3}}}}], "freezers": [{{"rect": [0, 0, 3, 3], "seconds": 3, "when": "late"}}])",
            sort)));
        run_for(simulation, 7);
        EXPECT_EQ(simulation.ice().frozen_counts()[liquid_id("fire") + 1], 0) << sort;
    }
}

TEST(Ice, CrossesASlantingSlotOnATray) {
    sim::Simulation tray(level_with(R"("size": [5, 2], "view": "top", "pools": [{"circle": [0.7, 1, 0.4]}],
        "freezers": [{"rect": [0, 0, 1.5, 2]}], "drains": [{"line": [[2, 0], [3.5, 2]], "width": 0.05}])"));
    ASSERT_TRUE(time_of_next(tray, level::Event::Kind::froze, 4));
    run_for(tray, 5, {15, 0});
    EXPECT_EQ(tray.ice().blocks().size(), 1U);
}

TEST(Ice, ALongSliverIsSafe) {
    sim::Simulation simulation(
        level_with(R"("size": [8, 3], "max_tilt": 180, "pools": [{"rect": [0, 0, 6, 0.085]}],
        "walls": [{"rect": [6, 0, 2, 0.5]}], "freezers": [{"rect": [0, 0, 6, 0.2]}])"));
    const qa::LeakChecker leak_checker(simulation);
    ASSERT_TRUE(time_of_next(simulation, level::Event::Kind::froze, 5));
    EXPECT_GT(geometry::bounds_of(block_of(simulation)).size().x, 5);
    for (int tick = 0; tick < 400; ++tick) simulation.tick({{2 * tick, 0}});
    EXPECT_TRUE(
        simulation.level().board().expanded(0.03f).contains(geometry::bounds_of(block_of(simulation))));
    const qa::LeakCounts findings = leak_checker.count_leaks(simulation, ice_particles_in(simulation));
    EXPECT_EQ(findings.escaped + findings.buried + findings.not_finite + findings.missing, 0);
}

TEST(Ice, AHugeBlockIsSafe) {
    sim::Simulation simulation(
        level_with(R"("size": [14, 9], "view": "top", "pools": [{"rect": [0, 0, 9, 6]}],
        "freezers": [{"rect": [0, 0, 10, 7], "seconds": 0}], "warmers": [{"rect": [13.5, 0, 0.5, 9]}])"));
    const int particles = simulation.liquid().count();
    ASSERT_TRUE(time_of_next(simulation, level::Event::Kind::froze, 2));
    EXPECT_GT(ice_particles_in(simulation), 38'000);
    run_for(simulation, 2.2, {45, 20});
    EXPECT_GT(simulation.liquid().count(), 500);
    EXPECT_EQ(simulation.liquid().count() + ice_particles_in(simulation), particles);
    for (std::size_t i = 0; i < simulation.ice().blocks().size(); ++i)
        EXPECT_TRUE(simulation.level().board().expanded(0.03f).contains(
            geometry::bounds_of(block_of(simulation, i))));
}

TEST(Ice, PuddlesBeyondTheLimitStayLiquid) {
    std::string pools;
    for (int i = 0; i < 60; ++i)
        pools += fmt::format(R"({}{{"circle": [{}, {}, 0.13]}})", i == 0 ? "" : ", ", 0.4 + 0.8 * (i % 10),
                             0.4 + 0.8 * (i / 10 % 10));
    sim::Simulation simulation(level_with(fmt::format(
        R"("size": [8, 5], "view": "top", "pools": [{}], "freezers": [{{"rect": [0, 0, 8, 5]}}])", pools)));
    run_for(simulation, 3);
    EXPECT_EQ(simulation.ice().blocks().size(), sim::Ice::max_blocks);
    EXPECT_GT(simulation.liquid().count(), 12 * 30);
}

TEST(Ice, Rewinds) {
    sim::Simulation simulation(scene("rink"));
    sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0));
    std::vector<std::uint64_t> hashes{simulation.hash()};
    int froze = 0;
    int melted = 0;
    while (simulation.ticks() < 240) {
        const level::Tilt tilt(simulation.ticks() < 100 ? 0 : 20, 0);
        froze += sim::count_of(simulation.tick({tilt}), level::Event::Kind::froze);
        melted += sim::count_of(simulation.events(), level::Event::Kind::melted);
        rewind_buffer.add(simulation, {tilt});
        hashes.push_back(simulation.hash());
    }
    ASSERT_GT(froze, 400);
    ASSERT_GT(melted, 100);
    while (simulation.ticks() > 0) {
        ASSERT_TRUE(rewind_buffer.step_back(simulation));
        ASSERT_EQ(simulation.hash(), hashes[simulation.ticks()]) << simulation.ticks();
    }
    EXPECT_TRUE(simulation.ice().blocks().empty());
}

std::string random_rink(Rng& rng) {
    const auto anywhere = [&] {
        return fmt::format("{:.3f}, {:.3f}", rng.uniform(0, 3), rng.uniform(0, 1.4f));
    };
    std::string walls;
    for (int i = 0; i < 4; ++i) {
        const std::string from = anywhere();
        walls += fmt::format(R"({}{{"line": [[{}], [{}]], "width": 0.0{}}})", i == 0 ? "" : ", ", from,
                             anywhere(), 1 + i * 2);
    }
    const std::string cork = anywhere();
    return fmt::format(
        R"("size": [3, 2], "max_tilt": 180, "walls": [{}], "pools": [{{"rect": [0, 0, 3, 0.6]}}],
        "bodies": [{{"id": "cork", "circle": [{}, 0.12], "density": 0.5}},
                   {{"id": "ram", "rect": [1.3, 1.5, 0.4, 0.4], "slide": {{"by": [0, -1.4], "seconds": 1.5, "repeat": true}}, "when": "late"}}],
        "signals": [{{"id": "late", "timer": {{"wait": 2}}}}, {{"id": "warm", "timer": {{"wait": 3, "on": 1, "off": 1}}}}],
        "freezers": [{{"rect": [0, 0, 2.4, 2], "seconds": 0}}], "warmers": [{{"circle": [{}, 0.8], "when": "warm"}}])",
        walls, cork, anywhere());
}

TEST(Ice, NoParticleIsLostOrBuriedOnRandomBoards) {
    int melted = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Rng rng(seed);
        const std::string keys = random_rink(rng);
        sim::Simulation simulation(level_with(keys));
        sim::Simulation twin(simulation.level());
        const geometry::Region room(simulation.level().open_area);
        const int particles = simulation.liquid().count();
        for (int tick = 0; tick < 330; ++tick) {
            const level::Tilt tilt = tick < 120 ? level::Tilt(0) : 3.0 * rocking(tick);
            if (tick % 30 == 4) twin.restore(simulation.snapshot());
            melted += sim::count_of(simulation.tick({tilt}), level::Event::Kind::melted);
            ASSERT_EQ(simulation.liquid().count() + ice_particles_in(simulation), particles) << keys;
            if (tick % 30 != 4) continue;
            twin.tick({tilt});
            ASSERT_EQ(twin.hash(), simulation.hash()) << keys;
            for (const physics::Particle& particle : simulation.liquid().particles())
                ASSERT_TRUE(room.contains(particle.position)) << keys;
        }
    }
    EXPECT_GT(melted, 1'000);
}

}  // namespace
}  // namespace slosh
