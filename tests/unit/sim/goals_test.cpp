// These tests cover the goals' order and limits, drains, pipes, waypoints, and the ways to lose.

#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/saves/waypoint_store.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

using level::Outcome;

level::Level trough_with(std::string_view keys) {
    return level_with(
        fmt::format(R"("size": [3, 1.5], "spacing": 0.05, "pools": [{{"rect": [1, 0, 1, 0.3]}}], {})", keys));
}

constexpr std::string_view two_ends =
    R"("goals": [{"id": "right", "rect": [2, 0, 1, 1.5], "need": 0.8, "after": "left"},
    {"id": "left", "rect": [0, 0, 1, 1.5], "need": 0.8, "keep": true}], "signals": [{"id": "done", "goal": "left"}])";

TEST(Goals, OneThatKeepsLendsItsLiquidToTheNextInOrder) {
    sim::Simulation simulation(trough_with(two_ends));
    const Bytes start = simulation.snapshot();
    run_for(simulation, 3, {40, 0});
    EXPECT_EQ(simulation.rules().progress().goals_met(), 0) << "the right one must wait";
    EXPECT_FALSE(simulation.machines().circuit().states()[0].on);
    run_for(simulation, 3, {-40, 0});
    sim::Simulation copy(simulation.level());
    copy.restore(simulation.snapshot());
    run_for(copy, 3, {40, 0});
    EXPECT_TRUE(copy.machines().circuit().states()[0].on);
    EXPECT_EQ(copy.outcome(), Outcome::won);
    copy.restore(start);
    EXPECT_EQ(copy.rules().progress().goals_met(), 0);
}

TEST(Goals, OneThatIsTooFullIsNotMet) {
    for (const auto& [limit, outcome] : {std::pair(0.25, Outcome::playing), {0.35, Outcome::won}}) {
        sim::Simulation simulation(trough_with(fmt::format(
            R"("goals": [{{"id": "all", "rect": [0, 0, 3, 1.5], "amount": 0.2, "at_most": {}}}])", limit)));
        run_for(simulation, 1);
        EXPECT_EQ(simulation.outcome(), outcome);
    }
}

TEST(Goals, AStreamDoesNotWinOnItsWayPastALimit) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 2], "spacing": 0.05, "taps": [{"at": [0.5, 1.8], "stock": 0.8, "width": 0.1}],
        "goals": [{"id": "glass", "rect": [0, 0, 1, 2], "amount": 0.3, "at_most": 0.6}])"));
    run_for(simulation, 6);
    EXPECT_EQ(simulation.outcome(), Outcome::playing);
}

TEST(Goals, WhatOneKeepsMayBecomeAnotherLiquidForTheNext) {
    sim::Simulation simulation(trough_with(
        R"("heaters": [{"rect": [2.5, 0, 0.5, 0.5]}], "goals": [{"id": "a", "rect": [0, 0, 1, 1], "need": 0.8, "keep": true},
        {"id": "b", "rect": [0, 1, 3, 0.5], "liquid": "steam", "amount": 0.2, "after": "a"}])"));
    simulation.tick({});
    EXPECT_EQ(simulation.outcome(), Outcome::playing);
}

TEST(Goals, ThoseThatCouldNeverBeMetAreRefused) {
    for (
        const std::string_view goals :
        {R"({"id": "a", "rect": [0, 0, 1, 1], "need": 0.5, "at_most": 0.4})",
         R"({"id": "a", "rect": [0, 0, 1, 1], "need": 0.1, "after": "b"}, {"id": "b", "rect": [2, 0, 1, 1], "need": 0.1, "after": "a"})"})
        EXPECT_EQ(error_code_from([&] { trough_with(fmt::format(R"("goals": [{}])", goals)); }),
                  ErrorCode::contradiction);
}

