#include "app/screens/screens.h"
#include "slosh/base/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::app {
namespace {

constexpr int min_photo_samples = 4;

// Photo mode. The game is paused and the HUD is hidden while the player moves the camera.
class PhotoScreen final : public Screen {
public:
    PhotoScreen(AppContext& context, const level::Level& level)
        : context_(context), view_(level.view), camera_in_play_(context.orbit_controller) {
        context.photo_mode = true;
    }
    ~PhotoScreen() override {
        context_.photo_mode = false;
        context_.orbit_controller = camera_in_play_;
    }
    PhotoScreen(const PhotoScreen&) = delete;
    PhotoScreen& operator=(const PhotoScreen&) = delete;

    std::string title() const override { return tr("Photo"); }
    bool is_dialog() const override { return true; }

    void update(const Actions& actions, double seconds) override {
        const render::Layout layout = context_.layout();
        buttons_ = {{tr("Save"), confirm_key_icon(context_.input, render::Icon::camera)},
                    {tr("Reset"), context_.key_icon(saves::Control::restart)},
                    {tr("Back"), back_key_icon(context_.input)}};
        const auto is_requested = [&](std::size_t button, Command command) {
            return button_state(buttons_[button], layout.button(button, buttons_.size())).clicked ||
                   actions.command == command;
        };
        save_requested_ = is_requested(0, Command::confirm) || save_requested_;
        if (is_requested(1, Command::restart)) context_.orbit_controller.reset(view_);
        if (is_requested(2, Command::back) || actions.command == Command::photo ||
            actions.command == Command::pause)
            context_.close();
        context_.orbit_controller.update_in_photo_mode(view_, actions, ui.background_pointer(), ui.pinch(),
                                                       std::min(layout.size.x, layout.size.y), seconds);
        device_ = actions.device;
    }

    // At this point the board has been drawn and nothing covers it yet, so the photo can be read back.
    void build_ui(const MenuBuilder& menu) override {
        if (!context_.last_frame.drawn_in_3d && !context_.last_frame.awaits_3d) return context_.close();
        if (save_requested_ && !context_.last_frame.awaits_3d &&
            context_.last_frame.samples >= min_photo_samples) {
            save_requested_ = false;
            save(render::read_pixels(context_.window.size()));
        }
        const render::Layout& layout = menu.layout;
        render::draw_backing(menu.canvas, {layout.button(0, buttons_.size()).low,
                                           layout.button(buttons_.size() - 1, buttons_.size()).high});
        for (std::size_t i = 0; i < buttons_.size(); ++i)
            render::draw_button(menu.canvas, layout.button(i, buttons_.size()), buttons_[i]);

        const gfx::TextStyle style{14, save_requested_ ? render::palette::amber : render::palette::cream,
                                   gfx::FontWeight::medium, 0.5f};
        const std::vector<std::string> lines = menu.canvas.wrap(
            save_requested_
                ? tr_format("Developing, {} of {}. Hold still.",
                            std::min(context_.last_frame.samples + 1, min_photo_samples), min_photo_samples)
                : help_text(),
            style, layout.size.x - 60);
        const Vec2 size = Vec2(render::width_of(menu.canvas, lines, style),
                               render::line_height_of(style) * static_cast<float>(lines.size())) +
                          Vec2(28, 16);
        render::draw_backing(menu.canvas, render::centred({layout.size.x / 2, 14 + size.y / 2}, size));
        render::draw_lines(menu.canvas, lines, {layout.size.x / 2, 37}, style);
    }

private:
    std::string help_text() const {
        if (device_ == Device::pad)
            return tr("The right stick orbits, and zooms with the right trigger. The left slides.");
        if (device_ == Device::touch) return tr("One finger orbits. Two zoom and slide.");
        return tr("Drag to orbit. The wheel zooms, and the right button or the arrows slide.");
    }

    void save(const gfx::RgbImage& image) {
        if (context_.web_platform != nullptr)
            return context_.web_platform->download("slosh-photo.png", image.encode_png());
        const std::filesystem::path folder = context_.home / "photos";
        std::filesystem::path file;
        std::error_code ignored;
        for (int number = 1; file.empty() || std::filesystem::exists(file, ignored); ++number)
            file = folder / fmt::format("slosh-{:03}.png", number);
        image.write_png(file);
        context_.notices.notify({tr_format("Saved as {}", file.string())});
    }

    AppContext& context_;
    level::View view_;
    OrbitController camera_in_play_;
    std::vector<render::Button> buttons_;
    Device device_ = Device::keys;
    bool save_requested_ = false;
};

}  // namespace

ScreenPointer photo_screen(AppContext& context, const level::Level& level) {
    return std::make_unique<PhotoScreen>(context, level);
}

}  // namespace slosh::app
