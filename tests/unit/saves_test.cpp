#include "slosh/saves/saves.h"

#include "full_disk.h"
#include "scenes.h"
#include "slosh/core/chance.h"
#include "slosh/core/files.h"
#include "slosh/game/recording.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

namespace slosh {
namespace {

namespace fs = std::filesystem;

Progress win_of(const std::string& level, int ticks = 300, double saved = 0.5, Medals medals = {}) {
    return {{{level, {{ticks, saved, 0}, medals}}}, {}};
}

std::string bytes_of(const fs::path& file) {
    return read_file(file, 1U << 20U);
}

TEST(Saves, Format1SamplesRoundTripWithoutLoss) {
    const ScratchFolder home;
    fs::copy(fs::path(SLOSH_SOURCE_FOLDER) / "tests" / "saves" / "format-1", home.path());
    Saves saves(home.path());
    EXPECT_TRUE(saves.take_news().empty());
    const Progress progress{
        {{"first-pour", {{266, 1, 0}, Medals("011")}}, {"own/Ωμέγα", {{3661, 0.625, 3}, Medals("100")}}},
        {"goal", "tilt"}};
    const Settings settings{150,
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
                            {0, 0.6, 0.8},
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
    Saves(other.path()).add(progress);
    Saves(other.path()).set(settings);
    EXPECT_EQ(Saves(other.path()).progress(), progress);
    EXPECT_EQ(Saves(other.path()).settings(), settings);
}

TEST(Saves, ADamagedFileIsSetAsideAndTheLastGoodOneIsUsed) {
    const ScratchFolder home;
    Saves(home.path()).add(win_of("a"));
    const std::string good = bytes_of(home.path() / "progress.json");
    int number = 0;
    for (const std::string& damage :
         {good.substr(0, good.size() / 2), std::string(), std::string(300, '\0'), std::string(99'999, '['),
          std::string("[]"), std::string(R"({"format": 1, "levels": [], "lessons": []})"),
          std::string(R"({"format": 0})")}) {
        home.write("progress.json", damage);
        Saves saves(home.path());
        EXPECT_EQ(saves.take_news().size(), 1U);
        EXPECT_EQ(saves.progress(), win_of("a"));
        saves.add({});
        EXPECT_EQ(bytes_of(home.path() / fmt::format("progress.damaged-{}.json", ++number)), damage);
        EXPECT_EQ(bytes_of(home.path() / "progress.json"), good);
    }
}

TEST(Saves, AFileThatIsDamagedWhileTheGameRunsIsNotOverwrittenEither) {
    const ScratchFolder home;
    Saves saves(home.path());
    home.write("settings.json", R"({"format": 1, "sound": "loud"})");
    saves.set({.sound = 10, .bindings = {}});
    EXPECT_EQ(bytes_of(home.path() / "settings.damaged-1.json"), R"({"format": 1, "sound": "loud"})");
    EXPECT_EQ(Saves(home.path()).settings().sound, 10);
}

TEST(Saves, ANewerVersionsFilesAreLeftWholeAndProgressIsStillKept) {
    const ScratchFolder home;
    const std::string newer = R"({"format": 2, "levels": "who knows"})";
    for (const char* name : {"progress.json", "progress.backup.json", "settings.json"})
        home.write(name, newer);
    Saves saves(home.path());
    EXPECT_EQ(saves.take_news().size(), 2U);
    saves.add(win_of("a"));
    saves.set({.music = 0, .bindings = {}});
    for (const char* name : {"progress.json", "progress.backup.json", "settings.json"})
        EXPECT_EQ(bytes_of(home.path() / name), newer);
    EXPECT_EQ(Saves(home.path()).progress(), win_of("a"));
    EXPECT_EQ(Saves(home.path()).settings().music, 0);
}

TEST(Saves, AFullDiskGetsAMessageAndLosesNothing) {
    const ScratchFolder home;
    Saves saves(home.path());
    saves.add(win_of("a"));
    {
        const FullDisk full(20);
        saves.add(win_of("b"));
    }

    EXPECT_EQ(saves.take_news().size(), 1U);
    EXPECT_EQ(Saves(home.path()).progress(), win_of("a"));
    saves.add(win_of("c"));
    EXPECT_EQ(Saves(home.path()).progress().levels.size(), 3U) << "what could not be saved then is saved now";
}

TEST(Saves, WhatAFullDiskRefusedIsStoredByARetry) {
    const ScratchFolder home;
    const Level level = scene("pond");
    const Take take{View::side, {}, Outcome::won, 60, {physics_version, digest_of(level), 0, {{60, 1}}}};
    Saves saves(home.path());
    Settings settings;
    settings.music = 7;
    {
        const FullDisk full(20);
        saves.add(win_of("a"));
        saves.set(settings);
        saves.offer_run("a", level, scene_file("pond"), take);
        EXPECT_FALSE(saves.retry());
    }
    EXPECT_TRUE(saves.retry());
    const Saves reopened(home.path());
    EXPECT_EQ(reopened.progress(), win_of("a"));
    EXPECT_EQ(reopened.settings(), settings);
    EXPECT_TRUE(reopened.best_run("a", level));
}

TEST(Saves, UnknownKeysAndMedalsSurviveARewrite) {
    const ScratchFolder home;
    home.write("settings.json", R"({"format": 1, "music": 11, "pet": "cat", "keys": {"duck": ["K", ""]}})");
    home.write("progress.json", R"({"format": 1, "diary": {"day": 3}, "lessons": ["flying"], "levels": {"a":
        {"medals": ["platinum", "saved"], "saved": 1, "seconds": 9, "stars": 0, "remark": "easy"}}})");
    Saves saves(home.path());
    saves.add(win_of("a", 60));
    saves.import(R"({"format": 1, "lessons": [], "levels": {}, "from": "phone"})");
    Settings settings = saves.settings();
    settings.bindings.bind(Control::restart, 0, "T");
    saves.set(settings);
    for (const std::string copy : {".json", ".backup.json"}) {
        for (const char* const kept :
             {R"("day": 3)", "flying", "platinum", "easy", "phone", R"("seconds": 1.0)"})
            EXPECT_NE(bytes_of(home.path() / ("progress" + copy)).find(kept), std::string::npos) << kept;
        for (const char* const kept : {R"("pet": "cat")", "duck", R"("music": 11)", R"("T")"})
            EXPECT_NE(bytes_of(home.path() / ("settings" + copy)).find(kept), std::string::npos) << kept;
    }
    EXPECT_NE(saves.exported().find("platinum"), std::string::npos);
}

TEST(Saves, AFolderThatCannotBeMadeGetsAMessageAndPlayGoesOn) {
    const ScratchFolder scratch;
    Saves saves(scratch.write("file", "") / "slosh");
    saves.add(win_of("a"));
    saves.set({.sound = 10, .bindings = {}});
    EXPECT_EQ(saves.take_news().size(), 2U);
    EXPECT_EQ(saves.progress(), win_of("a"));
    EXPECT_EQ(saves.settings().sound, 10);
}

TEST(Saves, AKillAtAnyMomentLosesNoWinThatWasSaved) {
    const ScratchFolder home;
    Chance chance(8);
    for (int round = 0; round < 40; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const std::size_t before = Saves(home.path()).progress().levels.size();
        const pid_t child = fork();
        if (child == 0) {
            for (Saves saves(home.path()); write(ends[1], "!", 1) == 1;)
                saves.add(win_of(std::to_string(saves.progress().levels.size())));
            _exit(1);
        }
        close(ends[1]);
        char mark = 0;
        ASSERT_EQ(read(ends[0], &mark, 1), 1);
        usleep(static_cast<useconds_t>(chance.below(4000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        std::size_t finished = 0;
        while (read(ends[0], &mark, 1) == 1) ++finished;
        close(ends[0]);

        Saves saves(home.path());
        EXPECT_EQ(saves.take_news(), std::vector<std::string>());
        EXPECT_GE(saves.progress().levels.size(), before + finished);
    }
    Saves(home.path()).add({});
    EXPECT_EQ(std::distance(fs::directory_iterator(home.path()), {}), 2) << "no draft is left";
}

TEST(Saves, TwoWindowsKeepEachOthersWinsAndTheBestOfEachPart) {
    const ScratchFolder home;
    Saves one(home.path());
    Saves other(home.path());
    one.add(win_of("a", 200, 0.5, Medals("010")));
    other.add(win_of("a", 300, 0.75, Medals("001")));
    EXPECT_EQ(Saves(home.path()).progress(), win_of("a", 200, 0.75, Medals("011")));
}

TEST(Saves, TwoWindowsKeepEachOthersSettings) {
    const ScratchFolder home;
    Saves one(home.path());
    Saves other(home.path());
    one.set({.sound = 10, .bindings = {}});
    other.set({.music = 20, .bindings = {}});
    EXPECT_EQ(Saves(home.path()).settings(), (Settings{.sound = 10, .music = 20, .bindings = {}}));
}

TEST(Saves, TheGhostIsTheFastestRunThatStillPlays) {
    const ScratchFolder home;
    const Level level = scene("tray");
    const auto run_of = [&](int ticks) {
        Simulation simulation(level);
        Recording recording(simulation);
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.tick(Tilt(ticks, 0));
            recording.add(Tilt(ticks, 0), simulation);
        }
        return recording.take(simulation);
    };
    home.write("best/own/tray.replay.json", "damaged");
    for (const int ticks : {7, 5, 6})
        Saves(home.path()).offer_run("own/tray", level, scene_file("tray"), run_of(ticks));
    EXPECT_EQ(Saves(home.path()).best_run("own/tray", level).value().at(0), Tilt(5, 0));
    EXPECT_EQ(bytes_of(home.path() / "best/own/tray.replay.old-1.json"), "damaged");
    Level changed = level;
    changed.gravity = 9;
    EXPECT_FALSE(Saves(home.path()).best_run("own/tray", changed));
}

TEST(Progress, AFewLevelsAreOpenAndNewOrMovedLevelsTakeNoWinAway) {
    const auto open_among = [](const Progress& progress, const std::string& letters) {
        std::vector<std::string> order;
        for (const char letter : letters) order.emplace_back(1, letter);
        std::string open;
        for (std::size_t i = 0; i < order.size(); ++i) open += progress.open_among(order)[i] ? order[i] : "";
        return open;
    };
    Progress progress;
    EXPECT_EQ(open_among(progress, "abcdefg"), "abc");
    for (const char* level : {"b", "c"}) progress.merge(win_of(level));
    EXPECT_EQ(open_among(progress, "abcdefg"), "abcde") << "one hard level blocks nobody";
    EXPECT_EQ(open_among(progress, "wxyzacdefgb"), "wxycdb");
}

TEST(Bindings, AKeyThatIsTakenIsSwapped) {
    Bindings bindings;
    bindings.bind(Control::rewind, 0, "R");
    EXPECT_EQ(bindings.of(Control::rewind)[0], "R");
    EXPECT_EQ(bindings.of(Control::restart)[0], "Z");

    // This settings file binds V to rewind, although V is also the default key of the 3D view.
    const ScratchFolder home;
    home.write("settings.json", R"({"format": 1, "keys": {"rewind": ["V"]}})");
    const Bindings stored = Saves(home.path()).settings().bindings;
    EXPECT_EQ(stored.of(Control::rewind)[0], "V");
    EXPECT_EQ(stored.of(Control::view)[0], "");
    EXPECT_EQ(stored.of(Control::photo)[0], "C");
}

TEST(Medals, AreOfferedForWhatALevelHasAndEarnedAtItsPar) {
    const std::string keys =
        R"("size": [2, 2], "pools": [{"rect": [0, 0, 1, 1]}], "goals": [{"id": "a", "rect": [1, 0, 1, 1], "need": 0.5}])";
    EXPECT_EQ(medals_offered(level_with(keys)), Medals("001"));
    const Level level =
        level_with(keys + R"(, "stars": [{"at": [1, 1.8]}], "medals": {"saved": 0.75, "seconds": 10})");
    EXPECT_EQ(medals_earned(level, {605, 0.75, 1}), Medals("111")) << "the clock shows 0:10.0";
    EXPECT_EQ(medals_earned(level, {606, 0.749, 0}), Medals());
    EXPECT_EQ(fault_from([&] { level_with(keys + R"(, "medals": {"saved": 75})"); }), Fault::out_of_range);
    EXPECT_EQ(fault_from([&] { level_with(keys + R"(, "medals": {"time": 5})"); }), Fault::unknown_key);
}

}  // namespace
}  // namespace slosh
