#include "app/screens/map_layout.h"
#include "app_fixture.h"
#include "slosh/app/daily_level.h"
#include "slosh/app/session/replay_store.h"
#include "slosh/base/rng.h"
#include "slosh/daily/daily.h"
#include "slosh/level/pack/pack_writer.h"

namespace slosh {
namespace {

TEST_F(AppTest, AStillSceneOrMenuIsHardlyDrawnUntilThePlayerActs) {
    start();
    EXPECT_EQ(count_drawn_frames(0.1), 6);
    wait(13);
    EXPECT_LE(count_drawn_frames(2), 1) << "the title";
    send_key(SDL_SCANCODE_DOWN, true);
    send_key(SDL_SCANCODE_DOWN, false);
    EXPECT_EQ(count_drawn_frames(0.1), 6);

    start_level(R"("size": [1, 1], "pools": [{"rect": [0, 0, 1, 0.3]}])");
    wait(20);
    EXPECT_NEAR(count_drawn_frames(1), 10, 2) << "only the clock moves";
    press({SDL_SCANCODE_ESCAPE});
    wait(2);
    EXPECT_LE(count_drawn_frames(2), 1) << "the pause menu";
}

TEST_F(AppTest, TheControlsTurnWithAWideTrayOnAnUprightScreen) {
    start_level(R"("size": [4, 2], "view": "top", "max_tilt": 20, "pools": [{"circle": [2, 1, 0.2]}])");
    send_key(SDL_SCANCODE_UP, true);
    wait(0.8);
    EXPECT_EQ(tilt(), level::Tilt(20, 0));
    send_key(SDL_SCANCODE_UP, false);
    send_key(SDL_SCANCODE_LEFT, true);
    wait(1.2);
    EXPECT_EQ(tilt(), level::Tilt(0, 20));
}

constexpr std::string_view dig_keys =
    R"("size": [2, 3], "spacing": 0.05, "sand": [{"rect": [-1, 1.3, 4, 1]}], "pools": [{"rect": [0, 2.3, 2, 0.2]}],
    "signals": [{"id": "knob", "button": {"circle": [0.4, 0.6, 0.2]}}], "goals": [{"id": "cup", "rect": [0, 0, 2, 1.2], "need": 0.6}],
    "bodies": [{"id": "bob", "circle": [1.7, 0.3, 0.1]}], "ropes": [{"from": [1.7, 1.2], "to": "bob", "cuttable": true}])";

template <class Command>
std::ptrdiff_t count_commands(const level::InputTrack& track) {
    return std::count_if(track.commands.begin(), track.commands.end(), [](const level::TimedCommand& timed) {
        return std::holds_alternative<Command>(timed.command);
    });
}

TEST_F(AppTest, OneFingerAloneDigsPressesAndCutsWithoutTilting) {
    start_level(dig_keys);
    const auto stroke = [&](Vec2 from, Vec2 to) {
        app::send_finger(SDL_FINGERDOWN, on_screen(dig_keys, from));
        for (const float fraction : {0.3f, 0.6f, 1.0f}) {
            wait();
            app::send_finger(SDL_FINGERMOTION, on_screen(dig_keys, glm::mix(from, to, fraction)));
        }
        app::send_finger(SDL_FINGERUP, on_screen(dig_keys, to));
        wait(0.2);
    };
    stroke({0.4f, 0.6f}, {0.4f, 0.6f});
    stroke({1.55f, 0.8f}, {1.9f, 0.8f});
    stroke({0.6f, 2.3f}, {1.2f, 1.2f});
    const level::InputTrack track = recording().track;
    EXPECT_EQ(count_commands<level::Press>(track), 2);
    EXPECT_EQ(count_commands<level::Cut>(track), 1);
    EXPECT_FALSE(level::InputTrack{track.keys}.has_input());
    EXPECT_TRUE(comes_to("(poured)"));
}

TEST_F(AppTest, OneFingerTiltsWhileAnotherDigs) {
    start_level(dig_keys);
    app::send_finger(SDL_FINGERDOWN, on_screen(dig_keys, {1, 1.8f}), 1);
    app::send_finger(SDL_FINGERDOWN, {0.4f, 0.1f}, 2);
    wait(0.2);
    app::send_finger(SDL_FINGERMOTION, on_screen(dig_keys, {1.5f, 1.8f}), 1);
    app::send_finger(SDL_FINGERMOTION, {0.6f, 0.1f}, 2);
    wait(0.5);
    const level::InputTrack track = recording().track;
    EXPECT_GT(track.tilt_at(1'000'000).x, 10);
    EXPECT_NEAR(std::get<level::Dig>(track.commands.back().command).line.back().x, 1.5f, 0.02f);
}

TEST_F(AppTest, TheKeysAloneDigAndSoDoesAPad) {
    start_level(dig_keys);
    send_key(SDL_SCANCODE_SPACE, true);
    for (const SDL_Scancode key : {SDL_SCANCODE_K, SDL_SCANCODE_I}) {
        send_key(key, true);
        wait(key == SDL_SCANCODE_K ? 1.2 : 0.2);
        send_key(key, false);
    }
    send_key(SDL_SCANCODE_SPACE, false);
    EXPECT_TRUE(comes_to("(poured)"));

    start_level(dig_keys);
    const VirtualPad pad;
    wait();
    pad.set(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    for (const double push : {1, -1}) {
        pad.set(SDL_CONTROLLER_AXIS_RIGHTY, push);
        wait(push > 0 ? 1.2 : 0.2);
    }
    EXPECT_TRUE(comes_to("(poured)"));
}

TEST_F(AppTest, AWaypointOutlastsQuittingAndRestartGoesBackInSteps) {
    const std::string keys = fmt::format(R"({}, "waypoints": [{{"rect": [1.7, 0, 0.4, 1]}}])", puddle_keys);
    start_level(keys);
    ASSERT_TRUE(wait(1));
    start_level(keys);
    const auto ticks_saved = [&] { return recording().checkpoints.value().entries.back().tick; };
    const int at_waypoint = ticks_saved();
    EXPECT_TRUE(at_waypoint > 5 && at_waypoint < 60) << at_waypoint;
    press({SDL_SCANCODE_RETURN});
    wait(1);
    press({SDL_SCANCODE_R});
    EXPECT_EQ(ticks_saved(), at_waypoint);
    press({SDL_SCANCODE_R});
    EXPECT_EQ(ticks_saved(), 0);
    send_key(SDL_SCANCODE_RIGHT, true);
    ASSERT_TRUE(comes_to("(poured)"));
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home().path() / "waypoints"))
        EXPECT_TRUE(entry.is_directory());
}