TEST(Losing, ASignalLosesAndIsRememberedAfterItGoesOff) {
    sim::Simulation simulation(
        trough_with(R"("signals": [{"id": "bomb", "timer": {"wait": 1, "on": 0.1}, "lose": true}])"));
    EXPECT_NEAR(time_of_next(simulation, level::Event::Kind::lost, 2).value_or(0), 1, 0.04);
    run_for(simulation, 1);
    sim::Simulation copy(simulation.level());
    copy.restore(simulation.snapshot());
    EXPECT_EQ(copy.rules().progress().losing_signal, 0U);
}

TEST(Losing, ADryBoardIsLostUnlessSomethingCanStillOpenTheTap) {
    constexpr std::string_view plate = R"({"id": "p", "plate": {"rect": [2.5, 1, 0.5, 0.5], "mass": 0.1}})";
    const std::vector<std::tuple<std::string_view, std::string_view, Outcome>> cases{
        {R"("latch": "p")", "", Outcome::lost},
        {R"("and": ["p", "clock"])", "", Outcome::lost},
        {R"("delay": "p", "seconds": 1)", "", Outcome::lost},
        {R"("goal": "cup")", "", Outcome::lost},
        {R"("latch": "p")", R"({"id": "ball", "circle": [0.5, 0.2, 0.2]})", Outcome::playing},
        {R"("or": ["p", "clock"])", "", Outcome::playing},
        {R"("button": {"circle": [1, 1, 0.2]})", "", Outcome::playing}};
    for (const auto& [signal, body, outcome] : cases) {
        sim::Simulation simulation(
            trough_with(fmt::format(R"("drains": [{{"rect": [0, 0, 3, 0.1]}}], "bodies": [{}],
            "signals": [{}, {{"id": "clock", "timer": {{"wait": 99}}}}, {{"id": "open", {}}}], "taps": [{{"at": [2.7, 1.4], "stock": 2, "when": "open"}}],
            "goals": [{{"id": "cup", "rect": [2.5, 1, 0.5, 0.5], "amount": 0.1}}])",
                                    body, plate, signal)));
        simulation.tick({});
        EXPECT_EQ(simulation.outcome(), Outcome::playing) << signal;
        run_for(simulation, 2);
        EXPECT_EQ(simulation.outcome(), outcome) << signal;
    }
}

TEST(Drains, OneTakesOnlyItsLiquidAndOnlyWhileItIsOpen) {
    for (
        const std::string_view board :
        {R"("pools": [{"rect": [0, 0, 1, 0.3]}, {"liquid": "oil", "rect": [0, 0.3, 1, 0.2]}], "drains": [{"rect": [0, 0, 1, 1], "liquid": "oil", "when": "late"}])",
         R"("flood": {"cell": 0.1}, "pools": [{"liquid": "heavy", "rect": [0, 0, 1, 0.3]}, {"liquid": "light", "rect": [0, 0.8, 1, 0.2]}],
                                            "drains": [{"rect": [0, 0, 1, 1], "liquid": "light", "when": "late"}])"}) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [1, 1], "spacing": 0.05, "signals": [{{"id": "late", "timer": {{"wait": 10}}}}], {})",
            board)));
        run_for(simulation, 9.9);
        EXPECT_NEAR(simulation.count(), 200, 1);
        run_for(simulation, 0.2);
        EXPECT_NEAR(simulation.count(), 120, 1);
    }
}

