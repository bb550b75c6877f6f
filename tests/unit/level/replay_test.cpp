#include "scenes.h"
#include "slosh/level/limits.h"
#include "slosh/level/replay/replay_writer.h"
#include "slosh/qa/replay_test/replay_checker.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

class ReplayFileTest : public testing::Test {
protected:
    level::Replay read(std::string_view keys, std::string_view level = "side.json") const {
        folder_.write("side.json", level_text(R"("size": [2, 1], "pools": [{"rect": [0, 0, 0.4, 0.4]}],
            "goals": [{"id": "far", "rect": [1.2, 0, 0.8, 1], "need": 0.9}])"));
        folder_.write("levels/top.json", level_text(R"("size": [2, 1], "view": "top")"));
        return level::read_replay(folder_.write(
            "a.replay.json", fmt::format(R"({{"format": 1, "level": "{}", {}}})", level, keys)));
    }

    bool holds(std::string_view keys) const { return qa::test_replay(read(keys)).passed(); }

private:
    ScratchFolder folder_;
};

TEST_F(ReplayFileTest, TiltIsLinearBetweenKeysAndHeldOutside) {
    const level::InputTrack track = read(R"("tilt": [[1.004, 10], [2, 40], [2, -5]])").track;
    EXPECT_EQ(track.tilt_at(0).x, 10);
    EXPECT_EQ(track.tilt_at(60).x, 10);
    EXPECT_EQ(track.tilt_at(90).x, 25);
    EXPECT_EQ(track.tilt_at(120).x, -5);
    EXPECT_EQ(track.tilt_at(9000).x, -5);
}

TEST_F(ReplayFileTest, TheLevelPathMayBeInWindowsStyle) {
    const level::Replay replay = read(R"("tilt": [[0, 1, 2]])", R"(levels\\top.json)");
    EXPECT_EQ(replay.track.tilt_at(0), level::Tilt(1, 2));
    EXPECT_FALSE(replay.expect);
}

TEST_F(ReplayFileTest, MistakesAreRefused) {
    EXPECT_EQ(error_code_from([&] { read(R"("tilt": [[2, 0], [1, 0]])"); }), ErrorCode::out_of_order);
    EXPECT_EQ(error_code_from([&] { read(R"("tilt": [[-1, 0]])"); }), ErrorCode::out_of_range);
    EXPECT_EQ(error_code_from([&] { read(R"("tilt": [[0, 1, 2]])"); }), ErrorCode::wrong_type);
    EXPECT_EQ(error_code_from([&] { read(R"("tilt": [[0, 1]])", "levels/top.json"); }),
              ErrorCode::wrong_type);
    EXPECT_EQ(error_code_from([&] { read(R"("tilt": [])", "gone.json"); }), ErrorCode::unreadable);
    EXPECT_EQ(error_code_from([&] { read(R"("expect": {"outcome": "win"})"); }), ErrorCode::unknown_name);
    EXPECT_EQ(error_code_from([&] { read(R"("expect": {"within": 3})"); }), ErrorCode::missing_key);
}

TEST_F(ReplayFileTest, OnlyATrueExpectationHolds) {
    EXPECT_TRUE(holds(R"("tilt": [[0, 30]], "expect": {"outcome": "won"})"));
    EXPECT_TRUE(holds(R"("tilt": [[0, 30]], "expect": {"outcome": "playing", "within": 0.5})"));
    EXPECT_FALSE(holds(R"("tilt": [[0, 30]], "expect": {"outcome": "won", "within": 0.5})"));
    EXPECT_FALSE(holds(R"("tilt": [[0, 30]], "expect": {"outcome": "playing"})"));
    EXPECT_FALSE(holds(R"("tilt": [[0, 30]], "expect": {"outcome": "lost"})"));
}

TEST_F(ReplayFileTest, HasLimitsOnItsLengthAndItsKeys) {
    EXPECT_EQ(read(R"("tilt": [[3600, 0]])").track.last_tick(), 216'000);
    EXPECT_EQ(error_code_from([&] { read(R"("tilt": [[3601, 0]])"); }), ErrorCode::out_of_range);
    std::string keys = "[0,0]";
    for (std::size_t i = 0; i < level::limits::tilt_keys; ++i) keys += ",[0,0]";
    EXPECT_EQ(error_code_from([&] { read(fmt::format(R"("tilt": [{}])", keys)); }), ErrorCode::over_limit);
}

TEST(InputTrack, ItsMaxRateCountsAJumpFromZeroTilt) {
    const level::Level level = level_with(R"("size": [1, 1], "max_tilt": 30)");
    EXPECT_NEAR(level::max_tilt_rate({{{0, {0, 0}}, {30, {20, 0}}}}, level, 60), 40, 1e-9);
    EXPECT_NEAR(level::max_tilt_rate({{{0, {10, 0}}}}, level, 60), 600, 1e-9);
    EXPECT_EQ(level::max_tilt_rate({{{0, {0, 0}}, {90, {0, 0}}, {91, {30, 0}}}}, level, 60), 0);
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

TEST(Checkpoints, AreRenewedWithoutTouchingAnotherByte) {
    const level::Level level = level_with(R"("size": [1, 1])");
    const level::Checkpoints first{1, 2, 3, {{0, 4}, {61, 5}}};
    const level::Checkpoints second{2, 7, 3, {{0, ~0ULL}}};
    const std::string typed =
        "{ // \"checkpoints\": {}\r\n\t\"format\": 1, \"level\": \"a}\\\".json\",\r\n"
        "\t\"expect\": {\"outcome\":\"won\", \"within\": 8.50}";
    for (const bool wide : {false, true}) {
        const auto encoded = [&](const std::string& text) { return wide ? as_utf16(text) : text; };
        const std::string added = level::with_checkpoints(encoded(typed + " /* } */\r\n}\r\n"), first);
        const std::string renewed = level::with_checkpoints(added, second);
        EXPECT_EQ(level::parse_replay(added, "a", level).checkpoints, first);
        EXPECT_EQ(level::parse_replay(renewed, "a", level).checkpoints, second);
        EXPECT_TRUE(renewed.starts_with(typed));
        EXPECT_EQ(level::with_checkpoints(renewed, first), added);
        if (wide) continue;
        EXPECT_NE(renewed.find("/* } */"), std::string::npos);
        EXPECT_EQ(std::count(renewed.begin(), renewed.end(), '\n'),
                  std::count(renewed.begin(), renewed.end(), '\r'));
    }
}

TEST(Tilt, GivesGravityAsTheManualSays) {
    const level::Level side = level_with(R"("size": [1, 1], "max_tilt": 30)");
    EXPECT_NEAR(level::gravity_at(side, {30, 0}).x, 5, 1e-6);
    EXPECT_NEAR(level::gravity_at(side, {30, 0}).y, -8.660254, 1e-5);
    EXPECT_EQ(level::clamp_tilt(side, {-50, 9}), level::Tilt(-30, 0));
    EXPECT_EQ(level::clamp_tilt(level_with(R"("size": [1, 1], "max_tilt": 180)"), {7200, 0}),
              level::Tilt(7200, 0));
    EXPECT_EQ(level::gravity_at(level_with(R"("size": [1, 1], "view": "top")"), {-30, 30}), Vec2(-5, 5));
}

}  // namespace
}  // namespace slosh
