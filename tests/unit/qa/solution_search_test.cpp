#include "slosh/qa/search/solve.h"

#include "scenes.h"
#include "slosh/qa/audit/audit.h"
#include "slosh/qa/replay_test/replay_checker.h"
#include "slosh/qa/search/input_noise.h"
#include "slosh/sim/input/steering.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

namespace slosh {
namespace {

// The goal is just across the wall, but the path to it first leads far away.
level::Level detour(std::string_view wall_end = "2.6") {
    return level_with(fmt::format(R"("size": [4, 2.6], "view": "top", "max_tilt": 20, "spacing": 0.06,
        "walls": [{{"line": [[0, 1.3], [{}, 1.3]], "width": 0.1}}], "pools": [{{"circle": [0.6, 0.6, 0.35]}}],
        "drains": [{{"circle": [3.8, 0.2, 0.25]}}], "goals": [{{"id": "home", "circle": [0.6, 1.95, 0.6], "need": 0.7}}])",
                                  wall_end));
}

level::Replay replay_of(const qa::Solution& solution, const level::Level& level) {
    return level::parse_replay(level::replay_text(solution.run, "a.json", "a.replay.json"), "a", level);
}

TEST(SolutionSearch, GoesAroundAWallWithInputAPlayerCouldGive) {
    const qa::Solution solution = qa::solve(detour(), {});
    ASSERT_TRUE(solution.found);
    const level::Replay replay = replay_of(solution, detour());
    EXPECT_EQ(replay.expect.value().outcome, level::Outcome::won);
    EXPECT_TRUE(qa::test_replay(replay).passed());
    EXPECT_LE(replay.track.keys.size(), 10U);
    EXPECT_LE(level::max_tilt_rate(replay.track, replay.level, solution.ticks), sim::Steering::max_rate);
}

TEST(SolutionSearch, DependsOnItsSeedAndNotOnItsThreads) {
    const auto digest = [](std::uint64_t seed, int jobs) {
        return level::digest_of(qa::solve(detour(), {.seed = seed, .jobs = jobs}).run.track);
    };
    EXPECT_EQ(digest(1, 1), digest(1, 3));
    EXPECT_NE(digest(1, 2), digest(2, 2));
}

TEST(SolutionSearch, GivesItsBestAttemptWhenNoSolutionExists) {
    std::atomic<int> ticks = 0;
    const qa::Solution solution = qa::solve(detour("4"), {.stop = [&] { return ++ticks > 1500; }});
    EXPECT_FALSE(solution.found);
    EXPECT_GT(solution.tries, 10);
    EXPECT_EQ(solution.run.outcome, level::Outcome::playing);
    EXPECT_TRUE(qa::test_replay(replay_of(solution, detour("4"))).passed());
}

TEST(SolutionSearch, FindsASolutionThatSurvivesAllInputNoise) {
    const qa::Solution solution = qa::solve(detour(), {.jobs = 2, .survivors = qa::unsteady_count});
    ASSERT_TRUE(solution.found);
    const level::Replay replay = replay_of(solution, detour());
    for (const qa::InputNoise& noise : qa::unsteady_noises()) {
        sim::Simulation simulation(replay.level);
        sim::play_until(simulation, noise.apply(replay.track), noise.deadline(replay.expect->within_ticks));
        EXPECT_EQ(simulation.outcome(), level::Outcome::won);
    }
}

TEST(InputNoise, SpansTheStatedRanges) {
    DVec2 pace(1);
    DVec2 size(1);
    DVec2 bias(0);
    const auto widen = [](DVec2& range, double value) {
        range = {std::min(range.x, value), std::max(range.y, value)};
    };
    for (const qa::InputNoise& noise : qa::unsteady_noises()) {
        const level::InputTrack copy = noise.apply({{{0, level::Tilt(0)}, {1000, {100, 0}}}});
        widen(pace, copy.keys[1].tick / 1000.0);
        widen(size, (copy.keys[1].tilt.x - copy.keys[0].tilt.x) / 100);
        widen(bias, copy.keys[0].tilt.y);
    }
    EXPECT_LT(glm::distance(pace, {0.98, 1.02}) + glm::distance(size, {0.97, 1.03}) +
                  glm::distance(bias, {-0.5, 0.5}),
              1e-9);
}

qa::Audit audit_of(std::string_view goal, std::string_view tilt) {
    const level::Level level = level_with(fmt::format(R"("size": [2, 1], "spacing": 0.08, "max_tilt": 12,
        "pools": [{{"rect": [0, 0, 2, 0.16]}}], "goals": [{{"id": "a", {}}}])",
                                                      goal));
    if (tilt.empty()) return qa::audit_level(level, nullptr, 2);
    const level::Replay solution = level::parse_replay(
        fmt::format(
            R"({{"format": 1, "level": "a", "tilt": {}, "expect": {{"outcome": "won", "within": 6}}}})",
            tilt),
        "a", level);
    return qa::audit_level(level, &solution, 2);
}

