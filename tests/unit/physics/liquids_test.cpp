#include "scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr physics::MaterialId own = 7;  // The id of a level's first own liquid.

sim::Simulation with_own(const physics::Material& material, std::string_view keys) {
    return sim::Simulation(level_with(fmt::format(
        R"("spacing": 0.05, "liquids": [{{"id": "own", "colour": "#fff", "density": {}, "viscosity": {}, "cohesion": {}}}], {})",
        material.density, material.viscosity, material.cohesion, keys)));
}

sim::Simulation dam_of(std::string_view liquid) {
    return sim::Simulation(level_with(
        fmt::format(R"("size": [6, 1], "pools": [{{"liquid": "{}", "rect": [0, 0, 0.5, 0.8]}}])", liquid)));
}

TEST(Liquids, PouredUpsideDownTheySortIntoLayers) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 2], "pools": [{"liquid": "oil", "rect": [0, 0, 1, 0.4]},
        {"rect": [0, 0, 1, 0.8]}, {"liquid": "mercury", "rect": [0, 0, 1, 1.2]}])"));
    run_for(simulation, 12);
    int astray = 0;
    for (const physics::Particle& particle : simulation.liquid().particles()) {
        const physics::MaterialId material_id = particle.material.id();
        const float middle = material_id == liquid_id("mercury")        ? 0.19f
                             : material_id == physics::materials::water ? 0.57f
                                                                        : 0.96f;
        astray += std::abs(particle.position.y - middle) > 0.26f ? 1 : 0;
    }
    EXPECT_LE(astray, simulation.liquid().count() / 100);
    EXPECT_LT(rms_speed(simulation), 0.05f);
}

TEST(Liquids, HoneyRunsLessThanHalfAsFarAsWaterYetLevels) {
    sim::Simulation water = dam_of("water");
    sim::Simulation honey = dam_of("honey");
    run_for(water, 1);
    run_for(honey, 1);
    EXPECT_LT(bounds_of_liquid(honey).high.x, bounds_of_liquid(water).high.x / 2);

    sim::Simulation jar(
        level_with(R"("size": [1.5, 1], "pools": [{"liquid": "honey", "rect": [0, 0, 0.5, 0.8]}])"));
    run_for(jar, 30);
    EXPECT_NEAR(centre_of_liquid(jar).x, 0.75, 0.03);
    EXPECT_NEAR(2 * centre_of_liquid(jar).y, 0.4 / 1.5, 0.015);
}

TEST(Liquids, LavaIsSlowerThanOilAndFasterThanHoney) {
    float last = 0;
    for (const char* liquid : {"honey", "lava", "oil"}) {
        sim::Simulation simulation = dam_of(liquid);
        run_for(simulation, 1);
        EXPECT_GT(centre_of_liquid(simulation).x, 1.15f * last) << liquid;
        last = centre_of_liquid(simulation).x;
    }
}

TEST(Liquids, MercuryBeadsWhereWaterSpreads) {
    const auto width_of = [](std::string_view liquid) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [4, 1], "pools": [{{"liquid": "{}", "rect": [1.85, 0, 0.3, 0.15]}}])", liquid)));
        run_for(simulation, 3);
        return bounds_of_liquid(simulation).size().x;
    };
    EXPECT_LT(width_of("mercury"), 0.5f);
    EXPECT_GT(width_of("water"), 2 * width_of("mercury"));
}

TEST(Liquids, SteamRisesThroughWaterToTheRoof) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 2], "pools": [{"liquid": "steam", "rect": [0.3, 0, 0.4, 0.2]}, {"rect": [0, 0, 1, 0.6]}])"));
    run_for(simulation, 6);
    EXPECT_GT(centre_of_liquid(simulation, liquid_id("steam")).y, 1.85f);
    EXPECT_LT(centre_of_liquid(simulation, physics::materials::water).y, 0.3f);
}

TEST(Liquids, AStoneFloatsHalfOutOfMercury) {
    sim::Simulation simulation(
        level_with(R"("size": [1.5, 1.5], "pools": [{"liquid": "mercury", "rect": [0, 0, 1.5, 0.7]}],
        "bodies": [{"id": "stone", "rect": [0.45, 0.1, 0.6, 0.3], "density": 1.5}])"));
    run_for(simulation, 8);
    EXPECT_NEAR(body_position(simulation).y, bounds_of_liquid(simulation).high.y, 0.07);
}

TEST(Liquids, OnATrayEachKeepsToItsOwnPuddleAndHoneyLags) {
    sim::Simulation simulation(level_with(R"("size": [4, 2], "view": "top",
        "pools": [{"circle": [0.6, 0.5, 0.3]}, {"liquid": "honey", "circle": [0.6, 1.5, 0.3]}])"));
    run_for(simulation, 2.5, {10, 0});
    EXPECT_LT(centre_of_liquid(simulation, liquid_id("honey")).x - 0.6f,
              0.6f * (centre_of_liquid(simulation, physics::materials::water).x - 0.6f));
    for (const physics::Particle& particle : simulation.liquid().particles())
        ASSERT_LT(glm::distance(particle.position, centre_of_liquid(simulation, particle.material.id())),
                  0.4f);
}

TEST(CustomLiquid, IsStableAtEveryCornerAndMiddleOfItsRanges) {
    for (const float density : {0.5f, 1.0f, 4.0f, 14.0f}) {
        for (const Vec2 rest : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1), Vec2(0.5f)}) {
            sim::Simulation simulation =
                with_own({density, rest.x, rest.y},
                         R"("size": [0.5, 2], "pools": [{"liquid": "own", "rect": [0, 0.3, 0.5, 0.8]}])");
            run_for(simulation, 7);
            EXPECT_LT(rms_speed(simulation), 0.12f) << density << ' ' << rest.x << ' ' << rest.y;
            EXPECT_NEAR(2 * centre_of_liquid(simulation).y, 0.77, 0.08)
                << density << ' ' << rest.x << ' ' << rest.y;
        }
    }
}

