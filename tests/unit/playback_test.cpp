#include "slosh/qa/playback.h"

#include "scenes.h"
#include "slosh/core/chance.h"
#include "slosh/game/steering.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

struct Game {
    std::vector<std::uint64_t> hashes;  ///< The state's hash at each tick.
    std::string text;
};

// Plays the level with alternating key presses and drags, as a restless player might.
Game played(const Level& level, double seconds) {
    Simulation simulation(level);
    Recording recording(simulation);
    Steering steering(level);
    Chance chance(4);
    Intent intent;
    Game game{{simulation.hash()}, {}};
    for (int tick = 0; tick < ticks_in(seconds); ++tick) {
        if (tick % 37 == 0) intent = {DVec2(chance.below(3), tick % 3) - 1.0, {}};
        if (tick % 111 == 74) intent.drag = DVec2(chance.between(-1, 1), 0.37);
        const Tilt tilt = steering.step(intent);
        simulation.tick(tilt);
        recording.add(tilt, simulation);
        game.hashes.push_back(simulation.hash());
    }
    game.text = replay_text(recording.take(simulation), "a.json", "a.replay.json");
    return game;
}

TEST(Recording, PlaysBackBitForBitFromASmallFile) {
    for (const Level& level :
         {scene("tray"),
          level_with(R"("size": [1, 1], "max_tilt": 180, "pools": [{"circle": [0.5, 0.5, 0.3]}])")}) {
        const Game game = played(level, 10.3);
        const Replay replay = parse_replay(game.text, "a", level);
        Simulation simulation(level);
        for (const std::uint64_t hash : game.hashes) {
            ASSERT_EQ(simulation.hash(), hash) << simulation.ticks();
            simulation.tick(replay.script.at(simulation.ticks()));
        }
        EXPECT_TRUE(judge(replay).holds());
        EXPECT_EQ(replay.checkpoints.value().marks.size(), 12U);
        EXPECT_LT(game.text.size(), 7000U);
    }
}

TEST(Playback, SeeksToTheSameBitsInAnyOrderAndWithLittleMemory) {
    const Game game = played(scene("tray"), 4);
    for (const std::size_t memory : {Playback::usual_memory, std::size_t{30'000}}) {
        Playback playback(parse_replay(game.text, "a", scene("tray")), {}, memory);
        for (const int tick : {100, 99, 0, 240, 1, 181, 180, 15}) {
            while (playback.approach(tick)) playback.scout();
            EXPECT_EQ(playback.simulation().hash(), game.hashes.at(tick)) << tick;
        }
        EXPECT_EQ(playback.length(), 240);
        EXPECT_TRUE(playback.verdict().holds());
    }
}

TEST(Playback, AGameTakenOverIsRecordedFromItsStart) {
    Playback playback(parse_replay(played(scene("tray"), 3).text, "a", scene("tray")), {});
    for (const int tick : {170, 70}) {
        while (playback.approach(tick)) {
        }
    }
    Simulation simulation(scene("tray"));
    simulation.restore(playback.simulation().snapshot());
    Recording recording = playback.recording();
    for (int tick = 0; tick < 80; ++tick) {
        simulation.tick(rocking(tick));
        recording.add(rocking(tick), simulation);
    }
    const Verdict verdict =
        judge(parse_replay(replay_text(recording.take(simulation), "a.json", "b"), "b", scene("tray")));
    EXPECT_TRUE(verdict.holds());
    EXPECT_EQ(verdict.checkpoints.marks.back().hash, simulation.hash());
}

}  // namespace
}  // namespace slosh
