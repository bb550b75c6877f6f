#include "slosh/sim/play.h"

#include "scenes.h"
#include "slosh/sim/rewind/ghost.h"
#include "slosh/sim/rewind/recording.h"
#include "slosh/sim/rewind/rewind_buffer.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

level::Level shallow_tank() {
    return level_with(R"("size": [2, 1], "pools": [{"rect": [0, 0, 0.5, 0.2]}])");
}

// Rocks the board for 150 ticks. It pours in every third tick, and erases in every seventh.
level::InputTrack track_with_commands() {
    level::InputTrack track = rocking_track(0, 150);
    for (int tick = 0; tick < 150; ++tick) {
        if (tick % 3 == 0)
            track.commands.push_back({tick, level::PourLiquid{physics::materials::water, {1, 0.8f}}});
        if (tick % 7 == 0) track.commands.push_back({tick, level::EraseLiquid{{{{0.8f, 0}}, 0.2f}}});
    }
    return track;
}

TEST(InputTrack, GivesEachCommandAtItsTickAndInOrder) {
    const level::InputTrack track{
        {{0, {4, 0}}}, {{5, level::EraseLiquid{}}, {5, level::PourLiquid{}}, {6, level::AddWall{}}}};
    EXPECT_TRUE(track.at(4).commands.empty());
    const level::TickInput input = track.at(5);
    EXPECT_EQ(input.tilt, level::Tilt(4, 0));
    ASSERT_EQ(input.commands.size(), 2U);
    EXPECT_TRUE(std::holds_alternative<level::EraseLiquid>(input.commands[0]));
    EXPECT_TRUE(std::holds_alternative<level::PourLiquid>(input.commands[1]));
    EXPECT_TRUE(track.at(7).commands.empty());
    EXPECT_EQ(track.last_tick(), 7);
}

TEST(PlayUntil, StopsWhenTheLevelEndsUnlessItIsToldToPlayOn) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 1], "pools": [{"rect": [0, 0, 0.2, 0.2]}],
        "goals": [{"id": "all", "rect": [0, 0, 1, 1], "need": 0.5}])"));
    EXPECT_TRUE(sim::play_until(simulation, {}, 200));
    EXPECT_EQ(simulation.outcome(), level::Outcome::won);
    EXPECT_LT(simulation.ticks(), 200);
    EXPECT_TRUE(sim::play_until(simulation, {}, 200, {}, sim::AfterEnd::play_on));
    EXPECT_EQ(simulation.ticks(), 200);
}

TEST(PlayUntil, TheObserverSeesEachTickAndCanStopThePlay) {
    sim::Simulation simulation(shallow_tank());
    std::vector<double> tilts;
    EXPECT_FALSE(
        sim::play_until(simulation, {{{0, {0, 0}}, {8, {8, 0}}}}, 60, [&](const level::TickInput& input) {
            tilts.push_back(input.tilt.x);
            return simulation.ticks() < 3;
        }));
    EXPECT_EQ(tilts, (std::vector<double>{0, 1, 2}));
    EXPECT_EQ(simulation.ticks(), 3);
}

TEST(Commands, ARecordingOfThemReplaysToTheSameHashEvenAfterItIsCut) {
    sim::Simulation simulation(shallow_tank());
    sim::Recording recording(simulation);
    const auto record = [&](const level::TickInput& input) {
        recording.add(input, simulation);
        return true;
    };
    sim::play_until(simulation, track_with_commands(), 60, record);
    const Bytes at_cut = simulation.snapshot();
    sim::play_until(simulation, track_with_commands(), 90, record);
    simulation.restore(at_cut);
    recording.truncate(60);
    sim::play_until(simulation, rocking_track(60, 100), 100, record);
    const level::RecordedRun run = recording.to_run(simulation);

    sim::Ghost ghost(shallow_tank(), run.track);
    ghost.advance_towards(100, 100);
    EXPECT_EQ(ghost.simulation().hash(), simulation.hash());

    sim::Simulation tilt_only(shallow_tank());
    sim::play_until(tilt_only, {run.track.keys}, 100);
    EXPECT_NE(tilt_only.count(), simulation.count());
    EXPECT_EQ(error_code_from([&] { level::replay_text(run, "a.json", "a.replay.json"); }),
              ErrorCode::unwritable)
        << "a file without the commands would not replay";
}

TEST(Commands, AreRewoundExactly) {
    sim::Simulation simulation(shallow_tank());
    sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0));
    std::vector<std::uint64_t> hashes{simulation.hash()};
    int erased = 0;
    sim::play_until(simulation, track_with_commands(), 150, [&](const level::TickInput& input) {
        rewind_buffer.add(simulation, input);
        hashes.push_back(simulation.hash());
        erased += sim::count_of(simulation.events(), level::Event::Kind::drained);
        return true;
    });
    EXPECT_GT(erased, 0);
    ASSERT_EQ(rewind_buffer.ticks(), 150);
    while (rewind_buffer.step_back(simulation))
        ASSERT_EQ(simulation.hash(), hashes[simulation.ticks()]) << simulation.ticks();
    EXPECT_EQ(simulation.ticks(), 0);
}

TEST(Commands, ThatASimulationCannotCarryOutChangeNothing) {
    sim::Simulation simulation(shallow_tank());
    sim::Simulation untouched(shallow_tank());
    simulation.tick(
        {.commands = {level::PourLiquid{physics::materials::water, {9, 9}},
                      level::PourLiquid{liquid_id("lava"), {1, 0.8f}},
                      level::EraseLiquid{{{{0.1f, 0.1f}}, 0}}, level::AddWall{{{0, 0}, {1, 1}}}}});
    untouched.tick({});
    EXPECT_EQ(simulation.hash(), untouched.hash());
}

}  // namespace
}  // namespace slosh
