#include "slosh/qa/search/solve.h"

#include "scenes.h"
#include "slosh/qa/replay_test/replay_checker.h"
#include "slosh/qa/search/input_noise.h"
#include "slosh/sim/input/steering.h"
#include "slosh/sim/play.h"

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
    const qa::Solution solution = qa::solve(detour("4"), {.stop = [&] { return ++ticks > 5000; }});
    EXPECT_FALSE(solution.found);
    EXPECT_GT(solution.tries, 10);
    EXPECT_EQ(solution.run.outcome, level::Outcome::playing);
    EXPECT_TRUE(qa::test_replay(replay_of(solution, detour("4"))).passed());
}

TEST(SolutionSearch, ARobustSolutionWinsInHandsThatItHasNotSeen) {
    const qa::Solution solution = qa::solve(detour(), {.jobs = 2, .survivors = qa::unsteady_count});
    ASSERT_TRUE(solution.found);
    const level::Replay replay = replay_of(solution, detour());
    int wins = 0;
    for (const qa::InputNoise& hand : qa::unsteady_hands(12345)) {
        sim::Simulation simulation(replay.level);
        const int last_tick = hand.deadline(replay.expect.value().within_ticks);
        sim::play_until(simulation, hand.apply(replay.track, 0, last_tick), last_tick);
        wins += simulation.outcome() == level::Outcome::won ? 1 : 0;
    }
    EXPECT_GE(wins, 15);
}

// Returns the solution, after checking that it still wins once it has been written and read.
qa::Solution solved(const level::Level& level, qa::SolveOptions options = {}) {
    options.jobs = 2;
    options.max_effort = 3000;
    qa::Solution solution = qa::solve(level, options);
    EXPECT_TRUE(solution.found);
    const level::Replay replay = replay_of(solution, level);
    EXPECT_TRUE(qa::test_replay(replay).passed());
    EXPECT_LE(level::max_tilt_rate(replay.track, level, solution.ticks), sim::Steering::max_rate);
    return solution;
}

