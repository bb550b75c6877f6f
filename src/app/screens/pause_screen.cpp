#include "app/screens/screens.h"

#include <algorithm>

namespace slosh::app {
namespace {

// The pause menu, which is a dialog over the level.
class PauseScreen final : public Screen {
public:
    PauseScreen(AppContext& context, PlayCallbacks callbacks)
        : context_(context), callbacks_(std::move(callbacks)) {}

    std::string title() const override { return tr_format("{} (paused)", words(callbacks_.level.name)); }
    bool is_dialog() const override { return true; }

    void update(const Actions& actions, double /*seconds*/) override {
        const bool is_tray = callbacks_.level.view == level::View::top;
        up_ = is_tray && steers_by_motion(actions, context_.settings()) ? actions.up : std::nullopt;
        // If the browser's Back resumed, it would pause and resume for ever, and never lead out.
        leaves_ = actions.from_browser;
    }

    void build_ui(const MenuBuilder& menu) override {
        gfx::Canvas& canvas = menu.canvas;
        const float width = std::min(menu.layout.size.y < 440 ? 520.0f : 380.0f, menu.layout.size.x - 20);
        const gfx::TextStyle style{14, render::palette::mist, gfx::FontWeight::medium, 0.5f};
        std::vector<std::string> hint = canvas.wrap(words(callbacks_.level.hint), style, width - 40);
        const float bare_height = 100 + 4 * MenuBuilder::row_height;
        hint.resize(std::min(hint.size(),
                             static_cast<std::size_t>(positive_part(menu.layout.size.y - bare_height - 16) /
                                                      render::line_height_of(style))));
        const Aabb box = menu.layout.dialog(
            {width, bare_height + render::line_height_of(style) * static_cast<float>(hint.size())});
        menu.dim();
        render::draw_dialog(canvas, box);
        const gfx::TextStyle name_style{24, render::palette::cream, gfx::FontWeight::bold, 0.5f};
        const std::string heading =
            callbacks_.entry.heading(context_.translator.catalogue_for(callbacks_.entry.file));
        render::draw_fitted(
            canvas,
            (heading.empty() ? "" : heading + "   ") + render::format_clock(callbacks_.seconds_played),
            {box.centre().x, box.low.y + 28}, style, width - 40);
        render::draw_fitted(canvas, words(callbacks_.level.name), {box.centre().x, box.low.y + 60},
                            name_style, width - 40);
        const float top = render::draw_lines(canvas, hint, {box.centre().x, box.low.y + 88}, style) - 2;
        first_row_ = {{box.low.x + 18, top}, {box.high.x - 18, top + render::Layout::touch_size}};
        build_play_buttons(menu);
        build_other_buttons(menu);
    }

private:
    std::string words(std::string_view text) const {
        return context_.level_words(callbacks_.entry.file, text);
    }

    Aabb cell(float row, std::size_t index, std::size_t count) const {
        const Vec2 offset{0, row * MenuBuilder::row_height};
        return render::row_cell({first_row_.low + offset, first_row_.high + offset}, index, count, 6);
    }

    void build_play_buttons(const MenuBuilder& menu) {
        if (menu.button(tr("Resume"), cell(0, 0, 1), MenuBuilder::Emphasis::primary) ||
            (menu.command == Command::back && !leaves_) || menu.command == Command::pause)
            context_.close();
        const std::size_t retries = callbacks_.return_to_waypoint ? 3 : 2;
        if (menu.button(tr("Restart"), cell(1, 0, retries)) || menu.command == Command::restart) {
            callbacks_.restart();
            context_.close();
        }
        if ((menu.button(tr("Hint"), cell(1, 1, retries)) || menu.command == Command::hint) &&
            callbacks_.hint())
            context_.close();
        if (callbacks_.return_to_waypoint && menu.button(tr("To flag"), cell(1, 2, retries))) {
            callbacks_.return_to_waypoint();
            context_.close();
        }
    }

    void build_other_buttons(const MenuBuilder& menu) {
        const bool drawn_in_3d = context_.last_frame.drawn_in_3d;
        const std::size_t count = (up_ ? 2 : 1) + (drawn_in_3d ? 1 : 0);
        if (menu.button(context_.settings().view_3d ? tr("2D view") : tr("3D view"), cell(2, 0, count)))
            context_.toggle_3d();
        if (up_ && menu.button(tr("Calibrate"), cell(2, 1, count))) context_.calibrate(*up_);
        if ((drawn_in_3d && menu.button(tr("Photo"), cell(2, count - 1, count))) ||
            menu.command == Command::photo)
            context_.open(photo_screen(context_, callbacks_.level));
        if (menu.button(callbacks_.entry.date ? tr("Calendar") : tr("Levels"), cell(3, 0, 3)) || leaves_)
            context_.switch_to(screen_listing(context_, callbacks_.entry));
        if (menu.button(tr("Settings"), cell(3, 1, 3))) context_.open(settings_screen(context_));
        if (context_.web_platform != nullptr && menu.button(tr("Share"), cell(3, 2, 3))) callbacks_.share();
        if (context_.web_platform == nullptr && menu.button(tr("Quit"), cell(3, 2, 3)))
            context_.switch_to(nullptr);
    }

    AppContext& context_;
    PlayCallbacks callbacks_;
    Aabb first_row_;
    std::optional<glm::dvec3> up_;
    bool leaves_ = false;
};

}  // namespace

ScreenPointer pause_screen(AppContext& context, PlayCallbacks callbacks) {
    return std::make_unique<PauseScreen>(context, std::move(callbacks));
}

}  // namespace slosh::app
