#include "app/screens/screens.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float settings_width = 560;

// Shows the settings in a scrolling list, and applies each change at once.
class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(AppContext& context) : context_(context) { ui.focus(1); }

    std::string title() const override { return "Settings"; }

    void update(const Actions& actions, double /*seconds*/) override {
        if (actions.up && std::exchange(wants_calibration_, false)) context_.calibrate(*actions.up);
    }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header("Settings", settings_width)) context_.close();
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
            const int steps = menu.stepper(label, value == 0 ? "Off" : fmt::format("{}%", value), row(),
                                           value > range.min, value < range.max);
            value = std::clamp(value + steps * range.step, range.min, range.max);
        };

        heading("SOUND");
        percentage("Sounds", settings.sound, saves::Settings::volume_range);
        percentage("Music", settings.music, saves::Settings::volume_range);

        heading("SCREEN");
        menu.toggle("Full screen", row(), settings.full_screen);
        menu.toggle("Ghost of your best run", row(), settings.ghost);
        menu.toggle("Vector look", row(), settings.vector_look);
        menu.toggle("3D view", row(), settings.view_3d);
        constexpr std::array qualities{"Auto", "Low", "Medium", "High"};
        const int quality = settings.quality_3d;
        settings.quality_3d =
            std::clamp(quality + menu.stepper("3D quality", qualities.at(quality), row(), quality > 0,
                                              quality < saves::Settings::quality_range.max),
                       0, saves::Settings::quality_range.max);

        heading("FOR EVERYONE");
        menu.toggle("Patterns on liquids", row(), settings.patterns);
        menu.toggle("Reduced motion", row(), settings.reduced_motion);
        menu.toggle("Larger text", row(), settings.large_text);
        percentage("Game speed", settings.speed, saves::Settings::speed_range);

        heading("CONTROLS");
        percentage("Sensitivity", settings.sensitivity, saves::Settings::sensitivity_range);
        menu.toggle("Invert left and right", row(), settings.invert_x);
        menu.toggle("Invert up and down", row(), settings.invert_y);
        menu.toggle(context_.web_platform != nullptr ? "Vibration" : "Rumble", row(), settings.rumble);
        if (menu.link_row("Keys", "", row())) context_.open(keys_screen(context_));
        if (context_.input.has_accelerometer()) {
            menu.toggle("Steer by tipping the device", row(), settings.motion_control);
            const bool asked = menu.link_row("Calibrate trays", "Hold it at ease", row());
            settings.motion_control = settings.motion_control || asked;
            wants_calibration_ = wants_calibration_ || asked;
            if (settings.calibrated_up && menu.link_row("Forget the calibration", "", row()))
                settings.calibrated_up.reset();
        }
        if (context_.web_platform != nullptr) {
            heading("PROGRESS");
            if (menu.link_row("Export to a file", "", row()))
                context_.web_platform->download("slosh-progress.json", context_.saves.export_progress());
            if (menu.link_row("Import from a file", "", row()))
                context_.web_platform->request_file(FilePurpose::progress);
        }
        height_ = y - list.low.y + 16;
        menu.end_list(list);
        if (settings.large_text != context_.settings().large_text) ui.focus(ui.focused());
        context_.set_settings(settings);
    }

private:
    AppContext& context_;
    float height_ = 0;                ///< The list's height, as measured in the last frame.
    bool wants_calibration_ = false;  ///< Calibration waits for the next accelerometer reading.
};

}  // namespace

ScreenPointer settings_screen(AppContext& context) {
    return std::make_unique<SettingsScreen>(context);
}

}  // namespace slosh::app
