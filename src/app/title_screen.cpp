#include "screens.h"
#include "slosh/app/frame_clock.h"

#include <cmath>

namespace slosh {
namespace {

// This is close to the tank's natural period, so that the wave grows.
constexpr double rocking_seconds = 4.9;

// The main menu, with a rocking tank of liquid.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Studio& studio)
        : studio_(studio),
          simulation_(read_level(studio.data / "assets" / "title.json"), studio.liquid_options()),
          spectacle_(simulation_, Tilt(0), &studio.profiler),
          scene_(simulation_),
          steering_(simulation_.level()) {}

    std::string title() const override { return ""; }

    // The tank rocks by itself, unless it is dragged.
    void update(const Actions& actions, double seconds) override {
        const Settings& settings = studio_.settings();
        const std::optional<DVec2> drag =
            intent_of(actions, !ui.owns_pointer(), studio_.layout(), settings, simulation_.level()).drag;
        for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
            const double sway = (settings.reduced_motion ? 1.5 : 5) *
                                std::sin(2 * pi * seconds_in(simulation_.ticks()) / rocking_seconds);
            simulation_.tick(steering_.step({.drag = drag, .angles = Tilt(sway, 0)}));
            spectacle_.advance(simulation_, steering_.tilt());
        }
        spectacle_.blend(clock_.blend());
        if (std::optional<Hum> hum = spectacle_.take_sounds().hum) {
            hum->flow /= 3;
            studio_.speaker.play({hum, {}});
        }
    }

    bool draw() override {
        studio_.draw(scene_, simulation_, spectacle_.moment(), {.chapter = "", .dress = Dress::title});
        return true;
    }

    void offer(const Page& page) override {
        const Box menu = studio_.layout(Dress::title).menu;
        const auto cell = [&](float row, std::size_t index, std::size_t count) {
            const float top = menu.low.y + 60 + row * (Page::row + 4);
            return cell_of(
                {{menu.low.x, top - (row == 0 ? 12 : 0)}, {menu.high.x, top + Layout::touch_size + 2}}, index,
                count, 8);
        };
        page.canvas.text("Tilt the board. Pour it home.", {menu.centre().x, menu.low.y + 24},
                         {18, palette::mist, Weight::medium, 0.5f});
        if (page.button(studio_.saves.progress().levels.empty() ? "Play" : "Continue", cell(0, 0, 1),
                        Page::Rank::first) ||
            page.command == Command::pause) {
            const Stop* const next = studio_.next_unwon();
            studio_.switch_to(next != nullptr ? play_screen(studio_, *next) : map_screen(studio_));
        }
        if (page.button("Levels", cell(1, 0, 2))) studio_.switch_to(map_screen(studio_));
        if (page.button("Sandbox", cell(1, 1, 2))) studio_.open(toys_screen(studio_));
        if (page.button("Settings", cell(2, 0, 2))) studio_.open(settings_screen(studio_));
        if (page.button("Credits", cell(2, 1, 2))) studio_.open(credits_screen(studio_));
        if (studio_.host != nullptr) {
            if (page.button("Open a level or a replay", cell(3, 0, 1)))
                studio_.host->ask_for(Host::Wanted::level_or_replay);
            return;
        }
        const std::size_t quit = 5;
        if (page.button("Quit", cell(3, 0, 1)) || (page.command == Command::back && ui.focused() == quit))
            studio_.switch_to(nullptr);
        if (page.command == Command::back) ui.focus(quit);
    }

private:
    Studio& studio_;
    Simulation simulation_;
    Spectacle spectacle_;
    Scene scene_;
    Steering steering_;
    FrameClock clock_;
};

}  // namespace

ScreenPointer title_screen(Studio& studio) {
    return std::make_unique<TitleScreen>(studio);
}

}  // namespace slosh
