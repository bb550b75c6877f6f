#include "slosh/sim/input/steering.h"

#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/sim/input/tilt_sensor.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

sim::Steering steering_for(std::string_view keys) {
    return sim::Steering(level_with(fmt::format(R"("size": [1, 1], {})", keys)));
}

level::Tilt hold(sim::Steering& steering, const sim::Intent& intent, double seconds) {
    for (int tick = 0; tick < level::ticks_in(seconds); ++tick) steering.step(intent);
    return steering.tilt();
}

TEST(Steering, AKeyTiltsToTheLimitAndReleasingItLevelsTheBoard) {
    sim::Steering steering = steering_for(R"("max_tilt": 30)");
    EXPECT_GT(steering.step({{1, 1}, {}}).x, 0) << "it answers in the very next tick";
    EXPECT_EQ(hold(steering, {{1, 1}, {}}, 1.5), level::Tilt(30, 0));
    EXPECT_EQ(hold(steering, {}, 1.5), level::Tilt(0));
}

TEST(Steering, ABoardWithNoLimitKeepsTurningAndStaysWhereItIsLeft) {
    sim::Steering steering = steering_for(R"("max_tilt": 180)");
    EXPECT_LT(hold(steering, {{-1, 0}, {}}, 5).x, -400);
    const level::Tilt left_at = hold(steering, {}, 0.5);
    EXPECT_EQ(hold(steering, {}, 5), left_at);
    EXPECT_EQ(hold(steering, {{}, DVec2(0.25, 0)}, 2).x, left_at.x + 45);
}

TEST(Steering, ALowSensitivitySlowsKeysOnAFreeBoardBothWays) {
    sim::Steering steering = steering_for(R"("max_tilt": 180)");
    EXPECT_NEAR(hold(steering, {.keys = {1, 0}, .key_rate_scale = 0.5}, 4).x, 180, 3);
    EXPECT_NEAR(hold(steering, {.keys = {-1, 0}, .key_rate_scale = 0.5}, 2).x, 90, 6);
}

TEST(Steering, ADragHoldsAnyAngleOnBothAxes) {
    sim::Steering steering = steering_for(R"("view": "top", "max_tilt": 20)");
    EXPECT_EQ(hold(steering, {{}, DVec2(0.5, -3)}, 1.5), level::Tilt(10, -20));
    EXPECT_EQ(hold(steering, {}, 1.5), level::Tilt(0));
}

TEST(Steering, AStickHoldsAnAngleOrOnAFreeBoardARate) {
    sim::Steering steering = steering_for(R"("max_tilt": 30)");
    EXPECT_EQ(hold(steering, {.stick = {0.5, 0}}, 1.5).x, 15);
    sim::Steering free = steering_for(R"("max_tilt": 180)");
    EXPECT_NEAR(hold(free, {.stick = {-0.5, 0}}, 4).x, -180, 3);
}

TEST(Steering, ADeviceThatIsTurnedRightRoundTakesTheBoardWithIt) {
    sim::Steering steering = steering_for(R"("max_tilt": 180)");
    for (const double degrees : {90, 179, -90, 0})
        hold(steering, {.device_tilt = level::Tilt(degrees, 0)}, 1.5);
    EXPECT_EQ(steering.tilt().x, 360);
}

TEST(TiltSensor, GivesTheSameTiltHoweverTheDeviceIsHeldAtRest) {
    const level::Level tank = level_with(R"("size": [1, 1])");
    const level::Level tray = level_with(R"("size": [1, 1], "view": "top")");
    for (const double pitch : {0, 40, 90, 170}) {
        const auto up_at = [](double degrees) {
            return glm::dvec3(0, direction(to_radians(degrees)).y, direction(to_radians(degrees)).x);
        };
        const glm::dvec3 rest = up_at(pitch);
        const DVec2 ten = direction(to_radians(10));
        const glm::dvec3 right_side_down = rest * ten.x - glm::dvec3(ten.y, 0, 0);
        EXPECT_LT(glm::distance(sim::tilt_of_device(right_side_down, rest, tank), level::Tilt(10, 0)), 1e-6)
            << pitch;
        EXPECT_LT(glm::distance(sim::tilt_of_device(right_side_down, rest, tray), level::Tilt(10, 0)), 1e-6)
            << pitch;
        EXPECT_LT(glm::distance(sim::tilt_of_device(up_at(pitch - 15), rest, tray), level::Tilt(0, 15)), 1e-6)
            << pitch;
    }
}

TEST(TiltSensor, AnUprightScreenTurnsAFreeBoardLikeAWheelInAnyOrientation) {
    const level::Level free = level_with(R"("size": [1, 1], "max_tilt": 180)");
    for (const int quarters : {0, 1, 2, 3}) {
        for (const double clockwise : {-170, -30, 0, 100}) {
            const glm::dvec3 reading(direction(to_radians(90 + clockwise - 90 * quarters)), 0);
            EXPECT_NEAR(sim::tilt_of_device(sim::to_screen_frame(reading, quarters), {0, 0.6, 0.8}, free).x,
                        clockwise, 1e-6)
                << quarters;
        }
    }
}

TEST(TiltSensor, IgnoresInvalidReadings) {
    sim::TiltSensor sensor;
    for (const double nonsense : {0.0, std::nan(""), 1e30}) sensor.add_reading(glm::dvec3(nonsense), 0.1);
    EXPECT_FALSE(sensor.up());
    sensor.add_reading({0, 0, 9.8}, 0.1);
    EXPECT_EQ(sensor.up(), glm::dvec3(0, 0, 1));
}

TEST(Steering, NeverExceedsItsMaxRateOrJerks) {
    sim::Steering steering = steering_for(R"("max_tilt": 180)");
    Rng rng(9);
    sim::Intent intent;
    double last_rate = 0;
    for (int tick = 0; tick < 5000; ++tick) {
        if (tick % 23 == 0) intent = {{static_cast<int>(rng.next() % 3) - 1, 0}, {}};
        if (tick % 69 == 0) intent.drag = DVec2(rng.uniform(-2, 2), 0);
        if (tick % 46 == 0) intent.stick.x = rng.uniform(-1, 1);
        if (tick % 31 == 0) intent.device_tilt = level::Tilt(rng.uniform(-180, 180), 0);
        const double before = steering.tilt().x;
        const double rate = (steering.step(intent).x - before) * physics::ticks_per_second;
        ASSERT_LE(std::abs(rate), sim::Steering::max_rate + 1e-6);
        ASSERT_LE(std::abs(rate - last_rate), sim::Steering::acceleration / physics::ticks_per_second + 1.5);
        last_rate = rate;
    }
}

}  // namespace
}  // namespace slosh
