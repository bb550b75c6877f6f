#include "slosh/app/attempt.h"

#include "scenes.h"
#include "slosh/app/archive.h"
#include "slosh/app/campaign.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

const Intent right{{1, 0}, {}};

TEST(Attempt, RunsAtOneSpeedAtAnyFrameRate) {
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

TEST(Attempt, AStallDoesNotMakeItRace) {
    FrameClock clock;
    EXPECT_EQ(clock.advance(5), FrameClock::most_ticks);
    EXPECT_EQ(clock.advance(1.0 / 59), 1);
}

TEST(Attempt, FramesBetweenTicksMoveEvenly) {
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

TEST(Attempt, RestartingIsLikeStarting) {
    Attempt attempt(scene("workshop"), {});
    const std::uint64_t start = attempt.simulation().hash();
    for (int frame = 0; frame < 30; ++frame) attempt.advance(1.0 / 60, right);
    attempt.restart();
    EXPECT_EQ(attempt.simulation().hash(), start);
    EXPECT_EQ(attempt.moment().tilt, Tilt(0));
    EXPECT_EQ(attempt.seconds_played(), 0);
}

TEST(Archive, KeepsTheLastTenAttemptsAndAllThatIsSavedOrNotItsOwn) {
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

TEST(Campaign, ListsEveryShippedLevelAndEachHasASolution) {
    const std::filesystem::path data = data_folder();
    int shipped = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data / "levels")) {
        if (entry.path().extension() != ".json" || is_replay(entry.path())) continue;
        ++shipped;
        EXPECT_FALSE(campaign_from(entry.path(), data).front().chapter.empty()) << entry.path();
        EXPECT_TRUE(read_replay(solution_of(entry.path())).expect) << entry.path();
    }
    EXPECT_EQ(std::ssize(read_campaign(data)), shipped);
    EXPECT_EQ(campaign_from(scene_file("tray"), data).size(), 1U);
}

}  // namespace
}  // namespace slosh