TEST(SolutionSearch, PressesPlatesInTheirOrder) {
    solved(level_with(R"("size": [4, 3], "view": "top", "max_tilt": 20, "spacing": 0.07,
        "pools": [{"circle": [1.5, 1.5, 0.35]}], "walls": [{"line": [[3, 0], [3, 1]], "width": 0.1},
                                                            {"line": [[3, 2], [3, 3]], "width": 0.1}],
        "signals": [{"id": "a", "plate": {"circle": [0.2, 2.8, 0.4], "mass": 0.1}},
                    {"id": "b", "plate": {"circle": [0.2, 0.2, 0.4], "mass": 0.1}},
                    {"id": "first", "latch": "a"}, {"id": "then", "and": ["first", "b"]},
                    {"id": "open", "latch": "then", "reset": "a"}],
        "bodies": [{"id": "gate", "line": [[3, 1], [3, 2]], "width": 0.1, "slide": {"by": [0, 1], "seconds": 0.5}, "when": "open"}],
        "goals": [{"id": "home", "rect": [3, 0, 1, 3], "need": 0.6}])"));
}

TEST(SolutionSearch, DigsRoundARockAndPressesAButtonWithNoTilt) {
    const qa::Solution solution = solved(level_with(R"("size": [3, 4], "max_tilt": 0, "spacing": 0.07,
        "signals": [{"id": "knob", "button": {"circle": [0.3, 3.7, 0.2]}}],
        "taps": [{"at": [0.8, 3.6], "stock": 0.6, "when": "knob"}], "sand": [{"rect": [0, 1, 3, 2]}],
        "walls": [{"line": [[0, 2.4], [1.8, 1.8]], "width": 0.2}], "drains": [{"rect": [0, 0, 1, 0.2]}],
        "goals": [{"id": "cup", "rect": [1.6, 0, 1.4, 1], "need": 0.3}])"));
    EXPECT_FALSE(solution.run.track.commands.empty());
}

// Only the air holds the water up in this pipette.
TEST(SolutionSearch, LetsAirIntoAPipette) {
    const qa::Solution solution =
        solved(level_with(R"("size": [2, 3], "max_tilt": 5, "spacing": 0.06, "air": true,
        "signals": [{"id": "vent", "button": {"circle": [0.2, 2.7, 0.15]}}],
        "walls": [{"line": [[0.6, 2.4], [0.6, 1.4], [0.88, 1.2], [0.88, 0.2]], "width": 0.08},
                  {"line": [[1.4, 2.4], [1.4, 1.4], [1.12, 1.2], [1.12, 0.2]], "width": 0.08}],
        "bodies": [{"id": "lid", "rect": [0.5, 2.4, 1, 0.1], "slide": {"by": [0, 0.3], "seconds": 0.3}, "when": "vent"}],
        "pools": [{"rect": [0, 0, 2, 0.4]}, {"polygon": [[0.6, 2.4], [0.6, 1.4], [0.88, 1.2], [0.88, 0.2], [1.12, 0.2], [1.12, 1.2], [1.4, 1.4], [1.4, 2.4]]}],
        "goals": [{"id": "basin", "rect": [0, 0, 2, 1.1], "need": 0.9}])"));
    EXPECT_FALSE(solution.run.track.commands.empty());
}

// The direct way passes a drain, and the star is in the other direction.
level::Level tray_with_medals() {
    return level_with(R"("size": [4, 2.6], "view": "top", "max_tilt": 20, "spacing": 0.07,
        "pools": [{"circle": [1.2, 1.3, 0.4]}], "drains": [{"circle": [2.3, 1.3, 0.15]}], "stars": [{"at": [0.3, 2.3]}],
        "medals": {"saved": 0.99, "seconds": 4}, "goals": [{"id": "home", "rect": [3.1, 0, 0.9, 2.6], "need": 0.4}])");
}

TEST(SolutionSearch, AimsForEachMedal) {
    for (std::size_t medal = 0; medal < sim::medal_names.size(); ++medal)
        EXPECT_TRUE(solved(tray_with_medals(), {.aim = {sim::Medals().set(medal)}}).medals[medal]) << medal;
}

// The gate opens for the ball, which the heuristic does not know.
TEST(SolutionSearch, SubgoalsLeadItWhereTheHeuristicCannot) {
    const level::Level level = level_with(R"("size": [6, 4], "view": "top", "max_tilt": 20, "spacing": 0.1,
        "walls": [{"path": "M 0 1 H 6 M 0 2 H 5 M 1 3 H 6 M 3 0 V 0.1", "width": 0.1}], "pools": [{"circle": [2, 0.5, 0.35]}],
        "signals": [{"id": "bell", "plate": {"rect": [5, 3, 1, 1], "mass": 0.01, "feels": "bodies"}}],
        "bodies": [{"id": "ball", "circle": [0.5, 1.5, 0.25]},
                   {"id": "gate", "line": [[3, 0], [3, 1]], "width": 0.1, "slide": {"by": [0, -1.1], "seconds": 0.3}, "when": "bell"}],
        "goals": [{"id": "home", "rect": [4, 0, 2, 1], "need": 0.7}])");
    double plain = 0;
    double helped = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        plain += solved(level, {.seed = seed, .shortens = false}).effort;
        helped +=
            solved(level,
                   {.seed = seed, .aim = {{}, {qa::parse_subgoal("ball:5.5,3.5", level)}}, .shortens = false})
                .effort;
    }
    EXPECT_LT(helped, plain);
}

TEST(SolutionSearch, ReadsSubgoalsAndRefusesBadOnes) {
    const level::Level level =
        level_with(R"("size": [2, 1], "bodies": [{"id": "ball", "circle": [1, 0.5, 0.1]}],
        "signals": [{"id": "bell", "plate": {"rect": [0, 0, 1, 1], "mass": 1}}], "goals": [{"id": "cup", "rect": [0, 0, 1, 1], "body": "ball"}])");
    EXPECT_EQ(qa::parse_subgoal("bell", level).kind, qa::Subgoal::Kind::signal_on);
    EXPECT_EQ(qa::parse_subgoal("cup", level).kind, qa::Subgoal::Kind::goal_met);
    EXPECT_EQ(qa::parse_subgoal("ball:1.5,0.25", level).place, Vec2(1.5f, 0.25f));
    for (const char* const text : {"", "ball", "1", "1,", "1;1", "1,1x", "3,1", "cork:1,1", "nan,nan"})
        EXPECT_THROW(qa::parse_subgoal(text, level), Error) << text;
}

TEST(SolutionSearch, KeepsAnOldSolutionThatWinsAndRepairsOneThatDoesNot) {
    const level::InputTrack old{
        {{0, {0, 0}}, {30, {20, 5}}, {180, {20, 5}}, {210, {-10, 20}}, {270, {-10, 20}}, {300, {-20, 5}}}};
    const qa::Solution kept = solved(detour(), {.old_solution = old});
    EXPECT_EQ(kept.tries, 0);
    EXPECT_EQ(level::digest_of(kept.run.track), level::digest_of(old));

    level::InputTrack hasty = old;
    for (level::InputTrack::Key& key : std::span(hasty.keys).subspan(2)) key.tick -= 110;
    const qa::Solution repaired = solved(detour(), {.old_solution = hasty});
    EXPECT_GT(repaired.tries, 0);
    EXPECT_LT(repaired.effort, solved(detour()).effort * 2);
}

TEST(InputNoise, StaysWithinTheStatedRangesAndUsesThem) {
    using Noise = qa::InputNoise;
    const level::InputTrack track{{{0, {0, 0}}},
                                  {{100, level::Dig{{{1, 1}, {2, 1}}}}, {101, level::Dig{{{2, 1}, {3, 1}}}}}};
    int latest = 0;
    double largest_tremor = 0;
    float furthest = 0;
    for (const Noise& hand : qa::unsteady_hands(1)) {
        latest = std::max(latest, hand.tick_for(0));
        const level::InputTrack copy = hand.apply(track, 0, 600);
        for (int tick = 1; tick < 600; ++tick) {
            ASSERT_GE(hand.tick_for(tick), hand.tick_for(tick - 1));
            ASSERT_NEAR(hand.tick_for(tick), tick + 4.5, 5 + Noise::max_pace_error * tick);
            ASSERT_LE(std::abs(copy.tilt_at(tick).x), Noise::max_bias + Noise::max_tremor);
            largest_tremor =
                std::max(largest_tremor, std::abs(copy.tilt_at(tick).x - copy.tilt_at(tick - 6).x));
        }
        const Vec2 joint = std::get<level::Dig>(copy.commands[0].command).line.back();
        EXPECT_EQ(joint, std::get<level::Dig>(copy.commands[1].command).line.front());
        furthest = std::max(furthest, std::abs(joint.y - 1));
    }
    EXPECT_NEAR(level::seconds_in(latest), 0.14, 0.011);
    EXPECT_GT(largest_tremor, 0.9);
    EXPECT_NEAR(furthest, 0.04, 0.01);
}

TEST(InputNoise, IsTheSameForAPieceOfATrack) {
    const level::InputTrack track{
        {{0, {0, 0}}, {30, {20, 5}}, {90, {20, 5}}, {120, {-10, 0}}, {200, {-10, 0}}}};
    const qa::InputNoise hand(7);
    const level::InputTrack whole = hand.apply(track, 0, 300);
    const level::InputTrack piece =
        hand.apply({{track.keys[2], track.keys[3]}}, hand.tick_for(90), hand.tick_for(120));
    for (int tick = hand.tick_for(90); tick <= hand.tick_for(120); ++tick)
        EXPECT_EQ(piece.tilt_at(tick), whole.tilt_at(tick));
}

}  // namespace
}  // namespace slosh
