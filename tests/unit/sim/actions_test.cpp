#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/sim/play.h"
#include "slosh/sim/rewind/recording.h"
#include "slosh/sim/sandbox.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

constexpr std::string_view cave =
    R"("size": [2, 2.6], "spacing": 0.05, "sand": [{"rect": [-1, 1, 4, 0.9]}], "pools": [{"rect": [0, 1.9, 2, 0.3]}])";
constexpr std::string_view console = R"("size": [4, 3], "sand": [{"rect": [0, 0, 2, 1]}],
    "signals": [{"id": "knob", "button": {"circle": [3, 2, 0.2]}}, {"id": "a \"switch\"", "button": {"circle": [3, 1, 0.2]}, "toggle": true},
                {"id": "clock", "timer": {"wait": 1}}],
    "bodies": [{"id": "bob", "circle": [1, 2, 0.1]}], "ropes": [{"from": [1, 3], "to": "bob", "cuttable": true}])";

level::Replay replay_with(std::string_view level_keys, std::string_view actions) {
    return level::parse_replay(
        fmt::format("{{\"format\": 1, \"level\": \"a.json\",\n\"actions\": [\n{}]}}", actions),
        "a.replay.json", level_with(level_keys));
}

int count_below(const sim::Simulation& simulation, float y) {
    return simulation.count_in(geometry::Region({geometry::corners_of({Vec2(0), {99, y}})}), {}).all;
}

void dig(sim::Simulation& simulation, std::vector<Vec2> line) {
    simulation.tick({level::Tilt(0), {level::Dig{std::move(line)}}});
}

TEST(Sand, SleepingLiquidFallsInTheTickInWhichItIsUndermined) {
    sim::Simulation simulation(level_with(cave));
    for (int second = 0; second < 20 && (second == 0 || simulation.liquid().stats().active > 0); ++second)
        run_for(simulation, 1);
    ASSERT_EQ(simulation.liquid().stats().active, 0);
    dig(simulation, {{1, 2}, {1, 0.9f}});
    EXPECT_EQ(sim::count_of(simulation.events(), level::Event::Kind::dug), 144) << "0.4 by 0.9 m";
    EXPECT_GT(rms_speed(simulation), 0.02f);
    run_for(simulation, 8);
    EXPECT_GT(count_below(simulation, 1), 0.85 * simulation.count());
}

TEST(Sand, ASliverLeaksNothing) {
    for (const float left : {0.06f, 0.01f, 0.002f}) {
        sim::Simulation simulation(level_with(cave));
        dig(simulation, {{1, 2}, {1, 1.2f + left}, {1.6f, 1.2f + left}});
        rock_for(simulation, 5);
        EXPECT_EQ(count_below(simulation, 1), 0) << left;
        EXPECT_GT(count_below(simulation, 1.5f), 50) << left;
    }
}

TEST(Sand, AScribbleBuriesNoLiquidAndEveryRestoreGivesTheSameBits) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const level::Level level = level_with(fmt::format(
            R"({}, "air": {}, "dig_radius": 0.09, "bodies": [{{"id": "gem", "circle": [1, 1.5, 0.1], "density": 2}}])",
            cave, seed % 2 == 0));
        Rng rng(seed);
        level::InputTrack track = rocking_track(0, 240);
        Vec2 at(1, 2);
        for (int tick = 0; tick < 240; ++tick) {
            const Vec2 to = glm::clamp(at + Vec2{rng.uniform(-0.1f, 0.1f), rng.uniform(-0.1f, 0.09f)},
                                       {0, 1.12f}, {2, 2});
            track.commands.emplace_back().tick = tick;
            track.commands.back().command = level::Dig{{std::exchange(at, to), to}};
        }
        sim::Simulation simulation(level);
        play_for(simulation, track, 2);
        const Bytes halfway = simulation.snapshot();
        play_for(simulation, track, 2);
        const std::uint64_t hash = simulation.hash();
        EXPECT_EQ(count_below(simulation, 1), 0);
        EXPECT_FALSE(simulation.sand()->contains(body_position(simulation)));
        for (const physics::Particle& particle : simulation.particles())
            ASSERT_FALSE(simulation.sand()->contains(particle.position));

        sim::Simulation fresh(level);
        for (sim::Simulation* const each : {&simulation, &fresh}) {
            each->restore(halfway);
            play_for(*each, track, 2);
            EXPECT_EQ(each->hash(), hash) << seed;
        }
    }
}

