#include "app/screens/screens.h"
#include "slosh/app/daily_level.h"
#include "slosh/app/platform/frame_clock.h"

#include <cmath>

namespace slosh::app {
namespace {

// This is close to the tank's natural period, so that the wave grows.
constexpr double rocking_seconds = 4.9;

// The main menu, with a rocking tank of liquid.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(AppContext& context)
        : context_(context),
          simulation_(level::read_level(context.data / "assets" / "title.json"), context.liquid_options()),
          presenter_(simulation_, level::Tilt(0), &context.profiler),
          scene_(simulation_),
          steering_(simulation_.level()) {}

    std::string title() const override { return ""; }
    bool can_go_back() const override { return false; }

    // The tank rocks by itself, unless it is dragged.
    void update(const Actions& actions, double seconds) override {
        const saves::Settings& settings = context_.settings();
        const std::optional<DVec2> drag =
            intent_of(actions, ui.background_pointer(), context_.layout(), settings).drag;
        seconds_left_alone_ = actions.is_active() ? 0 : seconds_left_alone_ + seconds;
        is_covered_ = false;
        for (int ticks = clock_.advance(seconds, speed()); ticks > 0; --ticks) {
            const double sway = (settings.reduced_motion ? 1.5 : 5) *
                                std::sin(2 * pi * level::seconds_in(simulation_.ticks()) / rocking_seconds);
            simulation_.tick({steering_.step({.drag = drag, .device_tilt = level::Tilt(sway, 0)})});
            presenter_.advance(simulation_, steering_.tilt());
        }
        presenter_.interpolate(clock_.blend());
        if (std::optional<audio::LoopLevels> loop_levels = presenter_.take_sounds().loops) {
            loop_levels->flow *= static_cast<float>(speed()) / 3;
            context_.audio.play({loop_levels, {}});
        }
    }

    void update_covered(double /*seconds*/) override { is_covered_ = true; }
    Motion motion() const override { return speed() > 0 && !is_covered_ ? Motion::full : Motion::none; }

    bool draw() override {
        context_.draw(scene_, simulation_, presenter_.render_state(),
                      {.chapter = "", .hud_mode = render::HudMode::title});
        return true;
    }

    void build_ui(const MenuBuilder& menu) override {
        const Aabb menu_box = context_.layout(render::HudMode::title).menu;
        const auto cell = [&](float row, std::size_t index, std::size_t count) {
            const float top = menu_box.low.y + 60 + row * (MenuBuilder::row_height + 4);
            return render::row_cell({{menu_box.low.x, top - (row == 0 ? 12 : 0)},
                                     {menu_box.high.x, top + render::Layout::touch_size + 2}},
                                    index, count, 8);
        };
        render::draw_dialog(menu.canvas, {menu_box.low - 12.0f, menu_box.high + Vec2(12, 4)});
        render::draw_fitted(menu.canvas, tr("Tilt the board. Pour it home."),
                            {menu_box.centre().x, menu_box.low.y + 24},
                            {18, render::palette::mist, gfx::FontWeight::medium, 0.5f}, menu_box.size().x, 2);
        if (menu.button(context_.saves.progress().levels.empty() ? tr("Play") : tr("Continue"),
                        {cell(0, 0, 3).low, cell(0, 1, 3).high}, MenuBuilder::Emphasis::primary) ||
            menu.command == Command::pause) {
            const LevelEntry* const next = context_.next_unwon();
            context_.switch_to(next != nullptr ? play_screen(context_, *next) : map_screen(context_));
        }
        if (menu.button(tr("Daily"), cell(0, 2, 3))) context_.switch_to(calendar_screen(context_, today()));
        if (menu.button(tr("Levels"), cell(1, 0, 2))) context_.switch_to(map_screen(context_));
        if (menu.button(tr("Sandbox"), cell(1, 1, 2))) context_.open(toys_screen(context_));
        if (menu.button(tr("Settings"), cell(2, 0, 2))) context_.open(settings_screen(context_));
        if (menu.button(tr("Credits"), cell(2, 1, 2))) context_.open(credits_screen(context_));
        const bool is_web = context_.web_platform != nullptr;
        if (menu.button(is_web ? tr("Open a pack or a level") : tr("Open"), cell(3, 0, is_web ? 1 : 3)))
            choose_file_to_play(context_);
        if (is_web) return;
        context_.wants_editor = menu.button(tr("Editor"), cell(3, 1, 3));
        const std::size_t quit = 8;
        if (menu.button(tr("Quit"), cell(3, 2, 3)) ||
            (menu.command == Command::back && ui.focused() == quit) || context_.wants_editor)
            context_.switch_to(nullptr);
        if (menu.command == Command::back) ui.focus(quit);
    }

private:
    double speed() const { return decoration_speed(seconds_left_alone_); }

    AppContext& context_;
    sim::Simulation simulation_;
    SimPresenter presenter_;
    render::LevelScene scene_;
    sim::Steering steering_;
    FrameClock clock_;
    double seconds_left_alone_ = 0;
    bool is_covered_ = false;
};

}  // namespace

ScreenPointer title_screen(AppContext& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace slosh::app
