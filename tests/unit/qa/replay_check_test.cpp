#include "slosh/qa/replay_test/replay_checker.h"

#include "scenes.h"

#include <gtest/gtest.h>

#include <regex>

namespace slosh {
namespace {

// Half of the water drains at once. When the board is tilted, the rest runs right, through "middle" and into
// "far". The ram moves 1 m right and turns 90° each second.
level::Level basins() {
    return level_with(R"("size": [4, 2], "spacing": 0.05, "walls": [{"rect": [1, 0, 0.5, 1]}],
        "pools": [{"rect": [0, 0, 0.4, 0.4]}, {"rect": [1.5, 0, 0.4, 0.4]}], "drains": [{"rect": [0, 0, 1, 0.5]}],
        "bodies": [{"id": "ram", "rect": [0.4, 1.4, 0.2, 0.2], "spin": 90, "slide": {"by": [3, 0], "seconds": 3}}],
        "goals": [{"id": "far", "rect": [3, 0, 1, 1.2], "need": 0.25},
                  {"id": "middle", "rect": [2, 0, 0.9, 1], "need": 0.1}])");
}

level::Replay replay_with(std::string_view keys, level::Level level = basins()) {
    return level::parse_replay(fmt::format(R"({{"format": 1, "level": "a", "tilt": [[0, 30]], {}}})", keys),
                               "a", std::move(level));
}

qa::TestResult result_of(std::string_view check) {
    return qa::test_replay(
        replay_with(fmt::format(R"("expect": {{"within": 3, "checks": [{{{}}}]}})", check)));
}

struct Pair {
    std::string_view shared;
    std::string_view truth;
    std::string_view falsehood;
};

void expect_told_apart(std::initializer_list<Pair> pairs) {
    for (const auto& [shared, truth, falsehood] : pairs) {
        const qa::TestResult result = result_of(fmt::format("{}, {}", shared, truth));
        EXPECT_TRUE(result.passed()) << result.failures.at(0).message;
        EXPECT_EQ(result_of(fmt::format("{}, {}", shared, falsehood)).failures.size(), 1U)
            << shared << ", " << falsehood;
    }
}

TEST(ReplayCheck, AFalseShareOfARegionFails) {
    expect_told_apart(
        {{R"("region": {"rect": [3, 0, 1, 2]}, "at": 8)", R"("is": 0.5)", R"("is": 0.45)"},
         {R"("region": {"rect": [3, 0, 1, 2]}, "at_least": 0.4)", R"("by": 2)", R"("by": 0.3)"},
         {R"("region": {"rect": [3, 0, 1, 2]}, "always": true)", R"("at_most": 0.5)", R"("at_most": 0.4)"}});
}

TEST(ReplayCheck, AFalseFillFails) {
    expect_told_apart(
        {{R"("goal": "far", "is": 2)", R"("at": 8)", R"("at": 0.5)"},
         {R"("goal": "middle", "by": 2)", R"("at_least": 1)", R"("at_least": 5.1)"},
         {R"("goal": "far", "always": true, "at_least": 1)", R"("from": 2)", R"("from": 0.2)"}});
}

TEST(ReplayCheck, AFalseSpeedFails) {
    expect_told_apart({{R"("speed": "ram", "at": 1)", R"("is": 1)", R"("is": 1.1)"},
                       {R"("speed": "water", "at_least": 0.5)", R"("by": 1)", R"("at": 12)"}});
}

std::string failure_of(std::string_view check, std::string_view level_keys) {
    const qa::TestResult result = qa::test_replay(replay_with(
        fmt::format(R"("expect": {{"within": 3, "checks": [{{{}}}]}})", check), level_with(level_keys)));
    return result.failures.empty() ? "" : result.failures[0].message;
}

TEST(ReplayCheck, AFalseSignalOrMedalFails) {
    constexpr std::string_view level =
        R"("size": [1, 1], "spacing": 0.05, "pools": [{"rect": [0, 0, 1, 0.2]}],
        "medals": {"seconds": 0.2}, "goals": [{"id": "all", "rect": [0, 0, 1, 1], "need": 0.5}],
        "signals": [{"id": "t", "timer": {"wait": 0.3}}])";
    for (const char* const truth :
         {R"("at": 0.4, "signal": "t")", R"("at": 0.1, "signal": "t", "is": false)",
          R"("by": 2, "medal": "saved")", R"("always": true, "medal": "time", "is": false)"})
        EXPECT_EQ(failure_of(truth, level), "") << truth;
    EXPECT_EQ(failure_of(R"("by": 0.2, "signal": "t")", level),
              R"(expected the signal "t" to be on by 0.2 s, but it was still off at 0.20 s)");
    EXPECT_TRUE(failure_of(R"("by": 2, "medal": "time")", level)
                    .ends_with("(the level was won at 0.50 s, with 100.0% saved and 0 of 0 stars)"));
    EXPECT_EQ(error_code_from([&] { failure_of(R"("by": 2, "medal": "stars")", level); }),
              ErrorCode::nothing_to_check);
    EXPECT_EQ(error_code_from([&] { failure_of(R"("at": 2, "signal": "t", "at_least": 1)", level); }),
              ErrorCode::contradiction);
}

TEST(ReplayCheck, AFailedLossSaysHowAndWhereTheLiquidWent) {
    const auto losses_of = [](std::string_view liquid) {
        const std::string message = failure_of(
            fmt::format(R"("at": 6, "lost": "{}", "at_most": 0.1)", liquid),
            fmt::format(
                R"("size": [4, 1], "spacing": 0.05, "max_tilt": 0, "walls": [{{"rect": [0.6, 0, 2.8, 1]}}],
            "pools": [{{"liquid": "{0}", "rect": [0, 0.3, 0.6, 0.1]}}, {{"liquid": "{0}", "rect": [3.4, 0.3, 0.6, 0.3]}}],
            "drains": [{{"rect": [0, 0, 0.6, 0.1]}}], "heaters": [{{"rect": [3.4, 0, 0.6, 0.4]}}])",
                liquid));
        return std::regex_replace(message.substr(message.find('(')), std::regex(R"(, 0\.\d\))"), ")");
    };
    EXPECT_EQ(losses_of("water"), "(75% boiled near (3.7), 25% drained near (0.3))");
    EXPECT_EQ(losses_of("oil"), "(75% burnt near (3.7), 25% drained near (0.3))");
}

