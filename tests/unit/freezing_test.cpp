#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

int asleep(const Simulation& simulation) {
    return simulation.liquid().count() - simulation.liquid().census().active;
}

// Runs one level twice, with sleep on and with sleep off. A player must not be able to tell the runs apart.
class Twins {
public:
    explicit Twins(const Level& level) : freezing(level), awake(level, {.freeze = false}) {}

    void run(double seconds, Tilt tilt = Tilt(0)) {
        run_for(freezing, seconds, tilt);
        run_for(awake, seconds, tilt);
    }

    // Runs until just after something has woken all the liquid.
    void run_until_woken() {
        while (asleep(freezing) > 0 && freezing.ticks() < ticks_in(30)) run(seconds_in(1));
    }

    float centres_apart() const { return glm::distance(centre_of_liquid(freezing), centre_of_liquid(awake)); }

    Simulation freezing;
    Simulation awake;
};

constexpr std::string_view tank = R"("size": [2, 1.5], "spacing": 0.05, )";

TEST(Sleep, AStillPoolFallsAsleepUnlessSleepIsDisabled) {
    Twins twins(level_with(fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.5]}}])", tank)));
    twins.run(8);
    EXPECT_EQ(asleep(twins.freezing), 400);
    EXPECT_EQ(asleep(twins.awake), 0);
    EXPECT_LT(twins.centres_apart(), 0.002);
}

TEST(Sleep, ASleepingPoolRespondsToATiltInTheSameTick) {
    Twins twins(level_with(fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.5]}}])", tank)));
    twins.run(8);
    twins.run(seconds_in(1), {1, 0});
    EXPECT_EQ(asleep(twins.freezing), 0);
    twins.run(0.8, {5, 0});
    EXPECT_GT(centre_of_liquid(twins.freezing).x, 1.05);
    EXPECT_LT(twins.centres_apart(), 0.004);
}

TEST(Sleep, ASleepingPoolRespondsToADrop) {
    // The drop is a single particle, which a slow ram pushes off a shelf.
    Twins twins(level_with(
        fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.3]}}, {{"circle": [0.725, 1.225, 0.01]}}],
        "walls": [{{"rect": [0, 1.15, 0.8, 0.05]}}],
        "bodies": [{{"id": "ram", "rect": [0, 1.2, 0.2, 0.2], "slide": {{"by": [0.7, 0], "seconds": 12}}}}])",
                    tank)));
    Simulation& simulation = twins.freezing;
    run_for(simulation, 7);
    ASSERT_EQ(asleep(simulation), 241);
    float speed = 0;
    while (simulation.liquid().census().active <= 1 && simulation.ticks() < ticks_in(20)) {
        const Particle drop = simulation.liquid().particles().front();
        speed = -drop.velocity.y;
        simulation.tick(Tilt(0));
    }
    EXPECT_GT(speed, 3.5) << "it fell freely until the tick in which the pool woke";
    run_for(simulation, 0.1);
    EXPECT_EQ(asleep(simulation), 0);
    for (const Particle& particle : simulation.liquid().particles())
        ASSERT_LT(particle.position.y, 0.45) << "it bounced";
}

TEST(Sleep, ASleepingPoolSupportsACorkAndRespondsToABody) {
    Twins twins(scene("pond"));
    twins.run(11.5);
    const Census census = twins.freezing.liquid().census();
    EXPECT_GT(census.active, 50) << "the stirred basin";
    EXPECT_GT(census.border, 0);
    EXPECT_GT(census.border + census.frozen, 170);
    EXPECT_NEAR(body_position(twins.freezing).y, body_position(twins.awake).y, 0.005);

    twins.run_until_woken();
    EXPECT_NEAR(body_position(twins.freezing, 1).y, 0.38, 0.07) << "just as the ball arrives";
    twins.run(0.1);
    EXPECT_NEAR(body_position(twins.freezing, 1).y, body_position(twins.awake, 1).y, 0.02);
}

