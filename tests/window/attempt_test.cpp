#include "slosh/app/attempt.h"

#include "scenes.h"
#include "slosh/app/archive.h"
#include "slosh/app/campaign.h"

#include <gtest/gtest.h>

#include <set>

namespace slosh {
namespace {

const Intent right{{1, 0}, {}};

TEST(PlaySession, RunsAtOneSpeedAtAnyFrameRate) {
    std::vector<std::uint64_t> hashes;
    for (const int hertz : {30, 60, 144}) {
        Attempt attempt(scene("tray"), {});
        attempt.advance(0.001, right);
        for (int frame = 0; frame < 2 * hertz; ++frame) attempt.advance(1.0 / hertz, right);
        EXPECT_EQ(attempt.simulation().ticks(), 120) << hertz;
        hashes.push_back(attempt.simulation().hash());
    }
    EXPECT_EQ(hashes, std::vector(3, hashes[0]));
}

TEST(PlaySession, DoesNotSpeedUpAfterAStall) {
    FrameClock clock;
    EXPECT_EQ(clock.advance(5), FrameClock::most_ticks);
    EXPECT_EQ(clock.advance(1.0 / 59), 1);
}

TEST(PlaySession, FramesBetweenTicksMoveEvenly) {
    Attempt attempt(level_with(R"("size": [4, 9], "pools": [{"circle": [2.00625, 8.00625, 0.01]}],
        "bodies": [{"id": "ram", "rect": [0, 0, 1, 1], "slide": {"by": [3, 0], "seconds": 3}}])"),
                    {});
    for (int frame = 0; frame < 60; ++frame) attempt.advance(1.0 / 144, {});
    const auto drop_height = [&] {
        const Particle& drop = attempt.moment().particles.at(0);
        return drop.position.y - drop.velocity.y * attempt.moment().lag;
    };
    for (int frame = 0; frame < 20; ++frame) {
        const float ram = attempt.moment().bodies[0].position.x;
        const float height = drop_height();
        attempt.advance(1.0 / 144, {});
        EXPECT_NEAR(attempt.moment().bodies[0].position.x - ram, 1.0 / 144, 1e-5);
        EXPECT_NEAR(drop_height() - height, attempt.moment().particles[0].velocity.y / 144, 0.002);
    }
}

TEST(PlaySession, RestartingIsLikeStarting) {
    Attempt attempt(scene("workshop"), {});
    const std::uint64_t start = attempt.simulation().hash();
    for (int frame = 0; frame < 30; ++frame) attempt.advance(1.0 / 60, right);
    attempt.restart();
    EXPECT_EQ(attempt.simulation().hash(), start);
    EXPECT_EQ(attempt.moment().tilt, Tilt(0));
    EXPECT_EQ(attempt.seconds_played(), 0);
}

TEST(ReplayStore, KeepsTheLastTenAttemptsAndAllThatIsSavedOrNotItsOwn) {
    const ScratchFolder home;
    const std::filesystem::path mine = home.write("attempts/mine.replay.json", "{}");
    Archive archive(home.path());
    Attempt attempt(scene("tray"), {});
    std::vector<std::filesystem::path> saved;
    for (int count = 1; count <= 12; ++count) {
        archive.start_attempt();
        for (int frame = 0; frame < 2; ++frame) {
            attempt.advance(1.0 / 60, right);
            archive.keep(attempt.recording().take(attempt.simulation()), scene_file("tray"));
        }
        saved.push_back(archive.save(attempt.recording().take(attempt.simulation()), scene_file("tray")));
    }
    ASSERT_EQ(archive.attempts().size(), 10U);
    EXPECT_EQ(read_replay(archive.attempts().front()).checkpoints, read_replay(saved[2]).checkpoints);
    EXPECT_EQ(read_replay(archive.attempts().back()).checkpoints.value().marks.back().hash,
              attempt.simulation().hash());
    const std::filesystem::path steered = archive.latest();
    for (int count = 1; count <= 12; ++count) {
        attempt.restart();
        archive.start_attempt();
        archive.keep(attempt.recording().take(attempt.simulation()), scene_file("tray"));
    }
    EXPECT_EQ(archive.attempts().size(), 10U);
    EXPECT_EQ(archive.latest(), steered);
    EXPECT_TRUE(std::filesystem::exists(saved.front()));
    EXPECT_TRUE(std::filesystem::exists(mine));
}

TEST(PlaySession, InputShowsInTheVeryNextFrameAtAnyFrameRate) {
    for (const int hertz : {30, 60, 144, 360}) {
        for (int idle = 0; idle < 7; ++idle) {
            Attempt attempt(level_with(R"("size": [1, 1])"), {});
            for (int frame = 0; frame < idle; ++frame) attempt.advance(1.0 / hertz, {});
            attempt.advance(1.0 / hertz, right);
            EXPECT_GT(attempt.moment().tilt.x, 0) << hertz << " " << idle;
        }
    }
}

Level ledge_over_a_drain() {
    return level_with(
        R"("size": [3, 1], "pools": [{"rect": [1, 0, 0.6, 0.4]}], "drains": [{"rect": [2.7, 0, 0.3, 1]}],
        "goals": [{"id": "cup", "rect": [0, 0, 0.7, 1], "need": 0.6}], "medals": {"saved": 0.8, "seconds": 0.1})");
}

void play_to_the_end(Attempt& attempt, const Intent& intent) {
    for (int frame = 0; frame < 600 && attempt.simulation().outcome() == Outcome::playing; ++frame)
        attempt.advance(1.0 / 60, intent);
}

TEST(PlaySession, ALossIsRewoundAndWonAndItsRecordingIsExact) {
    Attempt attempt(ledge_over_a_drain(), {});
    play_to_the_end(attempt, right);
    for (int frame = 0; frame < 600; ++frame) attempt.advance(1.0 / 60, right);
    ASSERT_EQ(attempt.simulation().outcome(), Outcome::lost);
    EXPECT_LT(attempt.simulation().ticks(), attempt.recording().ticks() + 60) << "it comes to a halt";

    while (attempt.simulation().ticks() > 10) {
        const float before = attempt.moment().seconds();
        attempt.rewind(1.0 / 144);
        ASSERT_LT(std::abs(attempt.moment().seconds() - before), 3.01 / 144 + 1.0 / 60);
    }
    play_to_the_end(attempt, {{-1, 0}});
    ASSERT_TRUE(attempt.score());
    EXPECT_EQ(medals_earned(attempt.simulation().level(), *attempt.score()), Medals("001"));

    const Take take = attempt.recording().take(attempt.simulation());
    EXPECT_GT(take.script.at(5).x, 0) << "what was not rewound is kept";
    Simulation again(ledge_over_a_drain());
    for (const Checkpoints::Mark& mark : take.checkpoints.marks) {
        play_until(again, take.script, mark.tick);
        EXPECT_EQ(again.hash(), mark.hash) << mark.tick;
    }
    EXPECT_EQ(again.outcome(), Outcome::won);
}

TEST(PlaySession, SlowMotionAndAGhostChangeNoBit) {
    Attempt plain(scene("tray"), {});
    Attempt slow(scene("tray"), {});
    slow.race(Script{{{0, {-20, 0}}}});
    plain.advance(0.001, right);
    slow.advance(0.002, right, 0.5);
    for (int frame = 0; frame < 60; ++frame) plain.advance(1.0 / 60, right);
    for (int frame = 0; frame < 120; ++frame) slow.advance(1.0 / 60, right, 0.5);
    EXPECT_EQ(slow.simulation().hash(), plain.simulation().hash());
    EXPECT_EQ(slow.moment().ghost_opacity, 1);
    EXPECT_LT(slow.moment().ghost.at(0).position.x, slow.moment().particles.at(0).position.x);
}

TEST(PlaySession, ASplashThrowsUpSprayAndAWinConfetti) {
    Attempt attempt(ledge_over_a_drain(), {});
    const auto count = [&](Effects::Mote::Kind kind) {
        const std::span<const Effects::Mote> motes = attempt.moment().effects->motes();
        return std::count_if(motes.begin(), motes.end(),
                             [&](const Effects::Mote& mote) { return mote.kind == kind; });
    };
    EXPECT_TRUE(attempt.moment().effects->motes().empty());
    play_to_the_end(attempt, {{-1, 0}});
    EXPECT_GT(count(Effects::Mote::Kind::froth), 5);
    EXPECT_GT(count(Effects::Mote::Kind::confetti), 100);
}

TEST(Campaign, ListsEveryShippedLevelOnceAndEachHasASolution) {
    const std::vector<Stop> campaign = read_campaign(data_folder());
    std::set<std::string> keys;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data_folder() / "levels")) {
        if (entry.path().extension() != ".json" || is_replay(entry.path())) continue;
        EXPECT_TRUE(keys.insert(stop_among(campaign, entry.path()).key).second) << entry.path();
        EXPECT_TRUE(read_replay(solution_of(entry.path())).expect) << entry.path();
    }
    EXPECT_EQ(campaign.size(), keys.size());
    EXPECT_FALSE(keys.contains(""));
    EXPECT_EQ(stop_among(campaign, scene_file("tray")).key, "");
}

TEST(Campaign, TheUsersOwnLevelsAreFoundInAndBelowTheirFolder) {
    const ScratchFolder folder;
    for (const char* name : {"b.json", "b.replay.json", "pack/b.json", "notes.txt", ".hidden.json"})
        folder.write(name, "{}");
    const std::vector<Stop> stops = own_levels_in(folder.path());
    ASSERT_EQ(stops.size(), 2U);
    EXPECT_EQ(stops[0].key, "own/b");
    EXPECT_EQ(stops[1].key, "own/pack/b");
    EXPECT_TRUE(own_levels_in(folder.path() / "none").empty());
}

}  // namespace
}  // namespace slosh