TEST(ReplayCheck, AFalseLossFails) {
    expect_told_apart({{R"("lost": "water", "at": 1)", R"("is": 0.5)", R"("is": 0)"},
                       {R"("lost": "water", "by": 1)", R"("at_least": 0.5)", R"("at_least": 0.51)"},
                       {R"("lost": "water", "always": true)", R"("at_most": 0.5)", R"("at_most": 0.49)"}});
}

TEST(ReplayCheck, AFalsePlaceFails) {
    expect_told_apart({{R"("place": "ram", "at": 1)", R"("is": [1.5, 1.5])", R"("is": [1.5, 1.56])"},
                       {R"("place": "ram", "is": [2.5, 1.5])", R"("by": 2)", R"("by": 1.9)"},
                       {R"("place": "ram", "is": [1, 1.5], "tolerance": 0.5, "always": true)",
                        R"("until": 1)", R"("until": 1.1)"},
                       {R"("x": "ram", "at": 2)", R"("is": 2.5)", R"("is": 1.5)"},
                       {R"("y": "ram", "always": true)", R"("is": 1.5)", R"("at_least": 1.51)"}});
}

TEST(ReplayCheck, AFalseAngleFails) {
    expect_told_apart({{R"("angle": "ram", "at": 2.5)", R"("is": 225)", R"("is": -135)"},
                       {R"("angle": "ram", "at_least": 180)", R"("by": 2)", R"("by": 1.9)"},
                       {R"("angle": "ram", "always": true)", R"("at_most": 270.1)", R"("at_most": 269)"}});
}

TEST(ReplayCheck, AFalseEventFails) {
    expect_told_apart({{R"("event": "filled", "of": "far")", R"("by": 2)", R"("by": 0.3)"},
                       {R"("event": "emptied", "by": 3)", R"("of": "middle")", R"("of": "far")"},
                       {R"("event": "drained", "by": 1)", R"("is": 64)", R"("is": 63)"},
                       {R"("event": "drained", "slack": 0.1)", R"("at": 0.1)", R"("at": 1)"},
                       {R"("always": true, "is": 0)", R"("event": "lost")", R"("event": "drained")"}});
}

TEST(ReplayCheck, ToleranceAndSlackWidenExactlyAsFarAsTheySay) {
    expect_told_apart(
        {{R"("x": "ram", "at": 1, "is": 1.7)", R"("tolerance": 0.2)", R"("tolerance": 0.19)"},
         {R"("x": "ram", "at": 1, "at_most": 1.3)", R"("tolerance": 0.2)", R"("tolerance": 0.19)"},
         {R"("x": "ram", "at": 1, "at_least": 1.7)", R"("slack": 0.2)", R"("slack": 0.18)"}});
}

TEST(ReplayCheck, AFailureReportsBothValuesAndTheTime) {
    const qa::TestFailure failure =
        result_of(R"("x": "ram", "always": true, "at_most": 1.49)").failures.at(0);
    EXPECT_EQ(failure.message,
              R"(expected the x of "ram" to be at most 1.49 m always, but it was 1.5000 m at 1.00 s)");
    sim::Simulation simulation(basins());
    simulation.restore(failure.snapshot);
    EXPECT_EQ(simulation.ticks(), 60);
}

