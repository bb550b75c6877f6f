#include "slosh/app/session/play_session.h"

#include "scenes.h"
#include "slosh/app/campaign.h"
#include "slosh/app/session/replay_store.h"

#include <gtest/gtest.h>

#include <set>

namespace slosh {
namespace {

const sim::Intent right{{1, 0}, {}};

TEST(PlaySession, RunsAtOneSpeedAtAnyFrameRate) {
    std::vector<std::uint64_t> hashes;
    for (const int hertz : {30, 60, 144}) {
        app::PlaySession session(scene("tray"), {});
        session.advance(0.001, right);
        for (int frame = 0; frame < 2 * hertz; ++frame) session.advance(1.0 / hertz, right);
        EXPECT_EQ(session.simulation().ticks(), 120) << hertz;
        hashes.push_back(session.simulation().hash());
    }
    EXPECT_EQ(hashes, std::vector(3, hashes[0]));
}

TEST(PlaySession, DoesNotSpeedUpAfterAStall) {
    app::FrameClock clock;
    EXPECT_EQ(clock.advance(5), app::FrameClock::max_ticks);
    EXPECT_EQ(clock.advance(1.0 / 59), 1);
}

TEST(PlaySession, FramesBetweenTicksMoveEvenly) {
    app::PlaySession session(level_with(R"("size": [4, 9], "pools": [{"circle": [2.00625, 8.00625, 0.01]}],
        "bodies": [{"id": "ram", "rect": [0, 0, 1, 1], "slide": {"by": [3, 0], "seconds": 3}}])"),
                             {});
    for (int frame = 0; frame < 60; ++frame) session.advance(1.0 / 144, {});
    const auto drop_height = [&] {
        const physics::Particle& drop = session.render_state().particles.at(0);
        return drop.position.y - drop.velocity.y * session.render_state().lag;
    };
    for (int frame = 0; frame < 20; ++frame) {
        const float ram = session.render_state().bodies[0].position.x;
        const float height = drop_height();
        session.advance(1.0 / 144, {});
        EXPECT_NEAR(session.render_state().bodies[0].position.x - ram, 1.0 / 144, 1e-5);
        EXPECT_NEAR(drop_height() - height, session.render_state().particles[0].velocity.y / 144, 0.002);
    }
}

// Returns the first tick of the spill, or nothing if the level is not lost in ten seconds.
std::optional<int> hold_until_lost(app::PlaySession& session, const sim::Intent& intent) {
    const int left = session.simulation().rules().progress().left;
    std::optional<int> first_tick;
    for (int frame = 0; frame < 600 && session.simulation().outcome() == level::Outcome::playing; ++frame) {
        session.advance(1.0 / 60, intent);
        if (!first_tick && session.simulation().rules().progress().left < left)
            first_tick = session.simulation().ticks();
    }
    return session.simulation().outcome() == level::Outcome::lost ? first_tick : std::nullopt;
}

void tap_rewind(app::PlaySession& session) {
    do session.rewind(1.0 / 60);
    while (session.is_undoing_loss());
}

TEST(PlaySession, ATapOnRewindUndoesAWholeSpill) {
    app::PlaySession session(level::read_level(app::data_folder() / "levels/waterworks/run-up.json"), {});
    for (int frame = 0; frame < 240; ++frame) session.advance(1.0 / 60, {});
    const int left = session.simulation().rules().progress().left;
    const std::optional<int> spill = hold_until_lost(session, right);
    ASSERT_TRUE(spill);
    tap_rewind(session);
    EXPECT_LT(session.simulation().ticks(), *spill);
    EXPECT_GT(session.simulation().ticks(), 120) << "what came well before the spill is kept";
    EXPECT_FALSE(hold_until_lost(session, {}));
    EXPECT_EQ(session.simulation().rules().progress().left, left);
}

TEST(SpillLog, GoesBackToTheSpillThatMatteredAndFurtherIfThatIsNotEnough) {
    sim::GoalProgress progress;
    progress.start = 1000;
    progress.needed = 600;
    app::SpillLog log;
    log.add(300, 5);
    for (int tick = 900; tick < 939; ++tick) log.add(tick, 10);
    EXPECT_EQ(app::SpillLog(log).choose_tick_before_spill(2000, progress), 1880)
        << "a body was lost, not liquid";
    log.add(1500, 6);
    progress.left = 600;
    EXPECT_EQ(app::SpillLog(log).choose_tick_before_spill(1510, progress), 1380)
        << "a stray drop was not the cause";
    progress.left = 599;
    EXPECT_EQ(log.choose_tick_before_spill(1500, progress), 780);
    log.truncate(780);
    log.add(900, 400);
    EXPECT_EQ(log.choose_tick_before_spill(900, progress), 660);
}

TEST(PlaySession, RestartingIsLikeStarting) {
    app::PlaySession session(scene("workshop"), {});
    const std::uint64_t start = session.simulation().hash();
    for (int frame = 0; frame < 30; ++frame) session.advance(1.0 / 60, right);
    session.restart();
    EXPECT_EQ(session.simulation().hash(), start);
    EXPECT_EQ(session.render_state().tilt, level::Tilt(0));
    EXPECT_EQ(session.seconds_played(), 0);
}

TEST(ReplayStore, KeepsTheLastTenAttemptsAndAllThatIsSavedOrNotItsOwn) {
    const ScratchFolder home;
    const std::filesystem::path mine = home.write("attempts/mine.replay.json", "{}");
    app::ReplayStore store(home.path());
    app::PlaySession session(scene("tray"), {});
    std::vector<std::filesystem::path> saved;
    for (int count = 1; count <= 12; ++count) {
        store.start_attempt();
        for (int frame = 0; frame < 2; ++frame) {
            session.advance(1.0 / 60, right);
            store.write_attempt(session.recording().to_run(session.simulation()), scene_file("tray"));
        }
        saved.push_back(
            store.save_permanently(session.recording().to_run(session.simulation()), scene_file("tray")));
    }
    ASSERT_EQ(store.attempts().size(), 10U);
    EXPECT_EQ(level::read_replay(store.attempts().front()).checkpoints,
              level::read_replay(saved[2]).checkpoints);
    EXPECT_EQ(level::read_replay(store.attempts().back()).checkpoints.value().entries.back().hash,
              session.simulation().hash());
    const std::filesystem::path steered = store.latest();
    for (int count = 1; count <= 12; ++count) {
        session.restart();
        store.start_attempt();
        store.write_attempt(session.recording().to_run(session.simulation()), scene_file("tray"));
    }
    EXPECT_EQ(store.attempts().size(), 10U);
    EXPECT_EQ(store.latest(), steered);
    EXPECT_TRUE(std::filesystem::exists(saved.front()));
    EXPECT_TRUE(std::filesystem::exists(mine));
}

TEST(PlaySession, InputShowsInTheVeryNextFrameAtAnyFrameRate) {
    for (const int hertz : {30, 60, 144, 360}) {
        for (int idle = 0; idle < 7; ++idle) {
            app::PlaySession session(level_with(R"("size": [1, 1])"), {});
            for (int frame = 0; frame < idle; ++frame) session.advance(1.0 / hertz, {});
            session.advance(1.0 / hertz, right);
            EXPECT_GT(session.render_state().tilt.x, 0) << hertz << " " << idle;
        }
    }
}

level::Level ledge_over_a_drain() {
    return level_with(
        R"("size": [3, 1], "pools": [{"rect": [1, 0, 0.6, 0.4]}], "drains": [{"rect": [2.7, 0, 0.3, 1]}],
        "goals": [{"id": "cup", "rect": [0, 0, 0.7, 1], "need": 0.6}], "medals": {"saved": 0.8, "seconds": 0.1})");
}

void play_to_the_end(app::PlaySession& session, const sim::Intent& intent) {
    for (int frame = 0; frame < 600 && session.simulation().outcome() == level::Outcome::playing; ++frame)
        session.advance(1.0 / 60, intent);
}

TEST(PlaySession, ALossIsRewoundAndWonAndItsRecordingIsExact) {
    app::PlaySession session(ledge_over_a_drain(), {});
    play_to_the_end(session, right);
    for (int frame = 0; frame < 600; ++frame) session.advance(1.0 / 60, right);
    ASSERT_EQ(session.simulation().outcome(), level::Outcome::lost);
    EXPECT_LT(session.simulation().ticks(), session.recording().ticks() + 60) << "it comes to a halt";

    while (session.simulation().ticks() > 10) {
        const float before = session.render_state().seconds();
        session.rewind(1.0 / 144);
        ASSERT_LT(std::abs(session.render_state().seconds() - before), 3.01 / 144 + 1.0 / 60);
    }
    play_to_the_end(session, {{-1, 0}});
    ASSERT_TRUE(session.score());
    EXPECT_EQ(sim::medals_earned(session.simulation().level(), *session.score()), sim::Medals("001"));

    const level::RecordedRun run = session.recording().to_run(session.simulation());
    EXPECT_GT(run.track.tilt_at(5).x, 0) << "what was not rewound is kept";
    sim::Simulation again(ledge_over_a_drain());
    for (const level::Checkpoints::Entry& mark : run.checkpoints.entries) {
        sim::play_until(again, run.track, mark.tick);
        EXPECT_EQ(again.hash(), mark.hash) << mark.tick;
    }
    EXPECT_EQ(again.outcome(), level::Outcome::won);
}

TEST(PlaySession, SlowMotionAndAGhostChangeNoBit) {
    app::PlaySession plain(scene("tray"), {});
    app::PlaySession slow(scene("tray"), {});
    slow.set_ghost(level::InputTrack{{{0, {-20, 0}}}});
    plain.advance(0.001, right);
    slow.advance(0.002, right, 0.5);
    for (int frame = 0; frame < 60; ++frame) plain.advance(1.0 / 60, right);
    for (int frame = 0; frame < 120; ++frame) slow.advance(1.0 / 60, right, 0.5);
    EXPECT_EQ(slow.simulation().hash(), plain.simulation().hash());
    EXPECT_EQ(slow.render_state().ghost_opacity, 1);
    EXPECT_LT(slow.render_state().ghost.at(0).position.x, slow.render_state().particles.at(0).position.x);
}

TEST(PlaySession, ASplashThrowsUpSprayAndAWinConfetti) {
    app::PlaySession session(ledge_over_a_drain(), {});
    const auto count = [&](render::Effects::FxParticle::Kind kind) {
        const std::span<const render::Effects::FxParticle> fx_particles =
            session.render_state().effects->particles();
        return std::count_if(
            fx_particles.begin(), fx_particles.end(),
            [&](const render::Effects::FxParticle& fx_particle) { return fx_particle.kind == kind; });
    };
    EXPECT_TRUE(session.render_state().effects->particles().empty());
    play_to_the_end(session, {{-1, 0}});
    EXPECT_GT(count(render::Effects::FxParticle::Kind::foam), 5);
    EXPECT_GT(count(render::Effects::FxParticle::Kind::confetti), 100);
}

TEST(Campaign, ListsEveryShippedLevelOnceAndEachHasASolution) {
    const std::vector<app::LevelEntry> campaign = app::read_campaign(app::data_folder());
    std::set<std::string> keys;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(app::data_folder() / "levels")) {
        if (entry.path().extension() != ".json" || level::is_replay(entry.path())) continue;
        if (entry.path().stem() == "combination") continue;  // The head of order.txt says why.
        EXPECT_TRUE(keys.insert(app::find_level_entry(campaign, entry.path()).key).second) << entry.path();
        EXPECT_TRUE(level::read_replay(level::solution_file_of(entry.path())).expect) << entry.path();
    }
    EXPECT_EQ(campaign.size(), keys.size());
    EXPECT_FALSE(keys.contains(""));
    EXPECT_EQ(app::find_level_entry(campaign, scene_file("tray")).key, "");
}

}  // namespace
}  // namespace slosh
