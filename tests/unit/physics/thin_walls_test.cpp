#include "scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

// Each of these divides the board at x = 1.
const std::array dividers{
    R"("walls": [{"line": [[1, -1], [1, 3]], "width": 0.001}])",
    R"("walls": [{"line": [[1, -1], [1, 3]], "width": 0.04}])",
    R"("walls": [{"rect": [0.995, -1, 0.01, 4]}])",
    R"("bodies": [{"id": "gate", "rect": [0.995, -1, 0.01, 4], "spin": 0}])",
};

std::vector<Vec2> left_side_after(double seconds, std::string_view keys) {
    sim::Simulation simulation(level_with(fmt::format(R"("size": [2, 1.5], {})", keys)),
                               {.allow_sleep = false});
    rock_for(simulation, seconds);
    std::vector<Vec2> positions;
    for (const physics::Particle& particle : simulation.liquid().particles()) {
        if (particle.position.x < 1) positions.push_back(particle.position);
    }
    return positions;
}

TEST(ThinWalls, LiquidMovesExactlyAsIfTheOtherSideWereEmpty) {
    for (const char* const view : {"side", "top"}) {
        for (const char* const divider : dividers) {
            const auto keys = [&](int width) {
                return fmt::format(
                    R"("view": "{}", {}, "pools": [{{"rect": [0.5, 0, 0.5, 0.4]}}, {{"rect": [1, 0, 0.{}, 0.4]}}])",
                    view, divider, width);
            };
            EXPECT_TRUE(left_side_after(2, keys(1)) == left_side_after(2, keys(5))) << view << divider;
        }
    }
}

TEST(ThinWalls, LiquidComesToRestRoundTheirEndsAndCorners) {
    for (
        const char* const thing :
        {R"("walls": [{"line": [[0.3, 0.2], [1.2, 0.4]], "width": 0.004}, {"path": "M 0.4 0.9 V 0.6 H 0.9 L 0.7 0.9", "width": 0.02}])",
         R"("walls": [{"rect": [0.3, 0.2, 0.9, 0.005]}, {"polygon": [[0.3, 0.5], [1.2, 0.5], [1.2, 0.7]]}, {"rect": [1.4, 0.2, 0.04, 0.5]}])",
         R"("bodies": [{"id": "a", "rect": [0.5, 0.3, 0.05, 0.05], "density": 3}, {"id": "b", "rect": [0.9, 0.3, 0.4, 0.02], "density": 3}])"}) {
        sim::Simulation simulation(
            level_with(
                fmt::format(R"("size": [1.6, 1.5], "pools": [{{"rect": [0, 0, 1.6, 1.1]}}], {})", thing)),
            {.allow_sleep = false});
        run_for(simulation, 30);
        EXPECT_LT(rms_speed(simulation), 0.02) << thing;
    }
}

TEST(ThinWalls, StopDyeAndReactions) {
    for (const char* const divider : dividers) {
        for (const char* const other : {R"("dye": "red")", R"("liquid": "lava")"}) {
            sim::Simulation simulation(level_with(fmt::format(R"("size": [2, 1.5], {},
                "pools": [{{"rect": [0, 0, 1, 0.6]}}, {{{}, "rect": [1, 0, 1, 0.6]}}])",
                                                              divider, other)));
            const int count = simulation.count();
            rock_for(simulation, 2);
            const std::vector<physics::Particle> particles = simulation.liquid().particles();
            EXPECT_EQ(std::ssize(particles), count);
            EXPECT_TRUE(std::all_of(particles.begin(), particles.end(),
                                    [](const physics::Particle& particle) {
                                        return (particle.material == physics::ParticleMaterial()) ==
                                               (particle.position.x < 1);
                                    }))
                << divider << other;
        }
    }
}

TEST(ThinWalls, KeepLavaFromIceAndRopes) {
    sim::Simulation simulation(level_with(fmt::format(R"("size": [2, 1.5], {},
        "pools": [{{"rect": [0, 0, 1, 0.4]}}, {{"liquid": "lava", "rect": [1, 0, 1, 0.9]}}],
        "freezers": [{{"rect": [0, 0, 1, 0.45]}}], "bodies": [{{"id": "a", "circle": [0.985, 0.6, 0.01]}}],
        "ropes": [{{"from": [0.985, 1.2], "to": "a"}}])",
                                                      dividers[0])));
    ASSERT_TRUE(time_of_next(simulation, level::Event::Kind::froze, 6));
    EXPECT_FALSE(time_of_next(simulation, level::Event::Kind::melted, 2));
    EXPECT_FALSE(simulation.machines().state().ropes[0].is_removed());
}

TEST(ThinWalls, IceThatIsRammedAtOneMeltsOnItsOwnSide) {
    for (const char* const when : {"", R"(, "when": "go")"}) {
        sim::Simulation simulation(
            level_with(fmt::format(R"("size": [2, 1.5], {}, "pools": [{{"rect": [0, 0, 1, 0.3]}}],
            "signals": [{{"id": "go", "timer": {{"wait": 2}}}}, {{"id": "thaw", "timer": {{"wait": 5}}}}],
            "bodies": [{{"id": "ram", "rect": [-1.3, -0.1, 0.3, 0.7], "slide": {{"by": [1.7, 0], "seconds": {}}} {}}}],
            "freezers": [{{"rect": [0, 0, 1, 1], "seconds": 0.2}}], "warmers": [{{"rect": [0, 0, 2, 1.5], "when": "thaw"}}])",
                                   dividers[0], *when == 0 ? 4 : 1, when)));
        ASSERT_TRUE(time_of_next(simulation, level::Event::Kind::froze, 2));
        run_for(simulation, 8);
        EXPECT_TRUE(simulation.ice().blocks().empty());
        EXPECT_LT(bounds_of_liquid(simulation).high.x, 1);
    }
}

TEST(Stone, SetsOnlyWhereSomethingHoldsIt) {
    const auto stones_in = [](std::string_view cooler) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [2, 1.5], "pools": [{{"liquid": "lava", "rect": [0, 0, 2, 0.8]}}], "coolers": [{{"rect": [{}]}}])",
            cooler)));
        run_for(simulation, 2);
        return simulation.liquid().stones().size();
    };
    EXPECT_EQ(stones_in("0.5, 0.3, 1, 1"), 0U);
    EXPECT_GT(stones_in("0.5, 0, 1, 1"), 500U);
}

TEST(Stone, ACrustGrowsFromTheWallsAcrossAPoolOfLava) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 2], "pools": [{"liquid": "lava", "rect": [0, 0, 2, 0.5]}, {"rect": [0, 0.5, 2, 0.4]}])"));
    run_for(simulation, 1);
    EXPECT_GT(simulation.liquid().stones().size(), 50U) << "a row has 53";
    run_for(simulation, 10);
    EXPECT_LT(simulation.liquid().stones().size(), 80U);
    EXPECT_GT(simulation.liquid().count_by_material()[liquid_id("lava")], 450);
    EXPECT_GT(simulation.liquid().count_by_material()[physics::materials::water], 300);
}

}  // namespace
}  // namespace slosh
