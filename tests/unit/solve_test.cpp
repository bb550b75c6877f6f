#include "slosh/qa/solve.h"

#include "scenes.h"
#include "slosh/game/steering.h"
#include "slosh/qa/audit.h"
#include "slosh/qa/hands.h"
#include "slosh/qa/referee.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

namespace slosh {
namespace {

// The goal is just across the wall, but the path to it first leads far away.
Level detour(std::string_view wall_end = "2.6") {
    return level_with(fmt::format(R"("size": [4, 2.6], "view": "top", "max_tilt": 20, "spacing": 0.06,
        "walls": [{{"line": [[0, 1.3], [{}, 1.3]], "width": 0.1}}], "pools": [{{"circle": [0.6, 0.6, 0.35]}}],
        "drains": [{{"circle": [3.8, 0.2, 0.25]}}], "goals": [{{"id": "home", "circle": [0.6, 1.95, 0.6], "need": 0.7}}])",
                                  wall_end));
}

Replay replay_of(const Solution& solution, const Level& level) {
    return parse_replay(replay_text(solution.take, "a.json", "a.replay.json"), "a", level);
}

TEST(SolutionSearch, GoesAroundAWallWithInputAPlayerCouldGive) {
    const Solution solution = solve(detour(), {});
    ASSERT_TRUE(solution.found);
    const Replay replay = replay_of(solution, detour());
    EXPECT_EQ(replay.expect.value().outcome, Outcome::won);
    EXPECT_TRUE(judge(replay).holds());
    EXPECT_LE(replay.script.keys.size(), 10U);
    EXPECT_LE(top_rate_of(replay.script, replay.level, solution.ticks), Steering::top_rate);
}

TEST(SolutionSearch, DependsOnItsSeedAndNotOnItsThreads) {
    const auto digest = [](std::uint64_t seed, int jobs) {
        return digest_of(solve(detour(), {.seed = seed, .jobs = jobs}).take.script);
    };
    EXPECT_EQ(digest(1, 1), digest(1, 3));
    EXPECT_NE(digest(1, 2), digest(2, 2));
}

TEST(SolutionSearch, GivesItsBestAttemptWhenNoSolutionExists) {
    std::atomic<int> ticks = 0;
    const Solution solution = solve(detour("4"), {.stop = [&] { return ++ticks > 1500; }});
    EXPECT_FALSE(solution.found);
    EXPECT_GT(solution.tries, 10);
    EXPECT_EQ(solution.take.outcome, Outcome::playing);
    EXPECT_TRUE(judge(replay_of(solution, detour("4"))).holds());
}

TEST(SolutionSearch, FindsASolutionThatSurvivesAllInputNoise) {
    const Solution solution = solve(detour(), {.jobs = 2, .survivors = unsteady_count});
    ASSERT_TRUE(solution.found);
    const Replay replay = replay_of(solution, detour());
    for (const Hand& hand : unsteady_hands()) {
        Simulation simulation(replay.level);
        play_until(simulation, hand.copy(replay.script), hand.deadline(replay.expect->within_ticks));
        EXPECT_EQ(simulation.outcome(), Outcome::won);
    }
}

TEST(InputNoise, SpansTheStatedRanges) {
    DVec2 pace(1);
    DVec2 size(1);
    DVec2 bias(0);
    const auto widen = [](DVec2& range, double value) {
        range = {std::min(range.x, value), std::max(range.y, value)};
    };
    for (const Hand& hand : unsteady_hands()) {
        const Script copy = hand.copy({{{0, Tilt(0)}, {1000, {100, 0}}}});
        widen(pace, copy.keys[1].tick / 1000.0);
        widen(size, (copy.keys[1].tilt.x - copy.keys[0].tilt.x) / 100);
        widen(bias, copy.keys[0].tilt.y);
    }
    EXPECT_LT(glm::distance(pace, {0.98, 1.02}) + glm::distance(size, {0.97, 1.03}) +
                  glm::distance(bias, {-0.5, 0.5}),
              1e-9);
}

Audit audit_of(std::string_view goal, std::string_view tilt) {
    const Level level = level_with(fmt::format(R"("size": [2, 1], "spacing": 0.08, "max_tilt": 12,
        "pools": [{{"rect": [0, 0, 2, 0.16]}}], "goals": [{{"id": "a", {}}}])",
                                               goal));
    if (tilt.empty()) return audit_level(level, nullptr, 2);
    const Replay solution = parse_replay(
        fmt::format(
            R"({{"format": 1, "level": "a", "tilt": {}, "expect": {{"outcome": "won", "within": 6}}}})",
            tilt),
        "a", level);
    return audit_level(level, &solution, 2);
}