TEST(Sand, ACrateSlidesOverItAsOverAWall) {
    std::vector<float> places;
    for (const std::string_view floor : {"sand", "walls"}) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [8, 2], "{}": [{{"rect": [-1, -1, 10, 2]}}], "bodies": [{{"id": "crate", "rect": [0.2, 1.002, 0.5, 0.2]}}])",
            floor)));
        run_for(simulation, 2, {30, 0});
        places.push_back(body_position(simulation).x);
    }
    EXPECT_GT(places[0], 4);
    EXPECT_NEAR(places[0], places[1], 0.02);
}

TEST(Sand, ABuriedBallStaysUntilItIsDugOut) {
    sim::Simulation simulation(level_with(
        R"("size": [2, 3], "sand": [{"rect": [-1, 1, 4, 1.5]}], "bodies": [{"id": "gem", "circle": [1, 2, 0.15]}])"));
    rock_for(simulation, 2);
    EXPECT_LT(glm::distance(body_position(simulation), {1, 2}), 0.01f);
    dig(simulation, {{1, 2}, {1, 0.9f}});
    run_for(simulation, 2);
    EXPECT_LT(body_position(simulation).y, 0.2f);
}

TEST(Sand, ACaveThatIsDugHoldsAirAndNoVacuum) {
    sim::Simulation simulation(level_with(fmt::format(R"({}, "air": true)", cave)));
    run_for(simulation, 1);
    const double gas = total_gas(simulation);
    dig(simulation, {{0.5f, 1.45f}, {1.5f, 1.45f}});
    EXPECT_NEAR(total_gas(simulation) - gas, 0.4 + pi * 0.04, 0.06);
}

TEST(Sand, AWideCaveIsOpenToAirHoweverItCameAbout) {
    const level::Level level = level_with(
        R"("size": [4, 4.5], "spacing": 0.05, "air": true, "dig_radius": 1.7, "sand": [{"rect": [-1, -1, 6, 5]}],
        "pools": [{"rect": [0, 4, 4, 0.2]}])");
    sim::Simulation simulation(level);
    const Bytes start = simulation.snapshot();
    run_for(simulation, 0.2);
    const std::uint64_t undug_hash = simulation.hash();
    const double gas = total_gas(simulation);
    dig(simulation, {{2, 2}});
    EXPECT_NEAR(total_gas(simulation) - gas, pi * square(1.7), 0.2);

    sim::Simulation fresh(level);
    fresh.restore(simulation.snapshot());
    run_for(simulation, 0.2);
    run_for(fresh, 0.2);
    EXPECT_EQ(fresh.hash(), simulation.hash());
    simulation.restore(start);
    run_for(simulation, 0.2);
    EXPECT_EQ(simulation.hash(), undug_hash);
}

TEST(Actions, AButtonIsOnWhileHeldAndAToggleUntilTheNextPress) {
    const level::Replay replay = replay_with(
        console, R"({"at": 1, "press": "a \"switch\""}, {"at": 0.5, "press": "knob", "seconds": 1},
        {"at": 1, "press": "knob", "seconds": 1}, {"at": 3, "press": "a \"switch\"", "seconds": 5})");
    sim::Simulation simulation(replay.level);
    std::string states;
    for (int step = 0; step < 8; ++step) {
        play_for(simulation, replay.track, 0.45);
        states += fmt::format("{:d}{:d} ", simulation.machines().circuit().states()[0].on,
                              simulation.machines().circuit().states()[1].on);
    }
    EXPECT_EQ(states, "00 10 11 11 01 01 00 00 ");
}