TEST_F(AppTest, TouchAloneGoesThroughTheMenusLosesRewindsAndWins) {
    home().write("levels/mine.json", level_text(puddle_keys));
    start();
    const render::Layout layout(phone);
    tap(render::Layout(phone, render::HudMode::title).menu.low + Vec2(70, 145));
    ASSERT_TRUE(comes_to("Levels"));
    std::vector<app::LevelEntry> levels = app::read_campaign(app::data_folder());
    levels.emplace_back();  // The player's own level comes last.
    const app::MapLayout map(levels, layout.size);
    for (int swiped = 0; static_cast<float>(swiped) * 0.7f * layout.size.y < map.height(); ++swiped) {
        app::send_finger(SDL_FINGERDOWN, {0.3f, 0.9f});
        app::send_finger(SDL_FINGERMOTION, {0.3f, 0.1f});
        wait(0.2);
        app::send_finger(SDL_FINGERUP, {0.3f, 0.1f});
        wait();
    }
    ASSERT_TRUE(shows("Levels")) << "a swipe is no tap";
    tap({map.stops.back().x, layout.size.y - 190});
    ASSERT_TRUE(comes_to("Test"));

    const auto slide = [&](float to) {
        app::send_finger(SDL_FINGERDOWN, {0.5f, 0.3f});
        app::send_finger(SDL_FINGERMOTION, {to, 0.3f});
    };
    slide(0.1f);
    ASSERT_TRUE(comes_to("(spilled)"));
    wait(1);
    app::send_finger(SDL_FINGERDOWN, layout.banner_button(0).centre() / layout.size, 2);
    wait(2);
    EXPECT_TRUE(shows("Test"));
    app::send_finger(SDL_FINGERUP, layout.banner_button(0).centre() / layout.size, 2);
    app::send_finger(SDL_FINGERUP, {0.1f, 0.3f});
    wait(0.3);
    tap(render::Layout::pause_button().centre());
    ASSERT_TRUE(shows("(paused)"));
    tap({layout.size.x / 2, layout.size.y - 226});
    slide(0.9f);
    ASSERT_TRUE(comes_to("(poured)"));
    const saves::Progress progress = saves::Saves(home().path()).progress();
    EXPECT_TRUE(progress.levels.contains("own/mine"));
    EXPECT_TRUE(progress.lessons.contains("tilt") && progress.lessons.contains("rewind"));
    EXPECT_EQ(app::ReplayStore(home().path()).attempts().size(), 2U) << "the loss, and the win";
}