TEST(Pipes, OneCarriesEveryDropUphillWithItsDye) {
    sim::Simulation simulation(level_with(
        R"("size": [3, 2], "spacing": 0.05, "walls": [{"rect": [1, 0, 2, 1]}, {"rect": [1, 1, 0.1, 1]}],
        "pools": [{"rect": [0, 0, 1, 0.3], "dye": "red"}], "pipes": [{"line": [[0.1, 0.1], [0.1, 1.8], [2.1, 1.8], [2.1, 1.5]], "width": 0.15, "speed": 2}],
        "goals": [{"id": "cup", "rect": [1.1, 1, 1.9, 1], "need": 1, "dye": "red"}])"));
    EXPECT_NEAR(time_of_next(simulation, level::Event::Kind::piped_out, 5).value_or(0), 2, 0.1);
    EXPECT_EQ(simulation.rules().progress().left, 120) << "what is in the pipe still counts";
    sim::Simulation copy(simulation.level());
    copy.restore(simulation.snapshot());
    run_for(copy, 6, {-20, 0});
    EXPECT_EQ(copy.outcome(), Outcome::won);
}

TEST(Pipes, OneTakesNothingThroughAWallAndStopsWhenItsOutletIsFull) {
    sim::Simulation hidden(trough_with(
        R"("walls": [{"line": [[0.95, 0], [0.95, 1.5]], "width": 0.02}], "pipes": [{"line": [[0.9, 0.1], [0.2, 1]], "width": 0.3}])"));
    EXPECT_FALSE(time_of_next(hidden, level::Event::Kind::piped_in, 2));

    sim::Simulation blocked(level_with(
        R"("size": [2, 1], "spacing": 0.05, "walls": [{"rect": [1.6, 0, 0.1, 1]}, {"rect": [1.6, 0.3, 0.4, 0.7]}],
        "pools": [{"rect": [0, 0, 1.6, 0.6]}], "pipes": [{"line": [[1.4, 0.1], [1.85, 0.15]], "width": 0.1}])"));
    run_for(blocked, 6);
    EXPECT_LT(blocked.count_in(geometry::Region({geometry::corners_of({{1.7f, 0}, {2, 1}})}), {}).all, 60)
        << "36 fit";
    EXPECT_LT(blocked.machines().state().pipes[0].parcels.size(), 25U);
    EXPECT_EQ(blocked.rules().progress().left, blocked.rules().progress().start);
}

class Waypoints : public testing::Test {
protected:
    static constexpr std::string_view keys = R"("waypoints": [{"rect": [2.5, 0, 0.5, 1]}])";

    Waypoints() {
        sim::Recording recording(simulation_);
        while (sim::count_of(simulation_.events(), level::Event::Kind::reached) == 0 &&
               simulation_.ticks() < 600) {
            simulation_.tick({{20, 0}});
            recording.add({{20, 0}}, simulation_);
        }
        store_.store(recording.to_run(simulation_), home_.path() / "level.json", simulation_.snapshot());
    }

    const ScratchFolder& home() const { return home_; }
    const sim::Simulation& simulation() const { return simulation_; }
    const saves::WaypointStore& store() const { return store_; }

private:
    ScratchFolder home_;
    sim::Simulation simulation_{trough_with(keys)};
    saves::WaypointStore store_{home_.path(), "chapter/level"};
};

TEST_F(Waypoints, ComeBackExactlyEvenIfTheSnapshotIsDamaged) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        const sim::SavedRun run = store().load(simulation().level(), {}).value();
        EXPECT_EQ(run.snapshot, simulation().snapshot());
        EXPECT_EQ(run.recording.ticks(), simulation().ticks());
        EXPECT_EQ(run.tilt, level::Tilt(20, 0));
        home().write("waypoints/chapter/level.state", "junk");
    }
    store().remove();
    EXPECT_FALSE(store().load(simulation().level(), {}));
}

TEST_F(Waypoints, SurviveAnEditOfTheLevelIfTheRunStillGetsThere) {
    EXPECT_GT(
        store().load(trough_with(fmt::format(R"({}, "gravity": 9)", keys)), {}).value().recording.ticks(),
        simulation().ticks());
    const level::Level walled =
        trough_with(fmt::format(R"({}, "walls": [{{"rect": [2.2, 0, 0.1, 1.5]}}])", keys));
    EXPECT_EQ(error_code_from([&] { store().load(walled, {}); }), ErrorCode::bad_snapshot);
    EXPECT_FALSE(store().load(walled, {})) << "the player is told only once";
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(home().path() / "waypoints/chapter"), {}), 1)
        << "the replay is not deleted";
}

}  // namespace
}  // namespace slosh
