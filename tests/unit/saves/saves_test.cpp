#include "slosh/saves/saves.h"

#include "full_disk.h"
#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/base/rng.h"
#include "slosh/sim/rewind/recording.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

namespace slosh {
namespace {

namespace fs = std::filesystem;

saves::Progress win_of(const std::string& level, int ticks = 300, double saved = 0.5,
                       sim::Medals medals = {}) {
    return {{{level, {{ticks, saved, 0}, medals}}}, {}};
}

std::string bytes_of(const fs::path& file) {
    return read_file(file, 1U << 20U);
}

TEST(Saves, Format1SamplesRoundTripWithoutLoss) {
    const ScratchFolder home;
    fs::copy(fs::path(SLOSH_SOURCE_FOLDER) / "tests" / "saves" / "format-1", home.path());
    saves::Saves saves(home.path());
    EXPECT_TRUE(saves.take_messages().empty());
    const saves::Progress progress{{{"first-pour", {{266, 1, 0}, sim::Medals("011")}},
                                    {"own/Ωμέγα", {{3661, 0.625, 3}, sim::Medals("100")}}},
                                   {"goal", "tilt"},
                                   {"round-the-bend", "run-up", "swing", "the-mill"}};
    const saves::Settings settings{150,
                                   30,
                                   0,
                                   70,
                                   true,
                                   true,
                                   false,
                                   true,
                                   true,
                                   false,
                                   true,
                                   true,
                                   true,
                                   glm::dvec3(0, 0.6, 0.8),
                                   {{{{"Left", "J"},
                                      {"Right", "L"},
                                      {"Up", "I"},
                                      {"Down", "K"},
                                      {"Left Shift", "Backspace"},
                                      {"R", ""},
                                      {"F1", ""},
                                      {"P", "Tab"},
                                      {"V", ""},
                                      {"C", ""}}}}};
    EXPECT_EQ(saves.progress(), progress);
    EXPECT_EQ(saves.settings(), settings);

    const ScratchFolder other;
    saves::Saves(other.path()).add_progress(progress);
    saves::Saves(other.path()).set_settings(settings);
    EXPECT_EQ(saves::Saves(other.path()).progress(), progress);
    EXPECT_EQ(saves::Saves(other.path()).settings(), settings);
}

TEST(Saves, ADamagedFileIsSetAsideAndTheLastGoodOneIsUsed) {
    const ScratchFolder home;
    saves::Saves(home.path()).add_progress(win_of("a"));
    const std::string good = bytes_of(home.path() / "progress.json");
    int number = 0;
    for (const std::string& damage :
         {good.substr(0, good.size() / 2), std::string(), std::string(300, '\0'), std::string(99'999, '['),
          std::string("[]"), std::string(R"({"format": 1, "levels": [], "lessons": []})"),
          std::string(R"({"format": 0})")}) {
        home.write("progress.json", damage);
        saves::Saves saves(home.path());
        EXPECT_EQ(saves.take_messages().size(), 1U);
        EXPECT_EQ(saves.progress(), win_of("a"));
        saves.add_progress({});
        EXPECT_EQ(bytes_of(home.path() / fmt::format("progress.damaged-{}.json", ++number)), damage);
        EXPECT_EQ(bytes_of(home.path() / "progress.json"), good);
    }
}

TEST(Saves, AFileThatIsDamagedWhileTheGameRunsIsNotOverwrittenEither) {
    const ScratchFolder home;
    saves::Saves saves(home.path());
    home.write("settings.json", R"({"format": 1, "sound": "loud"})");
    saves.set_settings({.sound = 10, .bindings = {}});
    EXPECT_EQ(bytes_of(home.path() / "settings.damaged-1.json"), R"({"format": 1, "sound": "loud"})");
    EXPECT_EQ(saves::Saves(home.path()).settings().sound, 10);
}

TEST(Saves, ANewerVersionsFilesAreLeftWholeAndProgressIsStillKept) {
    const ScratchFolder home;
    const std::string newer = R"({"format": 2, "levels": "who knows"})";
    for (const char* name : {"progress.json", "progress.backup.json", "settings.json"})
        home.write(name, newer);
    saves::Saves saves(home.path());
    EXPECT_EQ(saves.take_messages().size(), 2U);
    saves.add_progress(win_of("a"));
    saves.set_settings({.music = 0, .bindings = {}});
    for (const char* name : {"progress.json", "progress.backup.json", "settings.json"})
        EXPECT_EQ(bytes_of(home.path() / name), newer);
    EXPECT_EQ(saves::Saves(home.path()).progress(), win_of("a"));
    EXPECT_EQ(saves::Saves(home.path()).settings().music, 0);
}

TEST(Saves, AFullDiskGetsAMessageAndLosesNothing) {
    const ScratchFolder home;
    saves::Saves saves(home.path());
    saves.add_progress(win_of("a"));
    {
        const FullDisk full(20);
        saves.add_progress(win_of("b"));
    }

    EXPECT_EQ(saves.take_messages().size(), 1U);
    EXPECT_EQ(saves::Saves(home.path()).progress(), win_of("a"));
    saves.add_progress(win_of("c"));
    EXPECT_EQ(saves::Saves(home.path()).progress().levels.size(), 3U)
        << "what could not be saved then is saved now";
}

TEST(Saves, WhatAFullDiskRefusedIsStoredByARetry) {
    const ScratchFolder home;
    const level::Level level = scene("pond");
    const level::RecordedRun recorded_run{level::View::side,
                                          {},
                                          level::Outcome::won,
                                          60,
                                          {sim::physics_version, level::digest_of(level), 0, {{60, 1}}}};
    saves::Saves saves(home.path());
    saves::Settings settings;
    settings.music = 7;
    {
        const FullDisk full(20);
        saves.add_progress(win_of("a"));
        saves.set_settings(settings);
        saves.store_if_best("a", level, scene_file("pond"), recorded_run);
        EXPECT_FALSE(saves.retry());
    }
    EXPECT_TRUE(saves.retry());
    const saves::Saves reopened(home.path());
    EXPECT_EQ(reopened.progress(), win_of("a"));
    EXPECT_EQ(reopened.settings(), settings);
    EXPECT_TRUE(reopened.best_track("a", level));
}

TEST(Saves, UnknownKeysAndMedalsSurviveARewrite) {
    const ScratchFolder home;
    home.write("settings.json", R"({"format": 1, "music": 11, "pet": "cat", "keys": {"duck": ["K", ""]}})");
    home.write("progress.json", R"({"format": 1, "diary": {"day": 3}, "lessons": ["flying"], "levels": {"a":
        {"medals": ["platinum", "saved"], "saved": 1, "seconds": 9, "stars": 0, "remark": "easy"}}})");
    saves::Saves saves(home.path());
    saves.add_progress(win_of("a", 60));
    saves.import_progress(R"({"format": 1, "lessons": [], "levels": {}, "from": "phone"})");
    saves::Settings settings = saves.settings();
    settings.bindings.bind(saves::Control::restart, 0, "T");
    saves.set_settings(settings);
    for (const std::string copy : {".json", ".backup.json"}) {
        for (const char* const kept :
             {R"("day": 3)", "flying", "platinum", "easy", "phone", R"("seconds": 1.0)"})
            EXPECT_NE(bytes_of(home.path() / ("progress" + copy)).find(kept), std::string::npos) << kept;
        for (const char* const kept : {R"("pet": "cat")", "duck", R"("music": 11)", R"("T")"})
            EXPECT_NE(bytes_of(home.path() / ("settings" + copy)).find(kept), std::string::npos) << kept;
    }
    EXPECT_NE(saves.export_progress().find("platinum"), std::string::npos);
}

TEST(Saves, AFolderThatCannotBeMadeGetsAMessageAndPlayGoesOn) {
    const ScratchFolder scratch;
    saves::Saves saves(scratch.write("file", "") / "slosh");
    saves.add_progress(win_of("a"));
    saves.set_settings({.sound = 10, .bindings = {}});
    EXPECT_EQ(saves.take_messages().size(), 2U);
    EXPECT_EQ(saves.progress(), win_of("a"));
    EXPECT_EQ(saves.settings().sound, 10);
}

TEST(Saves, AKillAtAnyMomentLosesNoWinThatWasSaved) {
    const ScratchFolder home;
    Rng rng(8);
    for (int round = 0; round < 40; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const std::size_t before = saves::Saves(home.path()).progress().levels.size();
        const pid_t child = fork();
        if (child == 0) {
            for (saves::Saves saves(home.path()); write(ends[1], "!", 1) == 1;)
                saves.add_progress(win_of(std::to_string(saves.progress().levels.size())));
            _exit(1);
        }
        close(ends[1]);
        char mark = 0;
        ASSERT_EQ(read(ends[0], &mark, 1), 1);
        usleep(static_cast<useconds_t>(rng.index_below(4000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        std::size_t finished = 0;
        while (read(ends[0], &mark, 1) == 1) ++finished;
        close(ends[0]);

        saves::Saves saves(home.path());
        EXPECT_EQ(saves.take_messages(), std::vector<std::string>());
        EXPECT_GE(saves.progress().levels.size(), before + finished);
    }
    saves::Saves(home.path()).add_progress({});
    EXPECT_EQ(std::distance(fs::directory_iterator(home.path()), {}), 2) << "no draft is left";
}

TEST(Saves, TwoWindowsKeepEachOthersWinsAndTheBestOfEachPart) {
    const ScratchFolder home;
    saves::Saves one(home.path());
    saves::Saves other(home.path());
    one.add_progress(win_of("a", 200, 0.5, sim::Medals("010")));
    other.add_progress(win_of("a", 300, 0.75, sim::Medals("001")));
    EXPECT_EQ(saves::Saves(home.path()).progress(), win_of("a", 200, 0.75, sim::Medals("011")));
}

TEST(Saves, TwoWindowsKeepEachOthersSettings) {
    const ScratchFolder home;
    saves::Saves one(home.path());
    saves::Saves other(home.path());
    one.set_settings({.sound = 10, .bindings = {}});
    other.set_settings({.music = 20, .bindings = {}});
    EXPECT_EQ(saves::Saves(home.path()).settings(),
              (saves::Settings{.sound = 10, .music = 20, .bindings = {}}));
}

TEST(Saves, TheGhostIsTheFastestRunThatStillPlays) {
    const ScratchFolder home;
    const level::Level level = scene("tray");
    const auto run_of = [&](int ticks) {
        sim::Simulation simulation(level);
        sim::Recording recording(simulation);
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.tick({level::Tilt(ticks, 0)});
            recording.add({level::Tilt(ticks, 0)}, simulation);
        }
        return recording.to_run(simulation);
    };
    home.write("best/own/tray.replay.json", "damaged");
    for (const int ticks : {7, 5, 6})
        saves::Saves(home.path()).store_if_best("own/tray", level, scene_file("tray"), run_of(ticks));
    EXPECT_EQ(saves::Saves(home.path()).best_track("own/tray", level).value().tilt_at(0), level::Tilt(5, 0));
    EXPECT_EQ(bytes_of(home.path() / "best/own/tray.replay.old-1.json"), "damaged");
    level::Level changed = level;
    changed.gravity = 9;
    EXPECT_FALSE(saves::Saves(home.path()).best_track("own/tray", changed));
}

TEST(Progress, AFewLevelsAreOpenAndNewOrMovedLevelsTakeNoWinAway) {
    const auto open_among = [](const saves::Progress& progress, const std::string& letters) {
        std::vector<std::string> order;
        for (const char letter : letters) order.emplace_back(1, letter);
        std::string open;
        for (std::size_t i = 0; i < order.size(); ++i)
            open += progress.unlocked_levels(order)[i] ? order[i] : "";
        return open;
    };
    saves::Progress progress;
    EXPECT_EQ(open_among(progress, "abcdefg"), "abc");
    for (const char* level : {"b", "c"}) progress.merge(win_of(level));
    EXPECT_EQ(open_among(progress, "abcdefg"), "abcde") << "one hard level blocks nobody";
    EXPECT_EQ(open_among(progress, "wxyzacdefgb"), "wxycdb");
}

TEST(Bindings, NoControlLosesItsLastKey) {
    saves::Bindings bindings;
    EXPECT_FALSE(bindings.bind(saves::Control::hint, 1, "R"));
    EXPECT_EQ(bindings, saves::Bindings());
    EXPECT_TRUE(bindings.bind(saves::Control::hint, 1, "A"));
    EXPECT_EQ(bindings.of(saves::Control::left), (saves::Bindings::Pair{"Left", ""}));
    EXPECT_TRUE(bindings.bind(saves::Control::restart, 1, "R"));
}

TEST(Saves, AnExportHasTheWinsOfAnotherWindow) {
    const ScratchFolder home;
    saves::Saves here(home.path());
    saves::Saves(home.path()).add_progress(win_of("elsewhere", 60));
    EXPECT_NE(here.export_progress().find("elsewhere"), std::string::npos);
}

TEST(Saves, ADamagedImportIsToldByItsKeyInOurOwnWords) {
    const ScratchFolder home;
    saves::Saves saves(home.path());
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {R"("text")", R"("format" is missing)"},
             {R"({"format": "one"})", R"("format" has the wrong kind)"},
             {R"({"format": 1, "levels": [], "lessons": []})", R"("levels" has the wrong kind)"},
             {R"({"format": 1, "levels": {"a": "won"}, "lessons": []})", R"("a": "seconds" is missing)"}}) {
        try {
            saves.import_progress(text);
            ADD_FAILURE() << text;
        } catch (const Error& error) {
            EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
        }
    }
}

TEST(Bindings, AKeyThatIsTakenIsSwapped) {
    saves::Bindings bindings;
    bindings.bind(saves::Control::rewind, 0, "R");
    EXPECT_EQ(bindings.of(saves::Control::rewind)[0], "R");
    EXPECT_EQ(bindings.of(saves::Control::restart)[0], "Z");

    // This settings file binds V to rewind, although V is also the default key of the 3D view.
    const ScratchFolder home;
    home.write("settings.json", R"({"format": 1, "keys": {"rewind": ["V"]}})");
    const saves::Bindings stored = saves::Saves(home.path()).settings().bindings;
    EXPECT_EQ(stored.of(saves::Control::rewind)[0], "V");
    EXPECT_EQ(stored.of(saves::Control::view)[0], "");
    EXPECT_EQ(stored.of(saves::Control::photo)[0], "C");
}

TEST(Medals, AreOfferedForWhatALevelHasAndEarnedAtItsPar) {
    const std::string keys =
        R"("size": [2, 2], "pools": [{"rect": [0, 0, 1, 1]}], "goals": [{"id": "a", "rect": [1, 0, 1, 1], "need": 0.5}])";
    EXPECT_EQ(sim::medals_offered(level_with(keys)), sim::Medals("001"));
    const level::Level level =
        level_with(keys + R"(, "stars": [{"at": [1, 1.8]}], "medals": {"saved": 0.75, "seconds": 10})");
    EXPECT_EQ(sim::medals_earned(level, {605, 0.75, 1}), sim::Medals("111")) << "the clock shows 0:10.0";
    EXPECT_EQ(sim::medals_earned(level, {606, 0.749, 0}), sim::Medals());
    EXPECT_EQ(error_code_from([&] { level_with(keys + R"(, "medals": {"saved": 75})"); }),
              ErrorCode::out_of_range);
    EXPECT_EQ(error_code_from([&] { level_with(keys + R"(, "medals": {"time": 5})"); }),
              ErrorCode::unknown_key);
}

}  // namespace
}  // namespace slosh