TEST_F(AppTest, APadIsAnalogueRumblesAndPausesWhenPulledOut) {
    start_level(R"("size": [2, 3], "max_tilt": 30, "bodies": [{"id": "ball", "circle": [1, 2.8, 0.1]}])");
    std::optional<VirtualPad> pad(std::in_place);
    wait();
    pad->set(SDL_CONTROLLER_AXIS_LEFTX, 0.1);
    wait();
    pad->set(SDL_CONTROLLER_AXIS_LEFTX, -0.6);
    wait(1);
    EXPECT_GT(pad->rumbles(), 0);
    EXPECT_NEAR(tilt().x, -12.6, 1);
    pad->set(SDL_CONTROLLER_AXIS_LEFTX, 1);
    wait(1);
    pad.reset();
    EXPECT_TRUE(comes_to("(paused)", 0.2));
}

TEST_F(AppTest, AFingerThatBrushesTheScreenDoesNotEndADrag) {
    start_level(R"("size": [2, 2], "max_tilt": 30)");
    app::send_finger(SDL_FINGERDOWN, {0.2f, 0.4f});
    app::send_finger(SDL_FINGERMOTION, {0.9f, 0.4f});
    for (const SDL_EventType type : {SDL_FINGERDOWN, SDL_FINGERUP}) app::send_finger(type, {0.5f, 0.3f}, 2);
    wait(1.5);
    EXPECT_EQ(tilt().x, 30);
}

TEST_F(AppTest, AfterALossATapOnRewindGoesBackToBeforeIt) {
    start_level();
    send_key(SDL_SCANCODE_LEFT, true);
    ASSERT_TRUE(comes_to("(spilled)"));
    send_key(SDL_SCANCODE_LEFT, false);
    wait(3);
    press({SDL_SCANCODE_Z});
    EXPECT_TRUE(comes_to("Test", 1));
}

TEST_F(AppTest, LosingTheFocusPauses) {
    start_level();
    app::send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    EXPECT_TRUE(comes_to("(paused)", 0.1));
}

