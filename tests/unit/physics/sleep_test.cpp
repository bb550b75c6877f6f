#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

int asleep(const sim::Simulation& simulation) {
    return simulation.liquid().count() - simulation.liquid().stats().active;
}

// Runs one level twice, with sleep on and with sleep off. A player must not be able to tell the runs apart.
class SleepComparison {
public:
    explicit SleepComparison(const level::Level& level)
        : sleeping(level), awake(level, {.allow_sleep = false}) {}

    void run(double seconds, level::Tilt tilt = level::Tilt(0)) {
        run_for(sleeping, seconds, tilt);
        run_for(awake, seconds, tilt);
    }

    // Runs until just after something has woken all the liquid.
    void run_until_woken() {
        while (asleep(sleeping) > 0 && sleeping.ticks() < level::ticks_in(30)) run(level::seconds_in(1));
    }

    float centres_apart() const { return glm::distance(centre_of_liquid(sleeping), centre_of_liquid(awake)); }

    sim::Simulation sleeping;
    sim::Simulation awake;
};

constexpr std::string_view tank = R"("size": [2, 1.5], "spacing": 0.05, )";

TEST(Sleep, AStillPoolFallsAsleepUnlessSleepIsDisabled) {
    SleepComparison comparison(level_with(fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.5]}}])", tank)));
    comparison.run(8);
    EXPECT_EQ(asleep(comparison.sleeping), 400);
    EXPECT_EQ(asleep(comparison.awake), 0);
    EXPECT_LT(comparison.centres_apart(), 0.004);
}

TEST(Sleep, ASleepingPoolRespondsToATiltInTheSameTick) {
    SleepComparison comparison(level_with(fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.5]}}])", tank)));
    comparison.run(8);
    comparison.run(level::seconds_in(1), {1, 0});
    EXPECT_EQ(asleep(comparison.sleeping), 0);
    comparison.run(0.8, {5, 0});
    EXPECT_GT(centre_of_liquid(comparison.sleeping).x, 1.05);
    EXPECT_LT(comparison.centres_apart(), 0.004);
}

TEST(Sleep, ASleepingPoolRespondsToADrop) {
    // The drop is a single particle, which a slow ram pushes off a shelf.
    SleepComparison comparison(level_with(
        fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.3]}}, {{"circle": [0.725, 1.225, 0.01]}}],
        "walls": [{{"rect": [0, 1.15, 0.8, 0.05]}}],
        "bodies": [{{"id": "ram", "rect": [0, 1.2, 0.2, 0.2], "slide": {{"by": [0.7, 0], "seconds": 24}}}}])",
                    tank)));
    sim::Simulation& simulation = comparison.sleeping;
    run_for(simulation, 14);
    ASSERT_EQ(asleep(simulation), 241);
    float speed = 0;
    while (simulation.liquid().stats().active <= 1 && simulation.ticks() < level::ticks_in(30)) {
        const physics::Particle drop = simulation.liquid().particles().front();
        speed = -drop.velocity.y;
        simulation.tick({});
    }
    EXPECT_GT(speed, 3.5) << "it fell freely until the tick in which the pool woke";
    run_for(simulation, 0.1);
    EXPECT_EQ(asleep(simulation), 0);
    for (const physics::Particle& particle : simulation.liquid().particles())
        ASSERT_LT(particle.position.y, 0.45) << "it bounced";
}

TEST(Sleep, ASleepingPoolSupportsACorkAndRespondsToABody) {
    SleepComparison comparison(scene("pond"));
    comparison.run(11.5);
    const physics::Stats stats = comparison.sleeping.liquid().stats();
    EXPECT_GT(stats.active, 50) << "the stirred basin";
    EXPECT_GT(stats.border, 0);
    EXPECT_GT(stats.border + stats.asleep, 170);
    EXPECT_NEAR(body_position(comparison.sleeping).y, body_position(comparison.awake).y, 0.005);

    comparison.run_until_woken();
    EXPECT_NEAR(body_position(comparison.sleeping, 1).y, 0.38, 0.07) << "just as the ball arrives";
    comparison.run(0.1);
    EXPECT_NEAR(body_position(comparison.sleeping, 1).y, body_position(comparison.awake, 1).y, 0.02);
}

