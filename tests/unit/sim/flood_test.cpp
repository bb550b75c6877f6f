#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/qa/audit/leak_checker.h"
#include "slosh/saves/ink_scenes.h"
#include "slosh/sim/rewind/rewind_buffer.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace slosh {
namespace {

constexpr physics::MaterialId heavy_ink = 1;
constexpr physics::MaterialId light_ink = 2;

level::Level flooded(std::string_view keys) {
    return level_with(fmt::format(R"("size": [4, 3], "flood": {{"cell": 0.1}}, {})", keys));
}

Vec2 centre_of_ink(const sim::Simulation& simulation, physics::MaterialId material_id) {
    Vec2 sum(0);
    float count = 0;
    for (const physics::Particle& particle : simulation.particles()) {
        if (particle.material.id() != material_id) continue;
        sum += particle.position;
        ++count;
    }
    return sum / count;
}

int ink_right_of(const sim::Simulation& simulation, float x) {
    return simulation.count_in(geometry::Region({geometry::corners_of({{x, 0}, {4, 3}})}), {}).all;
}

TEST(Flood, HeavyInkGoesWithTheTiltAndLightInkAgainstIt) {
    sim::Simulation simulation(flooded(
        R"("pools": [{"liquid": "heavy", "circle": [2, 2.2, 0.3]}, {"liquid": "light", "circle": [2, 0.8, 0.3]}])"));
    const physics::PerMaterial<int> before = simulation.count_by_material();
    EXPECT_NEAR(before[heavy_ink], pi * 0.09 / square(0.0375), 6);
    run_for(simulation, 7, {40, 0});
    EXPECT_GT(centre_of_ink(simulation, heavy_ink).x, 2.6);
    EXPECT_LT(centre_of_ink(simulation, heavy_ink).y, 1.2);
    EXPECT_LT(centre_of_ink(simulation, light_ink).x, 1.4);
    EXPECT_GT(centre_of_ink(simulation, light_ink).y, 1.8);
    EXPECT_EQ(simulation.count_by_material(), before);
}

TEST(Flood, IsWonByInkInAGoalAndLostWhenTooMuchDrainsOrFades) {
    const std::string level =
        R"("pools": [{"liquid": "heavy", "circle": [2, 1.2, 0.4]}], "drains": [{"rect": [0, 0, 0.8, 1]}],
        "goals": [{"id": "well", "rect": [3, 0, 1, 1.5], "liquid": "heavy", "need": 0.6}])";
    for (const double tilt : {40, -40}) {
        sim::Simulation simulation(flooded(level));
        run_for(simulation, 10, {tilt, 0});
        EXPECT_EQ(simulation.outcome(), tilt > 0 ? level::Outcome::won : level::Outcome::lost);
        EXPECT_NEAR(simulation.flood()->missing_ink(), 0, 0.5);
    }
    sim::Simulation fading(flooded(
        level + R"(, "gravity": 0, "reactions": [{"of": "heavy", "gives": "nothing", "seconds": 4}])"));
    EXPECT_NEAR(time_of_next(fading, level::Event::Kind::lost, 5).value(), -4 * std::log(0.6), 0.1);
}

