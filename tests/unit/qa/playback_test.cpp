#include "slosh/qa/replay_test/playback.h"

#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/sim/input/steering.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

struct PlayedRun {
    std::vector<std::uint64_t> hashes;  ///< The state's hash at each tick.
    std::string text;
};

// Plays the level with alternating key presses and drags, as a restless player might.
PlayedRun played(const level::Level& level, double seconds) {
    sim::Simulation simulation(level);
    sim::Recording recording(simulation);
    sim::Steering steering(level);
    Rng rng(4);
    sim::Intent intent;
    PlayedRun played_run{{simulation.hash()}, {}};
    for (int tick = 0; tick < level::ticks_in(seconds); ++tick) {
        if (tick % 37 == 0) intent = {DVec2(rng.index_below(3), tick % 3) - 1.0, {}};
        if (tick % 111 == 74) intent.drag = DVec2(rng.uniform(-1, 1), 0.37);
        const level::Tilt tilt = steering.step(intent);
        simulation.tick({tilt});
        recording.add({tilt}, simulation);
        played_run.hashes.push_back(simulation.hash());
    }
    played_run.text = level::replay_text(recording.to_run(simulation), "a.json", "a.replay.json");
    return played_run;
}

TEST(Recording, PlaysBackBitForBitFromASmallFile) {
    for (const level::Level& level :
         {scene("tray"),
          level_with(R"("size": [1, 1], "max_tilt": 180, "pools": [{"circle": [0.5, 0.5, 0.3]}])")}) {
        const PlayedRun played_run = played(level, 10.3);
        const level::Replay replay = level::parse_replay(played_run.text, "a", level);
        sim::Simulation simulation(level);
        for (const std::uint64_t hash : played_run.hashes) {
            ASSERT_EQ(simulation.hash(), hash) << simulation.ticks();
            simulation.tick(replay.track.at(simulation.ticks()));
        }
        EXPECT_TRUE(qa::test_replay(replay).passed());
        EXPECT_EQ(replay.checkpoints.value().entries.size(), 12U);
        EXPECT_LT(played_run.text.size(), 7000U);
    }
}

TEST(Playback, SeeksToTheSameBitsInAnyOrderAndWithLittleMemory) {
    const PlayedRun played_run = played(scene("tray"), 4);
    for (const std::size_t memory : {qa::Playback::default_memory, std::size_t{30'000}}) {
        qa::Playback playback(level::parse_replay(played_run.text, "a", scene("tray")), {}, memory);
        for (const int tick : {100, 99, 0, 240, 1, 181, 180, 15}) {
            while (playback.step_towards(tick)) playback.simulate_ahead();
            EXPECT_EQ(playback.simulation().hash(), played_run.hashes.at(tick)) << tick;
        }
        EXPECT_EQ(playback.length(), 240);
        EXPECT_TRUE(playback.result().passed());
    }
}

TEST(Playback, AGameTakenOverIsRecordedFromItsStart) {
    qa::Playback playback(level::parse_replay(played(scene("tray"), 3).text, "a", scene("tray")), {});
    for (const int tick : {170, 70}) {
        while (playback.step_towards(tick)) {
        }
    }
    sim::Simulation simulation(scene("tray"));
    simulation.restore(playback.simulation().snapshot());
    sim::Recording recording = playback.recording();
    for (int tick = 0; tick < 80; ++tick) {
        simulation.tick({rocking(tick)});
        recording.add({rocking(tick)}, simulation);
    }
    const qa::TestResult result = qa::test_replay(level::parse_replay(
        level::replay_text(recording.to_run(simulation), "a.json", "b"), "b", scene("tray")));
    EXPECT_TRUE(result.passed());
    EXPECT_EQ(result.checkpoints.entries.back().hash, simulation.hash());
}

TEST(Playback, KnowsTheLengthOfARecordedWinFromTheStart) {
    const level::Level level = level_with(
        R"("size": [1, 1], "pools": [{"rect": [0, 0, 0.2, 0.2]}], "goals": [{"id": "all", "rect": [0, 0, 1, 1], "need": 0.5}])");
    sim::Simulation simulation(level);
    sim::Recording recording(simulation);
    while (simulation.outcome() == level::Outcome::playing) {
        simulation.tick({});
        recording.add({}, simulation);
    }
    level::Replay replay =
        level::parse_replay(level::replay_text(recording.to_run(simulation), "a.json", "b"), "b", level);
    EXPECT_EQ(qa::Playback(replay, {}).length(), simulation.ticks());

    replay.level.goals.clear();
    qa::Playback unending(replay, {});
    while (unending.simulate_ahead()) {
    }
    EXPECT_EQ(unending.length(), replay.expect->within_ticks);
}

TEST(Playback, ShowsAllOfAReplayUnlessTheLevelEndsFirst) {
    const auto seconds_shown = [](std::string_view keys, std::string_view goals = "") {
        const level::Level level = level_with(
            fmt::format(R"("size": [1, 1], "pools": [{{"rect": [0, 0, 0.2, 0.2]}}], "goals": [{}])", goals));
        qa::Playback playback(
            level::parse_replay(fmt::format(R"({{"format": 1, "level": "a.json", {}}})", keys), "a", level),
            {});
        while (playback.simulate_ahead()) {
        }
        EXPECT_EQ(playback.length() == level::playback_length_of(playback.replay()), goals.empty()) << keys;
        return level::seconds_in(playback.length());
    };
    EXPECT_EQ(seconds_shown(R"("tilt": [[1, 5]])"), 11);
    EXPECT_EQ(seconds_shown(R"("tilt": [[1, 5]], "expect": {"outcome": "playing", "within": 2})"), 2);
    EXPECT_EQ(seconds_shown(R"("tilt": [[3, 5]], "expect": {"outcome": "playing", "within": 2})"), 3);
    EXPECT_LT(seconds_shown(R"("tilt": [[9, 5]])", R"({"id": "all", "rect": [0, 0, 1, 1], "need": 0.5})"), 3);
}

}  // namespace
}  // namespace slosh
