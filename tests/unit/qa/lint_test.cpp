#include "slosh/qa/lint/level_linter.h"

#include "scenes.h"
#include "slosh/qa/audit/flow_trace.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

using Messages = std::vector<std::string>;

// Returns each problem as its code and its path.
Messages problems_of(const std::string& keys) {
    Messages messages;
    for (const level::Problem& problem : qa::LevelReview(level_text(keys), "").problems)
        messages.push_back(fmt::format("{} {}", problem.code, problem.path));
    return messages;
}

const std::string pond = R"("size": [6, 4], "pools": [{"rect": [0, 2.5, 2, 1]}], )";

TEST(Validation, ListsEveryErrorButNoFollowOnErrors) {
    EXPECT_EQ(problems_of(R"("size": [6, 4], "gravty": 3,
        "walls": [{"circl": [1, 1, 1]}, {"rect": [0, 0, 1, 1]}, {"line": [[0, 0]], "width": 1}],
        "pools": [{"liquid": "watr", "rect": [0, 0, -1, 1]}],
        "bodies": [{"id": "a", "circle": [1, 1, 0], "density": -1, "when": "no", "spin": 1}, 7, {"circle": [1, 1, 1]}],
        "ropes": [{"from": "a", "to": [1, 1]}],
        "goals": [{"id": "cup", "rect": [0, 0, 1, 1], "need": 60}, {"id": "cup", "rect": [1, 1, 1, 1], "need": 1},
                  {"id": "far", "rect": [9, 9, 1, 1], "need": 1}])"),
              (Messages{"unknown_key gravty", "unknown_key walls[0].circl", "no_area walls[2].line",
                        "no_area pools[0].rect", "unknown_name pools[0].liquid", "wrong_type bodies[1]",
                        "missing_key bodies[2]", "no_area bodies[0].circle", "out_of_range bodies[0].density",
                        "unknown_name bodies[0].when", "repeated_id goals[1].id",
                        "out_of_range goals[0].need", "contradiction goals[2]"}));
    EXPECT_EQ(problems_of(R"("size": "big", "stars": [{"at": [3, 3]}, {}])"),
              (Messages{"wrong_type size", "missing_key stars[1]"}));
    EXPECT_EQ(
        problems_of(R"("size": [6, 4], "pols": [], "goals": [{"id": "a", "rect": [0, 0, 1, 1], "need": 1}])"),
        Messages{"unknown_key pols"});
    EXPECT_EQ(problems_of(pond + R"("walls": [{"rect": [0]}, {"rect": [2, 0.05, 3, 1]}])"),
              (Messages{"wrong_type walls[0].rect", "narrow_gap walls[1]"}));
}

TEST(Lint, WarnsOfNarrowGapsButNotOfCornersOrWedges) {
    const auto with_gap = [](double gap) {
        return problems_of(
            pond +
            fmt::format(R"("walls": [{{"rect": [0, 2, 3, 0.2]}}, {{"circle": [{}, 2.1, 0.5]}}])", 3.5 + gap));
    };
    EXPECT_EQ(with_gap(0.06), Messages{"narrow_gap walls[0]"});
    EXPECT_EQ(with_gap(0.15), Messages());
    EXPECT_EQ(with_gap(-0.01), Messages());
    EXPECT_EQ(problems_of(pond + R"("walls": [{"circle": [5, 0.5, 0.5]}])"), Messages());
    EXPECT_EQ(problems_of(pond + R"("walls": [{"rect": [2, 0.05, 3, 1]}])"), Messages{"narrow_gap walls[0]"});
    EXPECT_EQ(problems_of(pond + R"("walls": [{"line": [[0, 0], [6, 0.3]], "width": 0.1}])"), Messages());
}

TEST(Lint, WarnsOfAGoalThatIsTooSmallOrCutOff) {
    const auto with = [](std::string_view wall, std::string_view goal) {
        return problems_of(
            pond +
            fmt::format(R"("walls": [{{"rect": {}}}], "goals": [{{"id": "cup", "rect": {}, "need": 0.5}}])",
                        wall, goal));
    };
    EXPECT_EQ(with("[3, 0, 0.2, 2]", "[4, 0, 2, 1]"), Messages());
    EXPECT_EQ(with("[3, 0, 0.2, 2]", "[4, 0, 0.9, 1]"), Messages{"small_goal goals[0]"});
    EXPECT_EQ(with("[3, 0, 2.5, 2]", "[4, 0, 2, 1]"), Messages{"small_goal goals[0]"});
    EXPECT_EQ(with("[3, 0, 0.2, 4]", "[4, 0, 2, 1]"), Messages{"cut_off_goal goals[0]"});
    EXPECT_EQ(with("[1.4, 0, 0.2, 4]", "[4, 0, 2, 1]"), Messages{"cut_off_goal goals[0]"});
    EXPECT_EQ(problems_of(pond + R"("goals": [{"id": "cup", "rect": [0, 0, 6, 1], "amount": 3}])"),
              Messages{"too_little_liquid goals"});
    EXPECT_EQ(
        problems_of(pond +
                    R"("grates": [{"rect": [3, 0, 0.2, 4]}], "bodies": [{"id": "b", "circle": [1, 1, 0.2]}],
        "goals": [{"id": "cup", "rect": [4, 0, 1, 1], "body": "b"}])"),
        Messages{"cut_off_goal goals[0]"});
}

