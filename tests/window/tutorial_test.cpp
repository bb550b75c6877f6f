#include "app/tutorial/tutorial.h"

#include "scenes.h"
#include "slosh/app/session/play_session.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

render::Prompt prompt_of(const app::Tutorial& tutorial, app::Device device = app::Device::keys) {
    app::Actions actions;
    actions.device = device;
    return tutorial.prompt(app::control_scheme_for(actions, {}, level::View::side), {"Z"}, {"H"});
}

void run_tutorial_for(app::Tutorial& tutorial, app::PlaySession& session, const sim::Intent& intent,
                      int seconds) {
    for (int frame = 0; frame < 10 * seconds; ++frame) {
        session.advance(0.1, intent);
        tutorial.update(session.render_state(), !intent.is_idle(), 0.1);
    }
}

TEST(Tutorial, APromptSuitsTheDeviceAndStaysUntilItIsFollowed) {
    app::PlaySession session(level_with(R"("size": [1, 1])"), {});
    app::Tutorial tutorial(session.simulation().level(), {});
    run_tutorial_for(tutorial, session, {}, 60);
    EXPECT_EQ(prompt_of(tutorial).keys.at(1).name, "→");
    EXPECT_EQ(prompt_of(tutorial, app::Device::touch).keys.at(0).icon, render::Icon::finger);
    EXPECT_NE(prompt_of(tutorial, app::Device::pad).text, prompt_of(tutorial, app::Device::mouse).text);
    run_tutorial_for(tutorial, session, {{1, 0}}, 2);
    EXPECT_EQ(prompt_of(tutorial).text, "");
    EXPECT_EQ(tutorial.take_learned(), std::set<std::string>{"tilt"});
    EXPECT_EQ(prompt_of(app::Tutorial(session.simulation().level(), {"tilt"})).text, "");
}

TEST(Tutorial, ALevelMaySwitchItOff) {
    EXPECT_EQ(prompt_of(app::Tutorial(level_with(R"("size": [1, 1], "lessons": false)"), {})).text, "");
}

TEST(Tutorial, AWordlessLevelTeachesOnlyTheTiltAndLeavesTheRestForLater) {
    app::PlaySession session(
        level_with(R"("size": [2, 1], "wordless": true, "pools": [{"rect": [0, 0, 0.3, 0.3]}],
        "heaters": [{"rect": [1, 0.7, 0.5, 0.3]}], "stars": [{"at": [1, 0.1]}])"),
        {});
    app::Tutorial tutorial(session.simulation().level(), {});
    run_tutorial_for(tutorial, session, {{1, 0}}, 12);
    EXPECT_EQ(tutorial.take_learned(), std::set<std::string>{"tilt"});
}

TEST(Tutorial, AHazardIsExplainedAndNeedNotBeEntered) {
    app::PlaySession session(level_with(R"("size": [2, 1], "pools": [{"rect": [0, 0, 0.3, 0.3]}],
        "heaters": [{"rect": [1, 0.7, 0.5, 0.3]}])"),
                             {});
    app::Tutorial tutorial(session.simulation().level(), {"tilt", "steam"});
    EXPECT_EQ(prompt_of(tutorial).text, "Flames boil water and light oil");
    run_tutorial_for(tutorial, session, {}, 10);
    EXPECT_EQ(prompt_of(tutorial).text, "");
}

TEST(Tutorial, ALessonThatTakesTimeCountsTicksAndNotFrames) {
    for (const int ticks_a_frame : {1, 6}) {
        const level::Level level = level::read_level(scene_file("aquarium"));
        app::Tutorial tutorial(level, {"tilt"});
        render::RenderState now;
        now.capture(sim::Simulation(level), {20, 0});
        for (; !tutorial.take_learned().contains("flood") && now.tick < 1000; now.tick += ticks_a_frame)
            tutorial.update(now, true, level::seconds_in(ticks_a_frame));
        EXPECT_NEAR(now.tick, 2 * physics::ticks_per_second, 15) << ticks_a_frame;
    }
}

TEST(Tutorial, LevellingATrayCountsAsBraking) {
    app::PlaySession session(
        level_with(R"("view": "top", "size": [6, 2], "pools": [{"circle": [1, 1, 0.3]}])"), {});
    app::Tutorial tutorial(session.simulation().level(), {"tray"});
    run_tutorial_for(tutorial, session, {}, 4);
    run_tutorial_for(tutorial, session, {{1, 0}}, 2);
    EXPECT_TRUE(tutorial.take_learned().empty());
    run_tutorial_for(tutorial, session, {}, 2);
    EXPECT_EQ(tutorial.take_learned(), std::set<std::string>{"brake"});
}

TEST(Tutorial, AStuckPlayerIsOfferedRewind) {
    app::PlaySession session(
        level_with(
            R"("size": [2, 1], "pools": [{"rect": [0, 0, 0.3, 0.2]}], "goals": [{"id": "a", "rect": [1.5, 0.8, 0.5, 0.2], "need": 0.5}])"),
        {});
    app::Tutorial tutorial(session.simulation().level(), {"tilt", "goal"});
    run_tutorial_for(tutorial, session, {}, 40);
    run_tutorial_for(tutorial, session, {{-1, 0}}, 14);
    EXPECT_EQ(prompt_of(tutorial).text, "");
    run_tutorial_for(tutorial, session, {{-1, 0}}, 2);
    EXPECT_EQ(prompt_of(tutorial).keys.at(0).name, "Z");
    tutorial.on_rewind();
    EXPECT_EQ(prompt_of(tutorial).text, "");
}

}  // namespace
}  // namespace slosh