TEST(Sleep, ASleepingPoolRespondsToAnOpeningGate) {
    // The gate is a heavy block, which a ram starts to shove at 10 s.
    Twins twins(
        level_with(R"("size": [4, 1.5], "spacing": 0.05, "pools": [{"rect": [0, 0, 0.8, 0.4]}], "bodies": [
        {"id": "gate", "rect": [0.8, 0, 0.8, 0.7], "density": 20},
        {"id": "ram", "rect": [-9.4, 0.55, 0.2, 0.1], "slide": {"by": [11, 0], "seconds": 11}}])"));
    twins.run(9.5);
    ASSERT_EQ(asleep(twins.freezing), 128);
    twins.run_until_woken();
    EXPECT_NEAR(seconds_in(twins.freezing.ticks()), 10, 0.02);
    twins.run(0.5);
    EXPECT_GT(centre_of_liquid(twins.freezing).x, 0.5);
    EXPECT_LT(twins.centres_apart(), 0.01);
}

TEST(Sleep, LiquidOnASlowShelfGoesAlongWithIt) {
    Twins twins(level_with(fmt::format(R"({} "pools": [{{"rect": [0.5, 0.5, 0.4, 0.05]}}],
        "bodies": [{{"id": "shelf", "rect": [-1, 0.4, 4, 0.1], "slide": {{"by": [0.1, 0], "seconds": 20}}}}])",
                                       tank)));
    twins.run(20);
    EXPECT_GT(centre_of_liquid(twins.freezing).x, 0.78);
    EXPECT_EQ(twins.centres_apart(), 0);
}

TEST(Sleep, ADropInWeakGravityDoesNotStopInMidAir) {
    Twins twins(level_with(
        fmt::format(R"({} "gravity": 0.0005, "pools": [{{"circle": [0.725, 1.225, 0.01]}}])", tank)));
    twins.run(30);
    EXPECT_LT(centre_of_liquid(twins.freezing).y, 1.1);
    EXPECT_EQ(twins.centres_apart(), 0);
}

TEST(Sleep, AWindingPipeFullOfLiquidIsPerfectlyStill) {
    Simulation simulation(
        level_with(R"("size": [2, 1.8], "spacing": 0.05, "pools": [{"rect": [0, 0, 2, 1.6]}],
        "walls": [{"rect": [0, 0.3, 1.7, 0.2]}, {"rect": [0.3, 0.8, 1.7, 0.2]}, {"rect": [0, 1.3, 1.7, 0.1]}])"));
    run_for(simulation, 15);
    const Vec2 centre = centre_of_liquid(simulation);
    run_for(simulation, 5);
    EXPECT_EQ(rms_speed(simulation), 0);
    EXPECT_EQ(centre_of_liquid(simulation), centre);
}

TEST(Sleep, ASlowLeakKeepsItsPoolAwake) {
    Simulation simulation(level_with(R"("size": [8, 1], "spacing": 0.05, "pools": [{"rect": [0, 0, 8, 0.4]}],
        "drains": [{"rect": [0, 0, 0.04, 0.04]}])"));
    for (int second = 0; second < 12; ++second) {
        const int before = simulation.liquid().count();
        run_for(simulation, 1);
        ASSERT_LT(simulation.liquid().count(), before);
        ASSERT_EQ(asleep(simulation), 0);
    }
}

TEST(Sleep, AGoalCountsSleepingLiquid) {
    Simulation simulation(level_with(fmt::format(R"({} "pools": [{{"rect": [0, 0, 2, 0.5]}}], "goals": [
        {{"id": "all", "rect": [0, 0, 2, 1], "need": 1}}, {{"id": "air", "rect": [0, 0.9, 1, 0.6], "need": 0.1}}])",
                                                 tank)));
    run_for(simulation, 8);
    ASSERT_EQ(asleep(simulation), 400);
    EXPECT_EQ(simulation.rules().tally().goals[0].held, 400);
    simulation.tick({2, 0});
    EXPECT_EQ(simulation.rules().tally().goals[0].held, 400);
}

TEST(Sleep, ASnapshotKeepsTheSleepState) {
    Simulation original(scene("pond"));
    Simulation copy(scene("pond"));
    run_for(original, 11.5);
    ASSERT_GT(asleep(original), 0);
    copy.restore(original.snapshot());
    for (int tick = 0; tick < 600; ++tick) {
        original.tick(Tilt(0));
        copy.tick(Tilt(0));
        ASSERT_EQ(copy.hash(), original.hash()) << tick;
    }
}

}  // namespace
}  // namespace slosh