TEST(Lint, WarnsOfBuriedElements) {
    EXPECT_EQ(
        problems_of(
            R"("size": [6, 4], "pools": [{"rect": [0, 0, 2, 1]}, {"liquid": "oil", "rect": [0, 0, 1, 1]}])"),
        Messages{"buried pools[1]"});
    EXPECT_EQ(
        problems_of(pond +
                    R"("walls": [{"rect": [0, 2, 3, 2]}], "bodies": [{"id": "a", "circle": [2.9, 3, 0.2]},
        {"id": "b", "circle": [3.19, 3, 0.2]}, {"id": "c", "circle": [1, 3, 0.2], "spin": 5}])"),
        (Messages{"buried pools[0]", "buried bodies[0]"}));
    EXPECT_EQ(
        problems_of(R"("size": [6, 4], "pools": [{"rect": [7, 0, 1, 1]}, {"rect": [-50, -50, 51, 51]}])"),
        Messages{"buried pools[0]"});
    EXPECT_EQ(problems_of(R"("size": [6, 4], "pools": [{"rect": [0, 0, 1, 1]}, {"rect": [4, 0, 1, 1]},
        {"rect": [1, 0, 1, 1]}, {"rect": [0.5, 0, 1, 1]}, {"rect": [1.5, 0, 1, 1]}])"),
              Messages{"buried pools[3]"});
}

TEST(Lint, WarnsOfUnusedElements) {
    EXPECT_EQ(
        problems_of(pond + R"("groups": [{"id": "spare"}], "taps": [{"at": [1, 1], "stock": 1, "when": "b"}],
        "signals": [{"id": "a", "timer": {}}, {"id": "b", "not": "a"}, {"id": "c", "not": "c"}])"),
        (Messages{"unused_group groups[0]", "unused_signal signals[2]"}));
}

TEST(Lint, WarnsOfFineDetailAndOfWeight) {
    EXPECT_EQ(
        problems_of(
            pond +
            R"("walls": [{"line": [[1, 1], [3, 1]], "width": 0.01}, {"circle": [4, 1, 0.005]}, {"circle": [5, 1, 0.02]}])"),
        (Messages{"fine_detail walls[0]", "fine_detail walls[1]"}));
    EXPECT_EQ(problems_of(R"("size": [100, 4])"), Messages()) << "the field follows the view";
    EXPECT_EQ(problems_of(R"("size": [100, 8], "pools": [{"rect": [0, 0, 100, 4.5]}])"),
              (Messages{"fine_detail size", "heavy pools"}));
    EXPECT_EQ(problems_of(R"("size": [6, 4], "pools": [{"rect": [0, 0, 6, 1.5]}])"), Messages{"heavy pools"});
    EXPECT_EQ(problems_of(R"("size": [6, 4], "pools": [{"rect": [0, 0, 6, 1.3]}])"), Messages());
}

TEST(Lint, WarnsOfAPoolThatReachesPastItsWall) {
    const auto with_pool = [](std::string_view rect) {
        return problems_of(fmt::format(R"("size": [6, 4], "pools": [{{"rect": {}}}],
            "walls": [{{"path": "M 1 3 Q 2 0 3 3 M 4 3 V 2 H 5 V 3", "width": 0.1}}, {{"circle": [5.5, 1, 0.1]}}])",
                                       rect));
    };
    for (const char* const past :
         {"[1.3, 1.5, 1.4, 0.7]", "[0.8, 1.2, 2.4, 2]", "[4, 1.85, 1, 1]", "[4, 2, 1.15, 0.9]"})
        EXPECT_EQ(with_pool(past), Messages{"pool_past_wall pools[0]"}) << past;
    for (const char* const fine : {"[3.96, 1.96, 1.08, 1]", "[5.1, 0.5, 0.8, 1]", "[0, 0, 6, 0.5]"})
        EXPECT_EQ(with_pool(fine), Messages{}) << fine;
}

TEST(FlowTraces, GiveAStateFromJustBeforeTheLiquidReachesAPlace) {
    const level::Level level = level_with(R"("size": [14, 2], "pools": [{"rect": [0, 0, 0.6, 0.5]}])");
    const std::optional<qa::FlowTrace> trace =
        qa::trace_flow(level, {{{0, {10, 0}}}, {}}, 360, [] { return false; });
    EXPECT_EQ(trace->state_before({7, 1.9f}, 1), nullptr);
    sim::Simulation simulation(level);
    simulation.restore(trace->state_before({11, 0.2f}, 1)->snapshot);
    EXPECT_GT(bounds_of_liquid(simulation).high.x, 3);
    EXPECT_LT(centre_of_liquid(simulation).x, 11);
}

TEST(FlowTraces, ShowWhereLiquidWasLostAndWhereItStayed) {
    const level::Level level =
        level_with(R"("size": [6, 2], "pools": [{"rect": [0, 0.5, 0.6, 0.5]}, {"rect": [5.4, 0, 0.6, 0.5]}],
        "walls": [{"rect": [5, 0, 0.2, 2]}], "drains": [{"rect": [0, 0, 1, 0.2]}])");
    const std::optional<qa::FlowTrace> trace = qa::trace_flow(level, {}, 60, [] { return false; });
    ASSERT_EQ(trace->losses.size(), 1U);
    EXPECT_NEAR(trace->losses[0].particles / trace->particles, 0.5, 0.03);
    EXPECT_LT(glm::distance(trace->losses[0].centre, Vec2(0.3f, 0.2f)), 0.1f);
    ASSERT_EQ(trace->stranded.size(), 1U);
    EXPECT_GT(trace->stranded[0].centre.x, 5.2f);
    EXPECT_FALSE(trace->streaks.empty());
    EXPECT_FALSE(qa::trace_flow(level, {}, 60, [] { return true; }));
}

}  // namespace
}  // namespace slosh