constexpr std::string_view right_half = R"("rect": [1, 0, 1, 1], "need": 0.8)";

TEST(Audit, PassesAFairLevelAndListsTheHeldTiltsThatWin) {
    const qa::Audit audit = audit_of(right_half, "[[0, 0], [0.5, 12]]");
    EXPECT_EQ(audit.faults(), std::vector<std::string>());
    EXPECT_EQ(audit.solution.value().survivors, 20);
    EXPECT_EQ(audit.held_tilts.size(), 6U);
    EXPECT_EQ(audit.held_wins, std::vector<level::Tilt>({{10, 0}, {12, 0}}));
}

TEST(Audit, EachFaultOfASolutionIsFound) {
    EXPECT_EQ(audit_of(right_half, "").faults(), std::vector<std::string>{"it has no solution"});
    EXPECT_FALSE(audit_of(right_half, "[[0, 0], [0.5, -12]]").wins());
    const qa::Audit jerk = audit_of(right_half, "[[0, 0], [0.1, 12]]");
    EXPECT_FALSE(jerk.is_playable());
    EXPECT_EQ(jerk.faults().size(), 1U);
    EXPECT_TRUE(audit_of(R"("rect": [1, 0, 1, 1], "need": 0.3)", "[]").idle_wins);
}

TEST(Audit, AFragileSolutionLosesUnderInputNoise) {
    // The tray's friction holds a puddle up to 1.7°, so the bias of the input noise decides whether it moves.
    const level::Level level = level_with(R"("size": [2, 1], "view": "top", "max_tilt": 3, "spacing": 0.08,
        "pools": [{"circle": [0.5, 0.5, 0.25]}], "goals": [{"id": "a", "rect": [0.8, 0, 1.2, 1], "need": 0.5}])");
    const level::Replay solution = level::parse_replay(
        R"({"format": 1, "level": "a", "tilt": [[0, 0, 0], [0.1, 2, 0]], "expect": {"outcome": "won", "within": 15}})",
        "a", level);
    const qa::Audit audit = qa::audit_level(level, &solution, 2);
    EXPECT_EQ(audit.held_tilts.size(), 24U);
    EXPECT_TRUE(audit.wins());
    EXPECT_GT(audit.solution.value().survivors, 5);
    EXPECT_LT(audit.solution.value().survivors, qa::Audit::min_survivors);
    EXPECT_EQ(audit.faults().size(), 1U);
}

TEST(Audit, FindsAParticleThatCannotMoveAndOneInsideABody) {
    const level::Level cell =
        level_with(R"("size": [0.4, 0.4], "spacing": 0.1, "gravity": 1, "pools": [{"rect": [0, 0, 0.4, 0.1]}],
        "walls": [{"path": "M 0 0.105 H 0.105 V 0", "width": 0.01}])");
    EXPECT_EQ(qa::audit_level(cell, nullptr, 1).stuck, 1);
    const level::Level press =
        level_with(R"("size": [0.4, 0.4], "spacing": 0.1, "pools": [{"rect": [0, 0, 0.1, 0.1]}],
        "bodies": [{"id": "lid", "rect": [-0.1, 0.2, 0.6, 0.6], "slide": {"by": [0, -0.3], "seconds": 29}}])");
    EXPECT_EQ(qa::audit_level(press, nullptr, 1).leaked(), 1);
}

}  // namespace
}  // namespace slosh