constexpr std::string_view right_half = R"("rect": [1, 0, 1, 1], "need": 0.8)";

TEST(Audit, PassesAFairLevelAndListsTheHeldTiltsThatWin) {
    const Audit audit = audit_of(right_half, "[[0, 0], [0.5, 12]]");
    EXPECT_EQ(audit.faults(), std::vector<std::string>());
    EXPECT_EQ(audit.solution.value().survivors, 20);
    EXPECT_EQ(audit.held.size(), 6U);
    EXPECT_EQ(audit.held_wins, std::vector<Tilt>({{10, 0}, {12, 0}}));
}

TEST(Audit, EachFaultOfASolutionIsFound) {
    EXPECT_EQ(audit_of(right_half, "").faults(), std::vector<std::string>{"it has no solution"});
    EXPECT_FALSE(audit_of(right_half, "[[0, 0], [0.5, -12]]").wins());
    const Audit jerk = audit_of(right_half, "[[0, 0], [0.1, 12]]");
    EXPECT_FALSE(jerk.is_playable());
    EXPECT_EQ(jerk.faults().size(), 1U);
    EXPECT_TRUE(audit_of(R"("rect": [1, 0, 1, 1], "need": 0.3)", "[]").idle_wins);
}

TEST(Audit, AFragileSolutionLosesUnderInputNoise) {
    // The tray's friction holds a puddle up to 1.7°, so the bias of the input noise decides whether it moves.
    const Level level = level_with(R"("size": [2, 1], "view": "top", "max_tilt": 3, "spacing": 0.08,
        "pools": [{"circle": [0.5, 0.5, 0.25]}], "goals": [{"id": "a", "rect": [0.8, 0, 1.2, 1], "need": 0.5}])");
    const Replay solution = parse_replay(
        R"({"format": 1, "level": "a", "tilt": [[0, 0, 0], [0.1, 2, 0]], "expect": {"outcome": "won", "within": 15}})",
        "a", level);
    const Audit audit = audit_level(level, &solution, 2);
    EXPECT_EQ(audit.held.size(), 24U);
    EXPECT_TRUE(audit.wins());
    EXPECT_GT(audit.solution.value().survivors, 5);
    EXPECT_LT(audit.solution.value().survivors, Audit::fewest_survivors);
    EXPECT_EQ(audit.faults().size(), 1U);
}

TEST(Audit, FindsAParticleThatCannotMoveAndOneInsideABody) {
    const Level cell =
        level_with(R"("size": [0.4, 0.4], "spacing": 0.1, "gravity": 1, "pools": [{"rect": [0, 0, 0.4, 0.1]}],
        "walls": [{"path": "M 0 0.105 H 0.105 V 0", "width": 0.01}])");
    EXPECT_EQ(audit_level(cell, nullptr, 1).stuck, 1);
    const Level press =
        level_with(R"("size": [0.4, 0.4], "spacing": 0.1, "pools": [{"rect": [0, 0, 0.1, 0.1]}],
        "bodies": [{"id": "lid", "rect": [-0.1, 0.2, 0.6, 0.6], "slide": {"by": [0, -0.3], "seconds": 29}}])");
    EXPECT_EQ(audit_level(press, nullptr, 1).leaked(), 1);
}

}  // namespace
}  // namespace slosh
