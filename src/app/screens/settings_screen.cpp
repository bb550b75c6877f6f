#include "app/screens/screens.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float settings_width = 560;
constexpr float language_button_width = 114;

// Shows the settings in a scrolling list, and applies each change at once.
class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(AppContext& context) : context_(context) { ui.focus(1); }

    std::string title() const override { return tr("Settings"); }

    void update(const Actions& actions, double /*seconds*/) override {
        if (actions.up && std::exchange(wants_calibration_, false)) context_.calibrate(*actions.up);
    }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(title(), settings_width, language_button_width + 8)) context_.close();
        const Aabb list = menu.begin_list(settings_width, height_);
        saves::Settings settings = context_.settings();
        float y = list.low.y;
        const auto row = [&] {
            y += MenuBuilder::row_height;
            return Aabb{{list.low.x, y - MenuBuilder::row_height},
                        {list.high.x, y - MenuBuilder::row_height + render::Layout::touch_size}};
        };
        const auto heading = [&](std::string_view text) { menu.heading(text, {list.low.x, (y += 42) - 12}); };
        const auto percentage = [&](std::string_view label, int& value, const saves::Settings::Range& range) {
            const int steps = menu.stepper(label, value == 0 ? tr("Off") : fmt::format("{}%", value), row(),
                                           value > range.min, value < range.max);
            value = std::clamp(value + steps * range.step, range.min, range.max);
        };

        heading(tr("SOUND"));
        percentage(tr("Sounds"), settings.sound, saves::Settings::volume_range);
        percentage(tr("Music"), settings.music, saves::Settings::volume_range);

        heading(tr("SCREEN"));
        menu.toggle(tr("Full screen"), row(), settings.full_screen);
        menu.toggle(tr("Ghost of your best run"), row(), settings.ghost);
        menu.toggle(tr("Vector look"), row(), settings.vector_look);
        menu.toggle(tr("3D view"), row(), settings.view_3d);
        constexpr std::array qualities{for_tr("Auto"), for_tr("Low"), for_tr("Medium"), for_tr("High")};
        const int quality = settings.quality_3d;
        settings.quality_3d =
            std::clamp(quality + menu.stepper(tr("3D quality"), tr(qualities.at(quality)), row(), quality > 0,
                                              quality < saves::Settings::quality_range.max),
                       0, saves::Settings::quality_range.max);

        heading(tr("FOR EVERYONE"));
        menu.toggle(tr("Patterns on liquids"), row(), settings.patterns);
        menu.toggle(tr("Reduced motion"), row(), settings.reduced_motion);
        menu.toggle(tr("Larger text"), row(), settings.large_text);
        percentage(tr("Game speed"), settings.speed, saves::Settings::speed_range);

        heading(tr("CONTROLS"));
        percentage(tr("Sensitivity"), settings.sensitivity, saves::Settings::sensitivity_range);
        menu.toggle(tr("Invert left and right"), row(), settings.invert_x);
        menu.toggle(tr("Invert up and down"), row(), settings.invert_y);
        menu.toggle(context_.web_platform != nullptr ? tr("Vibration") : tr("Rumble"), row(),
                    settings.rumble);
        if (menu.link_row(tr("Keys"), "", row())) context_.open(keys_screen(context_));
        if (context_.input.has_accelerometer()) {
            menu.toggle(tr("Steer by tipping the device"), row(), settings.motion_control);
            const bool asked = menu.link_row(tr("Calibrate trays"), tr("Hold it at ease"), row());
            settings.motion_control = settings.motion_control || asked;
            wants_calibration_ = wants_calibration_ || asked;
            if (settings.calibrated_up && menu.link_row(tr("Forget the calibration"), "", row()))
                settings.calibrated_up.reset();
        }
        if (context_.web_platform != nullptr) {
            heading(tr("PROGRESS"));
            if (menu.link_row(tr("Export to a file"), "", row()))
                context_.web_platform->download("slosh-progress.json", context_.saves.export_progress());
            if (menu.link_row(tr("Import from a file"), "", row()))
                context_.web_platform->request_file(FilePurpose::progress);
        }
        height_ = y - list.low.y + 16;
        menu.end_list(list);
        build_language_button(menu, list.high.x);
        if (settings.large_text != context_.settings().large_text) ui.focus(ui.focused());
        context_.set_settings(settings);
    }

private:
    // It is always in view and has a globe, so that it can be found in a language that the player cannot
    // read.
    void build_language_button(const MenuBuilder& menu, float right) {
        const Vec2 size(language_button_width, render::Layout::touch_size);
        const Aabb box = render::centred({right - size.x / 2, 39}, size);
        const WidgetState widget = ui.widget(box);
        menu.draw_background(box, widget);
        render::draw_icon(menu.canvas, render::Icon::globe, {box.low.x + 21, box.centre().y},
                          render::palette::cream);
        render::draw_fitted(menu.canvas, tr("Language"), {box.low.x + 39, box.centre().y + 5},
                            {14, render::palette::cream}, size.x - 44);
        if (widget.clicked) context_.open(language_screen(context_));
    }

    AppContext& context_;
    float height_ = 0;                ///< The list's height, as measured in the last frame.
    bool wants_calibration_ = false;  ///< Calibration waits for the next accelerometer reading.
};

}  // namespace

ScreenPointer settings_screen(AppContext& context) {
    return std::make_unique<SettingsScreen>(context);
}

}  // namespace slosh::app
