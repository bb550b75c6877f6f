#include "screens.h"
#include "slosh/core/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr int samples_for_a_photo = 4;

// Photo mode. The game is paused and the HUD is hidden while the player moves the camera.
class PhotoScreen final : public Screen {
public:
    PhotoScreen(Studio& studio, const Level& level) : studio_(studio), view_(level.view) {
        studio.posing = true;
    }
    ~PhotoScreen() override {
        studio_.posing = false;
        studio_.tripod.centre(view_);
    }
    PhotoScreen(const PhotoScreen&) = delete;
    PhotoScreen& operator=(const PhotoScreen&) = delete;

    std::string title() const override { return "Photo"; }
    bool is_dialog() const override { return true; }

    void update(const Actions& actions, double seconds) override {
        const Layout layout = studio_.layout();
        buttons_ = {{"Save", cap_to_confirm(studio_.input, Icon::camera)},
                    {"Reset", studio_.cap(Control::restart)},
                    {"Back", cap_to_go_back(studio_.input)}};
        const auto asks = [&](std::size_t button, Command command) {
            return spot_for(buttons_[button], layout.button(button, buttons_.size())).clicked ||
                   actions.command == command;
        };
        wanted_ = asks(0, Command::confirm) || wanted_;
        if (asks(1, Command::restart)) studio_.tripod.reset(view_);
        if (asks(2, Command::back) || actions.command == Command::photo || actions.command == Command::pause)
            studio_.close();
        studio_.tripod.pose(view_, actions, !ui.owns_pointer(), std::min(layout.size.x, layout.size.y),
                            seconds);
        device_ = actions.device;
    }

    // At this point the board has been drawn and nothing covers it yet, so the photo can be read back.
    void offer(const Page& page) override {
        if (!studio_.showing.in_depth && !studio_.showing.awaits_3d) return studio_.close();
        if (wanted_ && studio_.showing.samples >= samples_for_a_photo) {
            wanted_ = false;
            save(read_pixels(studio_.window.size()));
        }
        const Layout& layout = page.layout;
        draw_plate(page.canvas, {layout.button(0, buttons_.size()).low,
                                 layout.button(buttons_.size() - 1, buttons_.size()).high});
        for (std::size_t i = 0; i < buttons_.size(); ++i)
            draw_button(page.canvas, layout.button(i, buttons_.size()), buttons_[i]);

        const TextStyle style{14, wanted_ ? palette::amber : palette::cream, Weight::medium, 0.5f};
        const std::vector<std::string> lines =
            page.canvas.wrapped(wanted_ ? fmt::format("Developing, {} of {}. Hold still.",
                                                      studio_.showing.samples + 1, samples_for_a_photo)
                                        : advice(),
                                style, layout.size.x - 60);
        const Vec2 size = Vec2(width_of(page.canvas, lines, style),
                               line_height_of(style) * static_cast<float>(lines.size())) +
                          Vec2(28, 16);
        draw_plate(page.canvas, centred({layout.size.x / 2, 14 + size.y / 2}, size));
        draw_lines(page.canvas, lines, {layout.size.x / 2, 37}, style);
    }

private:
    std::string advice() const {
        if (device_ == Device::pad)
            return "The right stick orbits, and zooms with the right trigger. The left slides.";
        if (device_ == Device::touch) return "One finger orbits. Two zoom and slide.";
        return "Drag to orbit. The wheel zooms, and the right button or the arrows slide.";
    }

    void save(const Picture& picture) {
        if (studio_.host != nullptr) return studio_.host->hand_over("slosh-photo.png", picture.png());
        const std::filesystem::path folder = studio_.home / "photos";
        std::filesystem::path file;
        std::error_code ignored;
        for (int number = 1; file.empty() || std::filesystem::exists(file, ignored); ++number)
            file = folder / fmt::format("slosh-{:03}.png", number);
        picture.write_png(file);
        studio_.notices.tell({"Saved as " + file.string()});
    }

    Studio& studio_;
    View view_;
    std::vector<Button> buttons_;
    Device device_ = Device::keys;
    bool wanted_ = false;
};

}  // namespace

ScreenPointer photo_screen(Studio& studio, const Level& level) {
    return std::make_unique<PhotoScreen>(studio, level);
}

}  // namespace slosh
