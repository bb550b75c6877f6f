#include "slosh/game/steering.h"

#include "scenes.h"
#include "slosh/core/chance.h"
#include "slosh/game/plumb.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

Steering steering_for(std::string_view keys) {
    return Steering(level_with(fmt::format(R"("size": [1, 1], {})", keys)));
}

Tilt hold(Steering& steering, const Intent& intent, double seconds) {
    for (int tick = 0; tick < ticks_in(seconds); ++tick) steering.step(intent);
    return steering.tilt();
}

TEST(Steering, AKeyTiltsToTheLimitAndReleasingItLevelsTheBoard) {
    Steering steering = steering_for(R"("max_tilt": 30)");
    EXPECT_GT(steering.step({{1, 1}, {}}).x, 0) << "it answers in the very next tick";
    EXPECT_EQ(hold(steering, {{1, 1}, {}}, 1.5), Tilt(30, 0));
    EXPECT_EQ(hold(steering, {}, 1.5), Tilt(0));
}

TEST(Steering, ABoardWithNoLimitKeepsTurningAndStaysWhereItIsLeft) {
    Steering steering = steering_for(R"("max_tilt": 180)");
    EXPECT_LT(hold(steering, {{-1, 0}, {}}, 5).x, -400);
    const Tilt left_at = hold(steering, {}, 0.5);
    EXPECT_EQ(hold(steering, {}, 5), left_at);
    EXPECT_EQ(hold(steering, {{}, DVec2(0.25, 0)}, 2).x, left_at.x + 45);
}

TEST(Steering, ALowSensitivitySlowsKeysOnAFreeBoardBothWays) {
    Steering steering = steering_for(R"("max_tilt": 180)");
    EXPECT_NEAR(hold(steering, {.lean = {1, 0}, .briskness = 0.5}, 4).x, 180, 3);
    EXPECT_NEAR(hold(steering, {.lean = {-1, 0}, .briskness = 0.5}, 2).x, 90, 6);
}

TEST(Steering, ADragHoldsAnyAngleOnBothAxes) {
    Steering steering = steering_for(R"("view": "top", "max_tilt": 20)");
    EXPECT_EQ(hold(steering, {{}, DVec2(0.5, -3)}, 1.5), Tilt(10, -20));
    EXPECT_EQ(hold(steering, {}, 1.5), Tilt(0));
}

TEST(Steering, AStickHoldsAnAngleOrOnAFreeBoardARate) {
    Steering steering = steering_for(R"("max_tilt": 30)");
    EXPECT_EQ(hold(steering, {.stick = {0.5, 0}}, 1.5).x, 15);
    Steering free = steering_for(R"("max_tilt": 180)");
    EXPECT_NEAR(hold(free, {.stick = {-0.5, 0}}, 4).x, -180, 3);
}

TEST(Steering, ADeviceThatIsTurnedRightRoundTakesTheBoardWithIt) {
    Steering steering = steering_for(R"("max_tilt": 180)");
    for (const double degrees : {90, 179, -90, 0}) hold(steering, {.angles = Tilt(degrees, 0)}, 1.5);
    EXPECT_EQ(steering.tilt().x, 360);
}

TEST(TiltSensor, GivesTheSameTiltHoweverTheDeviceIsHeldAtRest) {
    const Level tank = level_with(R"("size": [1, 1])");
    const Level tray = level_with(R"("size": [1, 1], "view": "top")");
    for (const double pitch : {0, 40, 90, 170}) {
        const auto up_at = [](double degrees) {
            return glm::dvec3(0, direction(to_radians(degrees)).y, direction(to_radians(degrees)).x);
        };
        const glm::dvec3 rest = up_at(pitch);
        const DVec2 ten = direction(to_radians(10));
        const glm::dvec3 right_side_down = rest * ten.x - glm::dvec3(ten.y, 0, 0);
        EXPECT_LT(glm::distance(tilt_of_device(right_side_down, rest, tank), Tilt(10, 0)), 1e-6) << pitch;
        EXPECT_LT(glm::distance(tilt_of_device(right_side_down, rest, tray), Tilt(10, 0)), 1e-6) << pitch;
        EXPECT_LT(glm::distance(tilt_of_device(up_at(pitch - 15), rest, tray), Tilt(0, 15)), 1e-6) << pitch;
    }
}

TEST(TiltSensor, AnUprightScreenTurnsAFreeBoardLikeAWheelInAnyOrientation) {
    const Level free = level_with(R"("size": [1, 1], "max_tilt": 180)");
    for (const int quarters : {0, 1, 2, 3}) {
        for (const double clockwise : {-170, -30, 0, 100}) {
            const glm::dvec3 reading(direction(to_radians(90 + clockwise - 90 * quarters)), 0);
            EXPECT_NEAR(tilt_of_device(on_turned_screen(reading, quarters), {0, 0.6, 0.8}, free).x, clockwise,
                        1e-6)
                << quarters;
        }
    }
}

TEST(TiltSensor, IgnoresInvalidReadings) {
    Plumb plumb;
    for (const double nonsense : {0.0, std::nan(""), 1e30}) plumb.feel(glm::dvec3(nonsense), 0.1);
    EXPECT_FALSE(plumb.up());
    plumb.feel({0, 0, 9.8}, 0.1);
    EXPECT_EQ(plumb.up(), glm::dvec3(0, 0, 1));
}

TEST(Steering, NeverExceedsItsMaxRateOrJerks) {
    Steering steering = steering_for(R"("max_tilt": 180)");
    Chance chance(9);
    Intent intent;
    double last_rate = 0;
    for (int tick = 0; tick < 5000; ++tick) {
        if (tick % 23 == 0) intent = {{static_cast<int>(chance.next() % 3) - 1, 0}, {}};
        if (tick % 69 == 0) intent.drag = DVec2(chance.between(-2, 2), 0);
        if (tick % 46 == 0) intent.stick.x = chance.between(-1, 1);
        if (tick % 31 == 0) intent.angles = Tilt(chance.between(-180, 180), 0);
        const double before = steering.tilt().x;
        const double rate = (steering.step(intent).x - before) * ticks_per_second;
        ASSERT_LE(std::abs(rate), Steering::top_rate + 1e-6);
        ASSERT_LE(std::abs(rate - last_rate), Steering::acceleration / ticks_per_second + 1.5);
        last_rate = rate;
    }
}

}  // namespace
}  // namespace slosh
