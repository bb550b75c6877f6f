#include "slosh/qa/audit/audit.h"

#include "scenes.h"
#include "slosh/qa/search/input_noise.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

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
    EXPECT_EQ(audit_of(right_half, "").faults(),
              std::vector<std::string>{"it has no solution, which is a winning replay beside it"});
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

std::vector<std::string> needless_parts_of(const qa::Audit& audit) {
    std::vector<std::string> parts;
    for (const qa::NeedlessPart& part : audit.needless_parts) parts.push_back(part.describe());
    return parts;
}

level::Replay solution_with(std::string_view keys, const level::Level& level) {
    return level::parse_replay(
        fmt::format(R"({{"format": 1, {}, "expect": {{"outcome": "won", "within": 8}}}})", keys), "a", level);
}

TEST(Audit, BlindPlayWinsAToyWithAllItsMedals) {
    const qa::Audit audit = audit_of(right_half, "[[0, 0], [0.5, 12]]");
    EXPECT_EQ(audit.blind_tries, 40);
    EXPECT_GT(audit.blind_share(), 0.5);
    ASSERT_NE(audit.perfect_blind_win(), nullptr);
    EXPECT_EQ(audit.perfect_blind_win()->description, "rocking 12° for 4 s each way");
    EXPECT_EQ(audit.blind_medals(), sim::Medals().set(sim::medal::saved));
    EXPECT_TRUE(audit.solver_wins);
}

// The water falls into the cup if it is dug for on the right, and into the drain if it is dug for under the
// pool.
qa::Audit audit_of_digging(std::string_view cup, std::string_view drain) {
    const level::Level level = level_with(fmt::format(R"("size": [3, 2], "spacing": 0.08, "max_tilt": 0,
        "pools": [{{"rect": [0, 1.4, 0.8, 0.4]}}], "sand": [{{"rect": [0, 0.7, 3, 0.7]}}],
        "walls": [{{"line": [[1.5, 0], [1.5, 0.7]], "width": 0.1}}], "drains": [{{"rect": {}}}],
        "goals": [{{"id": "cup", "rect": {}, "need": 0.5}}])",
                                                      drain, cup));
    const level::Replay solution =
        solution_with(R"("actions": [{"at": 0, "dig": [[2.3, 0.6], [0.4, 1.4]], "seconds": 0.3}])", level);
    return qa::audit_level(level, &solution, 2);
}

TEST(Audit, BlindPlayDigsStraightDown) {
    const qa::Audit toy = audit_of_digging("[0, 0, 1.5, 0.7]", "[1.5, 0, 1.5, 0.2]");
    EXPECT_GT(toy.blind_share(), 0.5);
    EXPECT_EQ(toy.blind_wins.at(0).description, "digging straight down");
    const qa::Audit puzzle = audit_of_digging("[1.5, 0, 1.5, 0.7]", "[0, 0, 1.5, 0.2]");
    EXPECT_TRUE(puzzle.wins());
    EXPECT_EQ(puzzle.blind_share(), 0);
    EXPECT_EQ(needless_parts_of(puzzle), std::vector<std::string>());
}

TEST(Audit, NamesThePartsThatAWinDoesNotNeed) {
    // The gate is needed. The fan, the oil and the bell are not.
    const level::Level level = level_with(R"("size": [3, 1.4], "spacing": 0.08, "max_tilt": 15,
        "walls": [{"path": "M 0 1 H 0.5 V 1.4", "width": 0.1}],
        "pools": [{"rect": [0, 0, 1, 0.3]}, {"rect": [0, 1.05, 0.4, 0.2], "liquid": "oil"}],
        "signals": [{"id": "knob", "button": {"circle": [2, 1.2, 0.1]}}, {"id": "bell", "button": {"circle": [2.5, 1.2, 0.1]}}],
        "bodies": [{"id": "gate", "rect": [1, 0, 0.1, 1.4], "slide": {"by": [0, 0.6], "seconds": 0.5}, "when": "knob"}],
        "fans": [{"rect": [1.5, 0, 0.4, 0.4], "push": [2, 0]}], "goals": [{"id": "cup", "rect": [2, 0, 1, 1], "need": 0.7}])");
    const level::Replay solution = solution_with(R"("tilt": [[0, 0], [0.5, 15]],
        "actions": [{"at": 0, "press": "knob", "seconds": 7}, {"at": 0.5, "press": "bell"}])",
                                                 level);
    EXPECT_EQ(needless_parts_of(qa::audit_level(level, &solution, 2)),
              (std::vector<std::string>{"the solution wins without the fan at (1.7, 0.2)",
                                        "the solution wins without the oil",
                                        "the solution wins without the button \"bell\"",
                                        "the solution wins without the press at 0.5 s"}));
}

TEST(Audit, FindsAWayRoundTheMachineThatTheSolutionUses) {
    // The solution leaves it to the fan, but tilting does as well.
    const level::Level level =
        level_with(R"("size": [2, 1], "spacing": 0.08, "max_tilt": 15, "pools": [{"rect": [0, 0, 1, 0.2]}],
        "fans": [{"rect": [0, 0, 1.2, 0.5], "push": [8, 0]}], "goals": [{"id": "cup", "rect": [1, 0, 1, 1], "need": 0.8}])");
    const level::Replay solution = solution_with(R"("tilt": [])", level);
    EXPECT_EQ(needless_parts_of(qa::audit_level(level, &solution, 2)),
              std::vector<std::string>{"a held tilt wins without the fan at (0.6, 0.2)"});
}

TEST(Audit, EachMeasureMovesTheDifficulty) {
    qa::Audit base;
    base.solution = {level::Outcome::won, 600, 50, 18, 3};
    base.blind_tries = 40;
    const auto change_by = [&](const std::function<void(qa::Audit&)>& change) {
        qa::Audit audit = base;
        change(audit);
        return audit.difficulty() - base.difficulty();
    };
    EXPECT_LT(change_by([](qa::Audit& audit) { audit.blind_wins.resize(10); }), 0);
    EXPECT_LT(change_by([](qa::Audit& audit) { audit.needless_parts = {{"the fan", "the solver"}}; }), 0);
    EXPECT_LT(change_by([](qa::Audit& audit) { audit.solution = {level::Outcome::won, 600, 50, 20, 3}; }), 0);
    EXPECT_GT(change_by([](qa::Audit& audit) { audit.solver_effort = 300; }), 0);
}

}  // namespace
}  // namespace slosh