TEST(Actions, ASlackRopeIsCutWhereItIsSeenToHang) {
    sim::Simulation simulation(
        level_with(R"("size": [4, 3], "bodies": [{"id": "post", "circle": [3, 2, 0.1], "hinge": {}}],
        "ropes": [{"from": [1, 2], "to": "post", "slack": 0.6, "cuttable": true}, {"from": [1, 2], "to": "post", "slack": 0.6}])"));
    EXPECT_FALSE(simulation.would_cut(std::array{Vec2(2, 0.2f), Vec2(2, 1)}));
    simulation.tick({level::Tilt(0), {level::Cut{{{2, 1}, {2, 1.6f}}}}});
    EXPECT_TRUE(simulation.machines().state().ropes[0].is_removed());
    EXPECT_FALSE(simulation.machines().state().ropes[1].is_removed());
}

TEST(Actions, ARecordingIsWrittenAndReadBitForBit) {
    const level::Replay scripted =
        replay_with(console, R"({"at": 0.1, "dig": [[0.3, 1.1], [0.71, 0.4], [1.9, 0.33]], "seconds": 0.7},
        {"at": 0.5, "dig": [[1, 1], [1.2, 0.1]], "seconds": 0.2}, {"at": 1, "dig": [[0.2, 0.2]]}, {"at": 0.2, "press": "knob", "seconds": 0.5},
        {"at": 1, "cut": [[0, 2.5], [2, 2.5]]}, {"at": 1.5, "press": "a \"switch\"", "seconds": 9})");
    sim::Simulation simulation(scripted.level);
    sim::Recording recording(simulation);
    sim::play_until(simulation, scripted.track, 120, [&](const level::TickInput& input) {
        recording.add(input, simulation);
        return true;
    });
    const std::string text = level::replay_text(recording.to_run(simulation), "a.json", "a.replay.json");
    const level::Replay saved = level::parse_replay(text, "a.replay.json", scripted.level);
    EXPECT_EQ(level::digest_of(saved.track), saved.checkpoints.value().tilt_digest);
    sim::Simulation again(saved.level);
    sim::play_until(again, saved.track, 120);
    EXPECT_EQ(again.hash(), simulation.hash()) << text;
    EXPECT_NE(text.find(R"({"at": 0.1, "each_tick": true, "dig": [[0.3, 1.1], )"), std::string::npos) << text;
}

TEST(Actions, ABadOneIsRefusedByItsLine) {
    for (
        const auto& [action, words] : std::vector<std::pair<std::string_view, std::string_view>>{
            {R"({"at": 1, "press": "knbo"})", "knob"},
            {R"({"at": 1, "press": "clock"})", "not a button"},
            {R"({"dig": [[1, 1]]})", "at"},
            {R"({"at": -1, "dig": [[1, 1]]})", "3600"},
            {R"({"at": 1, "dig": []})", "one point"},
            {R"({"at": 1, "dig": [1, 1]})", "[x, y]"},
            {R"({"at": 1, "cut": [[1, 1]]})", "two points"},
            {R"({"at": 1, "cut": [[1, 1], [2, 2]], "seconds": 1})", "takes no time"},
            {R"({"at": 1, "cut": [[1, 1], [2, 2]], "press": "knob"})", "press"},
            {R"({"at": 3000, "dig": [[1, 1]], "seconds": 3000})", "limit"},
            {R"({"at": 1, "dig": [[0, 0], [9999, 0], [-9999, 0], [9999, 0], [-9999, 0], [9999, 0], [-9999, 0]]})",
             "limit"}}) {
        const std::string text(action);
        const std::optional<Error> error = error_from([&] { replay_with(console, text); });
        const std::string message = error ? error->what() : "";
        EXPECT_TRUE(message.starts_with("a.replay.json:3: actions[0]") &&
                    message.find(words) != std::string::npos)
            << action << ": " << message;
    }
}

TEST(Actions, TheSandboxKeepsWhatWasDugAndCutWhenMoreIsAdded) {
    sim::Sandbox sandbox({5, 4}, {});
    const auto act = [&](level::TickCommand command) {
        EXPECT_TRUE(sandbox.tick({level::Tilt(0), {std::move(command)}}).empty());
    };
    act(level::AddSand{{{{1, 1}, {4, 1}}, 0.4f}});
    act(level::AddBody{level::AddBody::Preset::hanging_crate, {1.5f, 2.5f}});
    act(level::Dig{{{3, 2}, {3, 0}}});
    act(level::Cut{{{1, 3.2f}, {2, 3.2f}}});
    act(level::AddTap{{3, 3}});
    EXPECT_FALSE(sandbox.simulation().sand()->contains({3, 1}));
    act(level::Press{"1", true});
    for (int tick = 0; tick < 90; ++tick) sandbox.tick({});
    EXPECT_NEAR(body_position(sandbox.simulation()).y, 1.64f, 0.02f);
    EXPECT_GT(count_below(sandbox.simulation(), 0.5f), 50);
    sandbox.undo();
    EXPECT_TRUE(sandbox.simulation().level().taps.empty());
    EXPECT_FALSE(sandbox.simulation().sand()->contains({3, 1}));
}

}  // namespace
}  // namespace slosh