TEST(Flood, AGateHoldsInkUntilASensorOpensIt) {
    sim::Simulation simulation(flooded(
        R"("pools": [{"liquid": "heavy", "rect": [0.8, 0, 1.1, 1]}], "walls": [{"line": [[2, 2], [2, 3]], "width": 0.01}],
        "bodies": [{"id": "gate", "rect": [1.98, -0.1, 0.04, 2.2], "slide": {"by": [0, 2], "seconds": 1}, "when": "held"}],
        "signals": [{"id": "eye", "sensor": {"rect": [0, 0, 0.4, 0.6], "liquid": "heavy", "fill": 0.4}}, {"id": "held", "latch": "eye"}])"));
    run_for(simulation, 4, {40, 0});
    EXPECT_EQ(ink_right_of(simulation, 2), 0);
    run_for(simulation, 5, {-40, 0});
    EXPECT_TRUE(simulation.machines().circuit().is_enabled(1));
    run_for(simulation, 7, {40, 0});
    EXPECT_GT(ink_right_of(simulation, 2), simulation.count() / 2);
}

TEST(Flood, BodiesFloatSinkOrDriftWithAJet) {
    sim::Simulation simulation(
        flooded(R"("bodies": [{"id": "cork", "circle": [0.5, 1.5, 0.2], "density": 0.05},
        {"id": "rock", "circle": [2, 1.5, 0.2], "density": 3}, {"id": "buoy", "circle": [3.4, 1.5, 0.2]}])"));
    run_for(simulation, 4);
    EXPECT_GT(body_position(simulation, 0).y, 2.7);
    EXPECT_LT(body_position(simulation, 1).y, 0.3);
    EXPECT_NEAR(body_position(simulation, 2).y, 1.5, 0.4);

    sim::Simulation blown(flooded(
        R"("bodies": [{"id": "buoy", "circle": [1.2, 1.5, 0.15]}, {"id": "mote", "circle": [0.9, 1.5, 0.02]}],
        "jets": [{"rect": [0.3, 1.2, 0.5, 0.6], "velocity": [1.5, 0], "when": "late"}], "signals": [{"id": "late", "timer": {"wait": 1}}])"));
    run_for(blown, 1);
    EXPECT_NEAR(body_position(blown).x, 1.2, 0.01);
    run_for(blown, 3);
    EXPECT_GT(body_position(blown, 0).x, 2);
    EXPECT_GT(body_position(blown, 1).x, 1.5);
}

TEST(Flood, AFreeBodyThatBlocksAChannelBlocksTheFlow) {
    // A jet drives water round a ring, and the ball is too large for the neck in its lower half.
    const auto flow_with = [](std::string_view bodies) {
        sim::Simulation simulation(flooded(
            fmt::format(R"("bodies": [{}], "jets": [{{"rect": [1.8, 2.2, 0.4, 0.8], "velocity": [-1, 0]}}],
            "walls": [{{"rect": [0.8, 0.8, 2.4, 1.4]}}, {{"rect": [2.4, 0, 0.3, 0.2]}}, {{"rect": [2.4, 0.6, 0.3, 0.2]}}])",
                        bodies)));
        run_for(simulation, 5);
        float flow = 0;
        for (int column = 33; column <= 40; ++column)
            flow += simulation.flood()->grid_state().velocity.y[{column, 15}];
        return flow;
    };
    const float open = flow_with("");
    EXPECT_GT(open, 10);
    EXPECT_NEAR(flow_with(R"({"id": "ball", "circle": [1.8, 0.4, 0.3]})"), 0, 0.02 * open);
}

TEST(Flood, APistonInASealedChamberUpsetsNothing) {
    sim::Simulation simulation(flooded(R"("pools": [{"rect": [3, 0, 1, 3]}],
        "bodies": [{"id": "piston", "rect": [1, -1, 0.3, 5], "slide": {"by": [2.2, 0], "seconds": 1, "repeat": true}}])"));
    const qa::LeakChecker leak_checker(simulation);
    rock_for(simulation, 4);
    EXPECT_EQ(leak_checker.count_leaks(simulation, 0), qa::LeakCounts());
    for (const float speed : simulation.flood()->grid_state().velocity.x.all())
        ASSERT_LT(std::abs(speed), 100);
}

TEST(Flood, ATapPoursOnItsOwnSideOfAWallOrAGate) {
    for (const char* const fence : {R"("walls": [{"line": [[2.04, 0], [2.04, 3]], "width": 0.005}])",
                                    R"("walls": [{"rect": [2.04, 0, 0.3, 3]}])",
                                    R"("bodies": [{"id": "gate", "rect": [2.1, -1, 0.1, 5], "spin": 0}])"}) {
        sim::Simulation simulation(flooded(
            fmt::format(R"({}, "taps": [{{"at": [2.02, 2.5], "width": 0.6, "stock": 0.5}}])", fence)));
        run_for(simulation, 2);
        EXPECT_EQ(ink_right_of(simulation, 2.1f), 0) << fence;
        EXPECT_LT(ink_right_of(simulation, 1.9f), simulation.count() * 2 / 3) << fence;
    }
}

TEST(Flood, InkDoesNotPileUpAgainstABody) {
    sim::Simulation simulation(flooded(
        R"("pools": [{"liquid": "heavy", "rect": [0, 1, 4, 1]}], "liquids": [{"id": "heavy", "density": 2}],
        "bodies": [{"id": "crate", "rect": [1.5, 0, 1, 0.5], "density": 4}])"));
    run_for(simulation, 10);
    for (const Float4& ink : simulation.flood()->grid_state().ink.all()) ASSERT_LT(hsum(ink), 2.5);
}

TEST(Flood, RewindsAndRestoresExactly) {
    sim::Simulation simulation(scene("aquarium"));
    sim::Simulation twin(simulation.level());
    sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0));
    std::vector<std::uint64_t> hashes{simulation.hash()};
    for (int tick = 0; tick < 100; ++tick) {
        if (tick % 9 == 0) twin.restore(simulation.snapshot());
        simulation.tick({rocking(tick)});
        twin.tick({rocking(tick)});
        ASSERT_EQ(twin.hash(), simulation.hash());
        rewind_buffer.add(simulation, {rocking(tick)});
        hashes.push_back(simulation.hash());
    }
    while (rewind_buffer.step_back(simulation)) ASSERT_EQ(simulation.hash(), hashes[simulation.ticks()]);
    EXPECT_EQ(simulation.ticks(), 0);
}

TEST(Flood, RefusesWhatCannotBeUnderWater) {
    for (const char* const keys :
         {R"("heaters": [])", R"("fans": [])", R"("drains": [{"rect": [0, 0, 4, 0.03]}])",
          R"("pools": [{"rect": [0, 0, 1, 1], "dye": "red"}])",
          R"("liquids": [{"id": "heavy", "gas": true}])",
          R"("reactions": [{"of": "heavy", "gives": "light"}])",
          R"("bodies": [{"id": "dam", "rect": [0, 0, 1, 1], "strength": 1}])"})
        EXPECT_EQ(error_code_from([&] { flooded(keys); }), ErrorCode::contradiction) << keys;
    EXPECT_EQ(error_code_from([] { level_with(R"("size": [4, 3], "jets": [])"); }), ErrorCode::contradiction);
    EXPECT_EQ(error_code_from([] { level_with(R"("size": [4, 3], "flood": {"cell": 0.001})"); }),
              ErrorCode::out_of_range);
    EXPECT_EQ(error_code_from([] { flooded(R"("pools": [{"liquid": "oil", "rect": [0, 0, 1, 1]}])"); }),
              ErrorCode::unknown_name);
    EXPECT_EQ(
        error_code_from([] {
            flooded(
                R"("liquids": [{"id": "a", "colour": "#f00"}, {"id": "b", "colour": "#0f0"}], "taps": [{"at": [1, 1], "stock": 1},
            {"at": [1, 1], "stock": 1, "liquid": "a"}, {"at": [1, 1], "stock": 1, "liquid": "b"},
            {"at": [1, 1], "stock": 1, "liquid": "heavy"}, {"at": [1, 1], "stock": 1, "liquid": "light"}])");
        }),
        ErrorCode::over_limit);
}