TEST_F(AppTest, AnAccelerometerSteersOnceItIsChosenAndCalibrated) {
    start_level(R"("size": [2, 2], "view": "top", "max_tilt": 30)");
    app::send_acceleration({0, 6.93f, 6.93f});
    wait(1);
    EXPECT_EQ(tilt(), level::Tilt(0));
    press(
        {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    for (int row = 0; row < 16; ++row) press({SDL_SCANCODE_DOWN});
    press({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    wait(0.3);
    app::send_acceleration({0, 4.9f, 8.487f});
    wait(2);
    EXPECT_EQ(tilt(), level::Tilt(0, 15)) << "from how it was held as play went on";

    press(
        {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    app::send_acceleration({0, 5.9f, 7.8f});
    wait(1);
    press({SDL_SCANCODE_ESCAPE});
    app::send_acceleration({0, 6.93f, 6.93f});
    wait(2);
    EXPECT_EQ(tilt(), level::Tilt(0, -15)) << "from how it was held when it was calibrated";
}

TEST_F(AppTest, ADroppedFileOpensOrIsImported) {
    start();
    drop(home().write("notes.txt", "Buy milk"));
    EXPECT_TRUE(shows("Slosh"));
    drop(home().write("old.json", R"({"format": 1, "levels": {}, "lessons": ["tilt"]})"));
    EXPECT_TRUE(saves::Saves(home().path()).progress().lessons.contains("tilt"));
    drop(home().write("new.json", level_text(puddle_keys)));
    EXPECT_TRUE(shows("Test"));
}

TEST_F(AppTest, APackIsAChapterWithHintsAndNextLevelsThatOutlastsARestartAndCanBeRemoved) {
    constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
    home().write("sink/1.json", level_text(puddle_keys));
    home().write("sink/1.replay.json", R"({"format": 1, "level": "1.json", "tilt": [[0, 30]]})");
    home().write("sink/2.json", fmt::format(R"({{"format": 1, "name": "Second", {}}})", puddle_keys));
    const std::filesystem::path pack =
        home().write("Downloads/a.slosh", level::pack_folder(level::open_pack(home().path() / "sink")).zip);
    start();
    drop(pack);
    press({enter, SDL_SCANCODE_H});
    EXPECT_TRUE(comes_to("Test (hint)"));
    press({SDL_SCANCODE_ESCAPE});
    send_key(SDL_SCANCODE_RIGHT, true);
    EXPECT_TRUE(comes_to("(poured)"));
    send_key(SDL_SCANCODE_RIGHT, false);
    press({enter});
    EXPECT_TRUE(comes_to("Second"));

    SDL_setenv("HOME", home().path().c_str(), 1);
    start();
    press({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, enter});
    ASSERT_TRUE(comes_to("Open"));
    press({enter, enter});
    EXPECT_TRUE(comes_to("Second"));

    const std::filesystem::path installed = home().path() / "levels" / "sink.slosh";
    drop(pack);
    press({SDL_SCANCODE_DOWN, enter});
    ASSERT_TRUE(comes_to("Your packs"));
    press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, enter});
    EXPECT_FALSE(std::filesystem::exists(installed));
    press({enter});
    EXPECT_EQ(read_file(installed, 1 << 20), read_file(pack, 1 << 20));
}

TEST_F(AppTest, TheCalendarLeadsToTodaysLabyrinthAndBack) {
    start();
    press({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    ASSERT_TRUE(shows("Daily labyrinth"));
    const daily::Date before = app::today();
    press({SDL_SCANCODE_RETURN});
    const std::optional<daily::Date> played = daily::date_of(recording().level);
    EXPECT_TRUE(played == before || played == app::today());
    press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
           SDL_SCANCODE_RETURN});
    EXPECT_TRUE(shows("Daily labyrinth"));
}

TEST_F(AppTest, ADailyLabyrinthThatWasSentCountsAsThatDaysAndHasAHint) {
    start();
    drop(home().write("sent.json", daily::level_text(daily::parse_date("2027-01-04").value())));
    EXPECT_EQ(recording().level_file.filename(), "2027-01-04.json");
    press({SDL_SCANCODE_H});
    EXPECT_TRUE(shows("(hint)"));
}

TEST_F(AppTest, KeysAreRemappedAndInverted) {
    start();
    press({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    for (int row = 0; row < 12; ++row) press({SDL_SCANCODE_DOWN});
    press(
        {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    ASSERT_TRUE(shows("Keys"));
    press({SDL_SCANCODE_RETURN, SDL_SCANCODE_F3, SDL_SCANCODE_J, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    ASSERT_TRUE(shows("Keys")) << "Escape only ends the wait for a key";

    start_level(R"("size": [2, 2], "max_tilt": 30)");
    send_key(SDL_SCANCODE_LEFT, true);
    wait(0.5);
    EXPECT_EQ(tilt().x, 0);
    send_key(SDL_SCANCODE_J, true);
    wait(1.5);
    EXPECT_EQ(tilt().x, 30);
}

TEST_F(AppTest, AHintShowsTheFirstPartAndThenAll) {
    home().write("levels/mine.replay.json",
                 R"({"format": 1, "level": "mine.json", "tilt": [[0, 0], [1, 30]]})");
    start_level();
    press({SDL_SCANCODE_H});
    EXPECT_TRUE(shows("(hint)"));
    press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_H});
    EXPECT_TRUE(shows("(solution)"));
    wait(4);
    EXPECT_TRUE(saves::Saves(home().path()).progress().levels.empty()) << "to watch is not to win";
}

TEST_F(AppTest, ANudgeInWordsComesBeforeTheHint) {
    home().write("levels/mine.replay.json",
                 R"({"format": 1, "level": "mine.json", "tilt": [[0, 0], [1, 30]]})");
    start_level(fmt::format(R"("nudge": "Look to the right.", {})", puddle_keys));
    press({SDL_SCANCODE_H});
    EXPECT_TRUE(shows("(nudge)"));
    press({SDL_SCANCODE_RETURN});
    EXPECT_TRUE(shows("Test"));
    press({SDL_SCANCODE_H, SDL_SCANCODE_H});
    EXPECT_TRUE(shows("(hint)"));
    press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_H});
    EXPECT_TRUE(shows("(solution)"));
}

TEST_F(AppTest, VOrItsButtonTurnsTheBoardTo3DAndADeviceTooWeakGoesBack) {
    const auto is_3d = [&] { return saves::Saves(home().path()).settings().view_3d; };
    start_level(
        R"("size": [2, 2], "max_tilt": 180, "bodies": [{"id": "mill", "rect": [0.5, 0.9, 1, 0.2], "spin": 90}])");
    press({SDL_SCANCODE_V});
    EXPECT_TRUE(is_3d());
    press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(is_3d());
    press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_SPACE, SDL_SCANCODE_V});
    testing::internal::CaptureStderr();
    run_slow_frames(14);
    EXPECT_NE(testing::internal::GetCapturedStderr().find("too slow for 3D"), std::string::npos);
    EXPECT_FALSE(is_3d());
}

TEST_F(AppTest, EachDeviceMovesTheCameraAndNotTheBoardAndAPhotoShowsIt) {
    start_level(R"("size": [2, 2], "max_tilt": 30)");
    press({SDL_SCANCODE_V});
    std::set<std::string> photos;
    const auto gives_a_new_photo = [&](int number) {
        const std::filesystem::path file = home().path() / "photos" / fmt::format("slosh-{:03}.png", number);
        press({SDL_SCANCODE_C, SDL_SCANCODE_RETURN});
        for (int frame = 0; frame < 40 && !std::filesystem::exists(file); ++frame) wait();
        press({SDL_SCANCODE_ESCAPE});
        return photos.insert(read_file(file, 1U << 24U)).second;
    };
    ASSERT_TRUE(gives_a_new_photo(1));

    app::send_finger(SDL_FINGERDOWN, {0.3f, 0.5f}, 1);
    app::send_finger(SDL_FINGERDOWN, {0.5f, 0.5f}, 2);
    app::send_finger(SDL_FINGERMOTION, {0.9f, 0.5f}, 2);
    wait(0.6);
    EXPECT_EQ(tilt().x, 0);
    for (const int finger : {1, 2}) app::send_finger(SDL_FINGERUP, {0.5f, 0.5f}, finger);
    wait(0.3);
    EXPECT_TRUE(gives_a_new_photo(2));

    const VirtualPad pad;
    pad.set(SDL_CONTROLLER_AXIS_RIGHTY, -1);
    wait(0.3);
    pad.set(SDL_CONTROLLER_AXIS_RIGHTY, 0);
    wait();
    EXPECT_TRUE(gives_a_new_photo(3));
    app::send_wheel(3);
    wait();
    EXPECT_TRUE(gives_a_new_photo(4));
}

void send_something(Rng& rng, const VirtualPad& pad) {
    constexpr std::array keys{SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,  SDL_SCANCODE_DOWN,
                              SDL_SCANCODE_Z,      SDL_SCANCODE_R,     SDL_SCANCODE_H,   SDL_SCANCODE_RETURN,
                              SDL_SCANCODE_ESCAPE, SDL_SCANCODE_T,     SDL_SCANCODE_END, SDL_SCANCODE_F2,
                              SDL_SCANCODE_F3,     SDL_SCANCODE_F4};
    const Vec2 at{rng.uniform(-0.1f, 1.1f), rng.uniform(-0.1f, 1.1f)};
    const bool down = rng.index_below(2) == 0;
    const auto click = [&](auto send, SDL_EventType press, SDL_EventType release) {
        send(press, at);
        if (down) send(release, at);
    };
    switch (rng.index_below(12)) {
        case 0: return send_key(static_cast<SDL_Scancode>(rng.index_below(SDL_NUM_SCANCODES)), down);
        case 1: return app::send_mouse(down ? SDL_MOUSEMOTION : SDL_MOUSEBUTTONUP, at);
        case 2:
            return click([](SDL_EventType type, Vec2 place) { app::send_mouse(type, place); },
                         SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP);
        case 3: return app::send_finger(down ? SDL_FINGERMOTION : SDL_FINGERUP, at);
        case 4:
            return click([](SDL_EventType type, Vec2 place) { app::send_finger(type, place); },
                         SDL_FINGERDOWN, SDL_FINGERUP);
        case 5: return app::send_wheel(rng.uniform(-9, 9));
        case 6:
            return pad.set(
                static_cast<SDL_GameControllerButton>(rng.index_below(SDL_CONTROLLER_BUTTON_MISC1)), down);
        case 7:
            return pad.set(static_cast<SDL_GameControllerAxis>(rng.index_below(SDL_CONTROLLER_AXIS_MAX)),
                           rng.uniform(-1, 1));
        case 8: return app::send_acceleration({rng.uniform(-9, 9), rng.uniform(-9, 9), rng.uniform(-9, 9)});
        case 9:
            return down ? app::send_window_event(SDL_WINDOWEVENT_FOCUS_LOST)
                        : SDL_SetWindowSize(SDL_GL_GetCurrentWindow(),
                                            320 + static_cast<int>(rng.index_below(200)),
                                            320 + static_cast<int>(rng.index_below(200)));
        default: return send_key(keys.at(rng.index_below(keys.size())), down);
    }
}

// Random input would seldom reach the deeper screens, so the test first navigates to each screen.
class RandomInputTest : public ScreenTest {};

// Set SLOSH_FRAMES for a longer run.
TEST_P(RandomInputTest, DoesNotCrash) {
    const std::string screen = GetParam();
    const char* const asked = SDL_getenv("SLOSH_FRAMES");
    Rng rng(hash_of(std::as_bytes(std::span(screen))));
    for (int frames = asked == nullptr ? 80 : SDL_atoi(asked); frames > 0;) {
        for (const char* file : {"settings.json", "settings.backup.json"})
            std::filesystem::remove(home().path() / file);
        walk_to(screen);
        ASSERT_TRUE(comes_to(screen == "Daily"              ? "labyrinth"
                             : std::islower(screen[0]) != 0 ? fmt::format("({})", screen)
                                                            : screen));
        const VirtualPad pad;
        do {
            send_something(rng, pad);
        } while (--frames % 200 != 0 && wait());
    }
}

INSTANTIATE_TEST_SUITE_P(OnEveryScreen, RandomInputTest,
                         testing::Values("Slosh", "Levels", "Settings", "Keys", "Credits", "Sandbox", "Tank",
                                         "Metaballs", "Lab", "Test", "paused", "hint", "spilled", "poured",
                                         "replay", "Photo", "Daily", "Language"),
                         [](const testing::TestParamInfo<std::string>& screen) { return screen.param; });

}  // namespace
}  // namespace slosh