TEST(CustomLiquid, DensityDecidesWhichIsOnTop) {
    for (const float density : {0.5f, 0.9f, 1.1f, 3.0f, 14.0f}) {
        sim::Simulation simulation = with_own(
            {density},
            R"("size": [0.8, 1.5], "pools": [{"liquid": "own", "rect": [0, 0, 0.4, 0.7]}, {"rect": [0, 0, 0.8, 0.7]}])");
        run_for(simulation, 8);
        const float above =
            centre_of_liquid(simulation, own).y - centre_of_liquid(simulation, physics::materials::water).y;
        EXPECT_GT(density < 1 ? above : -above, 0.28f) << density;
    }
}

TEST(CustomLiquid, EachStepOfViscositySlowsItAndEachOfCohesionGathersIt) {
    for (const float density : {0.5f, 1.0f, 14.0f}) {
        Vec2 last(1000);
        for (const float step : {0.0f, 0.25f, 0.5f, 1.0f}) {
            sim::Simulation thick = with_own(
                {density, step}, R"("size": [8, 1], "pools": [{"liquid": "own", "rect": [0, 0, 0.5, 0.8]}])");
            sim::Simulation tight =
                with_own({density, 0, step},
                         R"("size": [8, 1], "pools": [{"liquid": "own", "rect": [3.7, 0, 0.6, 0.3]}])");
            run_for(thick, 1);
            run_for(tight, 1.5);
            const Vec2 spread{centre_of_liquid(thick).x, bounds_of_liquid(tight).size().x};
            EXPECT_LT(spread.x, 0.97f * last.x) << density << ' ' << step;
            EXPECT_LT(spread.y, 0.97f * last.y) << density << ' ' << step;
            last = spread;
        }
    }
}

glm::ivec3 all_dye_in(const sim::Simulation& simulation) {
    glm::ivec3 sum(0);
    for (const physics::Particle& particle : simulation.liquid().particles())
        sum += particle.material.dye_channels();
    return sum;
}

TEST(Dyes, BlueAndYellowStirToGreenAndNoneIsLost) {
    sim::Simulation simulation(level_with(
        R"("size": [1.2, 1], "pools": [{"dye": "blue", "rect": [0, 0, 0.6, 0.3]}, {"dye": "yellow", "rect": [0, 0, 1.2, 0.3]}],
        "goals": [{"id": "vat", "rect": [0, 0, 1.2, 1], "dye": "green", "need": 0.9}])"));
    const glm::ivec3 before = all_dye_in(simulation);
    EXPECT_EQ(simulation.rules().progress().goals[0].held, 0);
    rock_for(simulation, 12);
    EXPECT_EQ(simulation.outcome(), level::Outcome::won);
    EXPECT_EQ(all_dye_in(simulation), before);
}

TEST(Dyes, StayInTheirOwnLiquid) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 1], "pools": [{"dye": "red", "rect": [0, 0, 1, 0.2]}, {"liquid": "oil", "rect": [0, 0, 1, 0.4]}])"));
    rock_for(simulation, 2);
    for (const physics::Particle& particle : simulation.liquid().particles())
        ASSERT_EQ(particle.material,
                  particle.material.id() == liquid_id("oil")
                      ? physics::ParticleMaterial::of(liquid_id("oil"))
                      : physics::ParticleMaterial::of(physics::materials::water, {1, 0, 0}));
}

TEST(Dyes, APainterColoursWhatFallsThroughIt) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 2], "pools": [{"dye": "red", "rect": [0.3, 1.5, 0.4, 0.3]}],
        "painters": [{"rect": [0, 0.8, 1, 0.2], "dye": "blue"}])"));
    run_for(simulation, 1.5);
    EXPECT_EQ(all_dye_in(simulation),
              glm::ivec3(0, 0, physics::ParticleMaterial::full_dye * simulation.liquid().count()));
}

TEST(Purity, AGoalWithTooMuchElseInItIsNotMet) {
    const auto outcome = [](double purity) {
        sim::Simulation simulation(level_with(fmt::format(R"("size": [1, 1], "spacing": 0.05,
            "pools": [{{"rect": [0, 0, 1, 0.3]}}, {{"liquid": "oil", "rect": [0, 0, 1, 0.4]}}],
            "goals": [{{"id": "jar", "rect": [0, 0, 1, 1], "need": 1, "purity": {}}}])",
                                                          purity)));
        run_for(simulation, 1);
        return simulation.outcome();
    };
    EXPECT_EQ(outcome(0.75), level::Outcome::won);
    EXPECT_EQ(outcome(0.76), level::Outcome::playing);
}

}  // namespace
}  // namespace slosh
