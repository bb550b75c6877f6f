#include "coach.h"

#include "scenes.h"
#include "slosh/app/attempt.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

Prompt prompt_of(const Coach& coach, Device device = Device::keys) {
    Actions actions;
    actions.device = device;
    return coach.prompt(handling_for(actions, {}, View::side), {"Z"}, {"H"});
}

void coach_for(Coach& coach, Attempt& attempt, const Intent& intent, int seconds) {
    for (int frame = 0; frame < 10 * seconds; ++frame) {
        attempt.advance(0.1, intent);
        coach.watch(attempt.moment(), !intent.is_idle(), 0.1);
    }
}

TEST(Tutorial, APromptSuitsTheDeviceAndStaysUntilItIsFollowed) {
    Attempt attempt(level_with(R"("size": [1, 1])"), {});
    Coach coach(attempt.simulation().level(), {});
    coach_for(coach, attempt, {}, 60);
    EXPECT_EQ(prompt_of(coach).caps.at(1).name, "→");
    EXPECT_EQ(prompt_of(coach, Device::touch).caps.at(0).icon, Icon::finger);
    EXPECT_NE(prompt_of(coach, Device::pad).text, prompt_of(coach, Device::mouse).text);
    coach_for(coach, attempt, {{1, 0}}, 2);
    EXPECT_EQ(prompt_of(coach).text, "");
    EXPECT_EQ(coach.take_learned(), std::set<std::string>{"tilt"});
    EXPECT_EQ(prompt_of(Coach(attempt.simulation().level(), {"tilt"})).text, "");
}

TEST(Tutorial, ALessonThatTakesTimeCountsTicksAndNotFrames) {
    for (const int ticks_a_frame : {1, 6}) {
        const Level level = read_level(scene_file("aquarium"));
        Coach coach(level, {"tilt"});
        Moment now;
        now.capture(Simulation(level), {20, 0});
        for (; !coach.take_learned().contains("flood") && now.tick < 1000; now.tick += ticks_a_frame)
            coach.watch(now, true, seconds_in(ticks_a_frame));
        EXPECT_NEAR(now.tick, 2 * ticks_per_second, 15) << ticks_a_frame;
    }
}

TEST(Tutorial, LevellingATrayCountsAsBraking) {
    Attempt attempt(level_with(R"("view": "top", "size": [6, 2], "pools": [{"circle": [1, 1, 0.3]}])"), {});
    Coach coach(attempt.simulation().level(), {"tray"});
    coach_for(coach, attempt, {}, 4);
    coach_for(coach, attempt, {{1, 0}}, 2);
    EXPECT_TRUE(coach.take_learned().empty());
    coach_for(coach, attempt, {}, 2);
    EXPECT_EQ(coach.take_learned(), std::set<std::string>{"brake"});
}

TEST(Tutorial, AStuckPlayerIsOfferedRewind) {
    Attempt attempt(
        level_with(
            R"("size": [2, 1], "pools": [{"rect": [0, 0, 0.3, 0.2]}], "goals": [{"id": "a", "rect": [1.5, 0.8, 0.5, 0.2], "need": 0.5}])"),
        {});
    Coach coach(attempt.simulation().level(), {"tilt", "goal"});
    coach_for(coach, attempt, {}, 40);
    coach_for(coach, attempt, {{-1, 0}}, 14);
    EXPECT_EQ(prompt_of(coach).text, "");
    coach_for(coach, attempt, {{-1, 0}}, 2);
    EXPECT_EQ(prompt_of(coach).caps.at(0).name, "Z");
    coach.saw_rewind();
    EXPECT_EQ(prompt_of(coach).text, "");
}

}  // namespace
}  // namespace slosh
