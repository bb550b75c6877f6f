#include "screens.h"

#include <algorithm>

namespace slosh {
namespace {

// The pause menu, which is a dialog over the level.
class PauseScreen final : public Screen {
public:
    PauseScreen(Studio& studio, Sitting sitting) : studio_(studio), sitting_(std::move(sitting)) {}

    std::string title() const override { return sitting_.level.name + " (paused)"; }
    bool is_dialog() const override { return true; }

    void update(const Actions& actions, double /*seconds*/) override {
        up_ = steers_by_motion(actions, studio_.settings()) ? actions.up : std::nullopt;
    }

    void offer(const Page& page) override {
        Canvas& canvas = page.canvas;
        const float width = std::min(page.layout.size.y < 440 ? 520.0f : 380.0f, page.layout.size.x - 20);
        const TextStyle style{14, palette::mist, Weight::medium, 0.5f};
        std::vector<std::string> hint = canvas.wrapped(sitting_.level.hint, style, width - 40);
        const float bare_height = 86 + 3 * Page::row;
        hint.resize(std::min(hint.size(), static_cast<std::size_t>((page.layout.size.y - bare_height - 16) /
                                                                   line_height_of(style))));
        const Box box = page.layout.dialog(
            {width, bare_height + line_height_of(style) * static_cast<float>(hint.size())});
        page.dim();
        draw_panel(canvas, box, palette::mist);
        canvas.text("Paused", {box.centre().x, box.low.y + 48}, {30, palette::cream, Weight::bold, 0.5f});
        const float top = draw_lines(canvas, hint, {box.centre().x, box.low.y + 76}, style) - 2;
        const auto cell = [&](float row, std::size_t index, std::size_t count) {
            return cell_of({{box.low.x + 18, top + row * Page::row},
                            {box.high.x - 18, top + row * Page::row + Layout::touch_size}},
                           index, count, 6);
        };

        if (page.button("Resume", cell(0, 0, 1), Page::Rank::first) || page.command == Command::back ||
            page.command == Command::pause)
            studio_.close();
        const bool in_depth = studio_.showing.in_depth;
        const std::size_t count = (up_ ? 3 : 2) + (in_depth ? 1 : 0);
        if (page.button("Restart", cell(1, 0, count)) || page.command == Command::restart) {
            sitting_.restart();
            studio_.close();
        }
        if ((page.button("Hint", cell(1, 1, count)) || page.command == Command::hint) && sitting_.hint())
            studio_.close();
        if (up_ && page.button("Calibrate", cell(1, 2, count))) studio_.calibrate(*up_);
        if ((in_depth && page.button("Photo", cell(1, count - 1, count))) || page.command == Command::photo)
            studio_.open(photo_screen(studio_, sitting_.level));
        if (page.button("Levels", cell(2, 0, 3))) studio_.switch_to(map_screen(studio_, sitting_.stop.key));
        if (page.button("Settings", cell(2, 1, 3))) studio_.open(settings_screen(studio_));
        if (studio_.host != nullptr && page.button("Share", cell(2, 2, 3))) sitting_.share();
        if (studio_.host == nullptr && page.button("Quit", cell(2, 2, 3))) studio_.switch_to(nullptr);
    }

private:
    Studio& studio_;
    Sitting sitting_;
    std::optional<glm::dvec3> up_;
};

}  // namespace

ScreenPointer pause_screen(Studio& studio, Sitting sitting) {
    return std::make_unique<PauseScreen>(studio, std::move(sitting));
}

}  // namespace slosh
