#pragma once

#include "slosh/app/app.h"

#include "devices.h"
#include "scenes.h"
#include "slosh/app/campaign.h"
#include "slosh/app/input/synthetic_events.h"
#include "slosh/base/files.h"
#include "slosh/render/camera.h"
#include "slosh/render/hud/layout.h"
#include "slosh/saves/saves.h"

#include <gtest/gtest.h>

// These fixtures run the whole game frame by frame, with no display.

namespace slosh {

inline constexpr std::string_view puddle_keys =
    R"("size": [3, 1], "max_tilt": 30, "pools": [{"rect": [1, 0, 0.6, 0.3]}], "drains": [{"rect": [0, 0, 0.2, 1]}],
    "goals": [{"id": "cup", "rect": [2.3, 0, 0.7, 1], "need": 0.6}])";

class AppTest : public testing::Test {
protected:
    static constexpr glm::ivec2 phone{320, 600};

    AppTest() {
        SDL_setenv("SLOSH_HOME", home_.path().c_str(), 1);
        SDL_setenv("LC_ALL", "C", 1);
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
        SDL_setenv("SDL_AUDIODRIVER", "none", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    }

    const ScratchFolder& home() const { return home_; }

    template <class... Start>
    void start(Start... on) {
        app_.reset();
        app_.emplace(app::data_folder(), std::move(on)...);
        SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), window_size_.x, window_size_.y);
        wait(0.2);
    }

    void start_level(std::string_view keys = puddle_keys) {
        const std::filesystem::path file = home_.write("levels/mine.json", level_text(keys));
        start(file, level::read_level(file));
    }

    // Returns whether the game is still running.
    bool wait(double seconds = 0.1) {
        bool goes_on = true;
        for (; seconds > 0.01 && goes_on; seconds -= 0.1) goes_on = app_->frame(0.1);
        return goes_on;
    }

    void run_slow_frames(int frames) {
        for (; frames > 0; --frames) app_->frame(0.4);
    }

    // Returns how many of the frames in this time were drawn.
    int count_drawn_frames(double seconds) {
        int drawn = 0;
        for (int frame = 0; frame < level::ticks_in(seconds); ++frame) {
            app_->frame(level::seconds_in(1));
            drawn += app_->was_drawn() ? 1 : 0;
        }
        return drawn;
    }

    bool shows(std::string_view words) const { return app_->title().ends_with(words); }

    testing::AssertionResult comes_to(std::string_view words, double seconds = 10) {
        for (; seconds > 0 && !shows(words); seconds -= 0.1) wait();
        wait(0.2);
        return shows(words) ? testing::AssertionSuccess()
                            : testing::AssertionFailure() << "it shows " << app_->title();
    }

    void press(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            send_key(key, true);
            send_key(key, false);
            wait(0.2);
        }
    }

    // `at` is in points.
    void tap(Vec2 at) {
        for (const SDL_EventType type : {SDL_FINGERDOWN, SDL_FINGERUP})
            app::send_finger(type, at / render::Layout(phone).size);
        wait(0.4);
    }

    void drop(const std::filesystem::path& file) {
        for (const Uint32 type : {SDL_DROPFILE, SDL_DROPCOMPLETE}) {
            SDL_Event event{};
            event.drop = {type, 0, type == SDL_DROPFILE ? SDL_strdup(file.c_str()) : nullptr, 0};
            SDL_PushEvent(&event);
        }
        wait();
    }

    // Returns the game's own recording.
    level::Replay recording() {
        press({SDL_SCANCODE_F2});
        std::filesystem::path last;
        for (const auto& entry : std::filesystem::directory_iterator(home_.path() / "saved"))
            last = std::max(last, entry.path());
        return level::read_replay(last);
    }

    level::Tilt tilt() { return recording().track.tilt_at(1'000'000); }

    // Returns where a point of a level board is drawn, as fractions of the window.
    static Vec2 on_screen(std::string_view keys, Vec2 point) {
        const render::Layout layout(phone);
        return render::to_window(render::board_to_clip(level_with(keys), level::Tilt(0), layout), point,
                                 layout) /
               Vec2(phone);
    }

    app::App& app() { return *app_; }

    void set_window_size(glm::ivec2 size) { window_size_ = size; }

private:
    glm::ivec2 window_size_ = phone;
    ScratchFolder home_;
    std::optional<app::App> app_;
};

// Its parameter names a screen.
class ScreenTest : public AppTest, public testing::WithParamInterface<std::string> {
protected:
    void walk_to_toy(const std::string& screen) {
        const std::array<std::string, 4> toys{"Sandbox", "Tank", "Metaballs", "Lab"};
        const auto place = std::find(toys.begin(), toys.end(), screen) - toys.begin();
        if (place == std::ssize(toys)) return;
        press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
        for (int i = 1; i < place; ++i) press({SDL_SCANCODE_DOWN});
        if (place > 0) press({SDL_SCANCODE_RETURN});
    }

    void walk_to(const std::string& screen) {
        if (screen == "replay")
            return start(
                level::read_replay(level::solution_file_of(app::read_campaign(app::data_folder())[1].file)),
                std::optional<int>());
        if (screen == "hint")
            home().write("levels/mine.replay.json",
                         R"({"format": 1, "level": "mine.json", "tilt": [[1, 30]]})");
        if (screen == "Photo") {
            start_level();
            return press({SDL_SCANCODE_C});
        }
        if (screen == "Test" || std::islower(screen[0]) != 0) {
            start_level();
            if (screen == "spilled" || screen == "poured")
                send_key(screen == "poured" ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT, true);
            if (screen == "paused" || screen == "hint")
                press({screen == "hint" ? SDL_SCANCODE_H : SDL_SCANCODE_P});
            return;
        }
        walk_from_title(screen);
    }

    void walk_from_title(const std::string& screen) {
        constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;
        constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
        start();
        if (screen == "Levels") press({down, enter});
        if (screen == "Daily") press({SDL_SCANCODE_RIGHT, enter});
        if (screen == "Open") press({down, down, down, enter});
        if (screen == "Language") press({down, down, enter, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, enter});
        walk_to_toy(screen);
        if (screen == "Credits") press({down, down, SDL_SCANCODE_RIGHT, enter});
        if (screen == "Settings" || screen == "Keys") press({down, down, enter});
        if (screen != "Keys") return;
        for (int row = 0; row < 15; ++row) press({down});
        press({enter});
    }
};

}  // namespace slosh