TEST(Sleep, ASleepingPoolRespondsToAnOpeningGate) {
    // The gate is a heavy block, which a ram starts to shove at 10 s.
    SleepComparison comparison(
        level_with(R"("size": [4, 1.5], "spacing": 0.05, "pools": [{"rect": [0, 0, 0.8, 0.4]}], "bodies": [
        {"id": "gate", "rect": [0.8, 0, 0.8, 0.7], "density": 20},
        {"id": "ram", "rect": [-9.4, 0.55, 0.2, 0.1], "slide": {"by": [11, 0], "seconds": 11}}])"));
    comparison.run(9.5);
    ASSERT_EQ(asleep(comparison.sleeping), 128);
    comparison.run_until_woken();
    EXPECT_NEAR(level::seconds_in(comparison.sleeping.ticks()), 10, 0.02);
    comparison.run(0.5);
    EXPECT_GT(centre_of_liquid(comparison.sleeping).x, 0.5);
    EXPECT_LT(comparison.centres_apart(), 0.01);
}

TEST(Sleep, LiquidOnASlowShelfGoesAlongWithIt) {
    SleepComparison comparison(level_with(fmt::format(R"({} "pools": [{{"rect": [0.5, 0.5, 0.4, 0.05]}}],
        "bodies": [{{"id": "shelf", "rect": [-1, 0.4, 4, 0.1], "slide": {{"by": [0.1, 0], "seconds": 20}}}}])",
                                                      tank)));
    comparison.run(20);
    EXPECT_GT(centre_of_liquid(comparison.sleeping).x, 0.78);
    EXPECT_EQ(comparison.centres_apart(), 0);
}

TEST(Sleep, ADropInWeakGravityDoesNotStopInMidAir) {
    SleepComparison comparison(level_with(
        fmt::format(R"({} "gravity": 0.0005, "pools": [{{"circle": [0.725, 1.225, 0.01]}}])", tank)));
    comparison.run(30);
    EXPECT_LT(centre_of_liquid(comparison.sleeping).y, 1.1);
    EXPECT_EQ(comparison.centres_apart(), 0);
}

TEST(Sleep, AWindingPipeFullOfLiquidIsPerfectlyStill) {
    sim::Simulation simulation(
        level_with(R"("size": [2, 1.8], "spacing": 0.05, "pools": [{"rect": [0, 0, 2, 1.6]}],
        "walls": [{"rect": [0, 0.3, 1.7, 0.2]}, {"rect": [0.3, 0.8, 1.7, 0.2]}, {"rect": [0, 1.3, 1.7, 0.1]}])"));
    run_for(simulation, 15);
    const Vec2 centre = centre_of_liquid(simulation);
    run_for(simulation, 5);
    EXPECT_EQ(rms_speed(simulation), 0);
    EXPECT_EQ(centre_of_liquid(simulation), centre);
}

TEST(Sleep, ASlowLeakKeepsItsPoolAwake) {
    sim::Simulation simulation(
        level_with(R"("size": [8, 1], "spacing": 0.05, "pools": [{"rect": [0, 0, 8, 0.4]}],
        "drains": [{"rect": [0, 0, 0.04, 0.04]}])"));
    for (int second = 0; second < 12; ++second) {
        const int before = simulation.liquid().count();
        run_for(simulation, 1);
        ASSERT_LT(simulation.liquid().count(), before);
        ASSERT_EQ(asleep(simulation), 0);
    }
}

TEST(Sleep, AGoalCountsSleepingLiquid) {
    sim::Simulation simulation(level_with(fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.5]}}], "goals": [
        {{"id": "all", "rect": [0, 0, 2, 1], "need": 1}}, {{"id": "air", "rect": [0, 0.9, 1, 0.6], "need": 0.1}}])",
                                                      tank)));
    run_for(simulation, 8);
    ASSERT_EQ(asleep(simulation), 400);
    EXPECT_EQ(simulation.rules().progress().goals[0].held, 400);
    simulation.tick({{2, 0}});
    EXPECT_EQ(simulation.rules().progress().goals[0].held, 400);
}

TEST(Sleep, ASnapshotKeepsTheSleepState) {
    sim::Simulation original(scene("pond"));
    sim::Simulation copy(scene("pond"));
    run_for(original, 11.5);
    ASSERT_GT(asleep(original), 0);
    copy.restore(original.snapshot());
    for (int tick = 0; tick < 600; ++tick) {
        original.tick({});
        copy.tick({});
        ASSERT_EQ(copy.hash(), original.hash()) << tick;
    }
}

}  // namespace
}  // namespace slosh