TEST(ReplayCheck, ACheckAfterTheLevelHasEndedStillRuns) {
    const level::Level easy = level_with(R"("size": [1, 1], "pools": [{"rect": [0, 0, 1, 0.2]}],
        "bodies": [{"id": "ram", "circle": [0.2, 0.8, 0.1], "slide": {"by": [0.6, 0], "seconds": 3}}],
        "goals": [{"id": "all", "rect": [0, 0, 1, 1], "need": 1}])");
    const auto failures = [&](std::string_view check) {
        return qa::test_replay(
                   replay_with(fmt::format(R"("expect": {{"outcome": "won", "checks": [{{{}}}]}})", check),
                               easy))
            .failures.size();
    };
    EXPECT_EQ(failures(R"("at": 2, "goal": "all", "is": 1)"), 0U);
    EXPECT_EQ(failures(R"("at": 2, "goal": "all", "is": 0)"), 1U);
    EXPECT_EQ(failures(R"("always": true, "from": 0.6, "x": "ram", "at_most": 0.7)"), 1U);
}

TEST(ReplayCheck, ACheckThatCannotFailOrMakesNoSenseIsRefused) {
    const std::initializer_list<std::pair<std::string_view, ErrorCode>> cases{
        {R"("at": 1, "lost": "water", "at_most": 1)", ErrorCode::nothing_to_check},
        {R"("at": 1, "lost": "water", "is": 0.5, "tolerance": 0.5)", ErrorCode::nothing_to_check},
        {R"("by": 1, "lost": "water", "at_most": 0.1)", ErrorCode::nothing_to_check},
        {R"("at": 1, "lost": "water", "is": 50)", ErrorCode::out_of_range},
        {R"("at": 1, "lost": "water")", ErrorCode::missing_key},
        {R"("lost": "water", "is": 0)", ErrorCode::missing_key},
        {R"("at": 1, "by": 1, "lost": "water", "is": 0)", ErrorCode::contradiction},
        {R"("at": 1, "x": "ram", "at_least": 2, "at_most": 1)", ErrorCode::contradiction},
        {R"("at": 1, "region": {"rect": [9, 9, 1, 1]}, "is": 0)", ErrorCode::contradiction},
        {R"("at": 1, "event": "won", "is": 0)", ErrorCode::nothing_to_check},
        {R"("always": true, "event": "won", "at_least": 1)", ErrorCode::contradiction},
        {R"("by": 1, "from": 2, "event": "won")", ErrorCode::out_of_order},
        {R"("at": 1, "goal": "fra", "is": 1)", ErrorCode::unknown_name},
        {R"("at": 1, "angle": "far", "is": 1)", ErrorCode::unknown_name}};
    for (const auto& mistake : cases)
        EXPECT_EQ(error_code_from([&] { result_of(mistake.first); }), mistake.second) << mistake.first;
}

class ReplayDriftTest : public testing::Test {
protected:
    ReplayDriftTest() { replay_.checkpoints = qa::test_replay(replay_).checkpoints; }

    void expect_drift(int tick, std::string_view cause) const {
        const qa::TestResult result = qa::test_replay(replay_);
        EXPECT_TRUE(result.failures.empty());
        EXPECT_FALSE(result.passed());
        EXPECT_EQ(result.mismatch.value().tick, tick);
        EXPECT_TRUE(result.mismatch.value().message.ends_with(cause)) << result.mismatch.value().message;
    }

    level::Replay replay_ = replay_with(R"("expect": {"outcome": "playing", "within": 3})");
};

TEST_F(ReplayDriftTest, IsNotReportedWhileTheStateIsTheSame) {
    EXPECT_EQ(replay_.checkpoints->entries.size(), 4U);
    replay_.checkpoints->physics_version = 0;
    EXPECT_TRUE(qa::test_replay(replay_).passed());
}

TEST_F(ReplayDriftTest, NamesTheFirstSecondAndANewPhysics) {
    replay_.checkpoints->entries[2].hash = replay_.checkpoints->entries[3].hash = 0;
    expect_drift(120, "without a new version");
    replay_.checkpoints->physics_version = 0;
    expect_drift(120, fmt::format("): the physics changed from version 0 to {}", sim::physics_version));
}

TEST_F(ReplayDriftTest, NamesAChangedLevel) {
    replay_.level.gravity = 11;
    expect_drift(60, "): the level changed");
}

TEST_F(ReplayDriftTest, NamesAnEditedTilt) {
    replay_.track.keys = {{150, {30, 0}}, {160, {20, 0}}};
    expect_drift(180, "): the actions or the tilt was edited");
}

}  // namespace
}  // namespace slosh