TEST(InkScenes, AreSavedWholeAndNeverOverEachOther) {
    const ScratchFolder folder;
    const std::vector<std::filesystem::path> shipped =
        saves::list_ink_scenes(std::filesystem::path(SLOSH_SOURCE_FOLDER) / "assets" / "ink");
    ASSERT_GE(shipped.size(), 3U);
    for (std::size_t i = 0; i < 11; ++i) {
        physics::InkScene ink_scene = saves::read_ink_scene(shipped[i % shipped.size()]);
        if (i % 2 == 0) ink_scene.name.clear();
        const std::filesystem::path file = saves::save_ink_scene(ink_scene, folder.path() / "ink");
        if (i % 2 == 0) ink_scene.name = fmt::format("Scene {}", i + 1);
        EXPECT_EQ(saves::read_ink_scene(file), ink_scene);
        EXPECT_EQ(saves::list_ink_scenes(folder.path() / "ink").back(), file);
    }
}

TEST(InkScenes, FormatOneLoadsCompletely) {
    const physics::InkScene stored{
        "Scene 1",
        {{physics::InkScene::Mark::Tool::source, {{0.25f, 0.5f}, {1, 0.75f}}, 0.125f, {1, 0.5f, 0.25f}}},
        140,
        20,
        30,
        -60,
        40};
    EXPECT_EQ(saves::read_ink_scene(std::filesystem::path(SLOSH_SOURCE_FOLDER) /
                                    "tests/saves/format-1/ink/scene-1.json"),
              stored);
}

TEST(InkScenes, ABadOneIsRefusedByName) {
    const ScratchFolder folder;
    for (const char* const text :
         {"{", R"({"format": 2, "marks": []})", R"({"format": 1, "marks": [], "speed": 1e9})",
          R"({"format": 1, "marks": [{"tool": "jets", "radius": 0.1, "line": []}]})",
          R"({"format": 1, "marks": [{"tool": "jet", "radius": 0.1, "line": [[1]]}]})"}) {
        const std::optional<Error> error =
            error_from([&] { saves::read_ink_scene(folder.write("odd.json", text)); });
        ASSERT_TRUE(error) << text;
        EXPECT_NE(std::string(error->what()).find("odd.json: "), std::string::npos);
    }
}

TEST(InkScenes, AWallHasNoGapAtAnyResolutionUntilItIsErased) {
    using Tool = physics::InkScene::Mark::Tool;
    for (const int rows : {8, 30, 120}) {
        for (const bool erased : {false, true}) {
            physics::InkScene ink_scene{"", {{Tool::wall, {{0.5f, 0}, {1.2f, 1}}, 0.001f}}};
            if (erased) ink_scene.marks.push_back({Tool::erase, {{0.85f, 0.5f}}, 0.15f});
            const physics::MacField open = physics::RasterizedScene(ink_scene, rows).walls();
            physics::Grid<int> reached(open.size());
            std::vector<int> queue{reached.index({1, 1})};
            while (!queue.empty()) {
                const int cell = queue.back();
                queue.pop_back();
                if (std::exchange(reached[cell], 1) == 0)
                    physics::for_each_open_neighbour(open, cell, [&](int next) { queue.push_back(next); });
            }
            EXPECT_EQ(reached[open.size()] == 1, erased) << rows;
        }
    }
}

}  // namespace
}  // namespace slosh
