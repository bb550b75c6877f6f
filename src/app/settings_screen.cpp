#include "screens.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr float settings_width = 560;

// Shows the settings in a scrolling list, and applies each change at once.
class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(Studio& studio) : studio_(studio) { ui.focus(1); }

    std::string title() const override { return "Settings"; }

    void update(const Actions& actions, double /*seconds*/) override {
        if (actions.up && std::exchange(wants_calibration_, false)) studio_.calibrate(*actions.up);
    }

    void offer(const Page& page) override {
        if (page.header("Settings", settings_width)) studio_.close();
        const Box list = page.begin_list(settings_width, height_);
        Settings settings = studio_.settings();
        float y = list.low.y;
        const auto row = [&] {
            y += Page::row;
            return Box{{list.low.x, y - Page::row}, {list.high.x, y - Page::row + Layout::touch_size}};
        };
        const auto heading = [&](std::string_view words) {
            page.heading(words, {list.low.x, (y += 42) - 12});
        };
        const auto percentage = [&](std::string_view label, int& value, const Settings::Range& range) {
            const int steps = page.dial(label, value == 0 ? "Off" : fmt::format("{}%", value), row(),
                                        value > range.least, value < range.most);
            value = std::clamp(value + steps * range.step, range.least, range.most);
        };

        heading("SOUND");
        percentage("Sounds", settings.sound, Settings::volumes);
        percentage("Music", settings.music, Settings::volumes);

        heading("SCREEN");
        page.toggle("Full screen", row(), settings.full_screen);
        page.toggle("Ghost of your best run", row(), settings.ghost);
        page.toggle("Vector look", row(), settings.vector_look);
        page.toggle("3D view", row(), settings.view_3d);
        constexpr std::array qualities{"Auto", "Low", "Medium", "High"};
        const int quality = settings.quality_3d;
        settings.quality_3d = std::clamp(quality + page.dial("3D quality", qualities.at(quality), row(),
                                                             quality > 0, quality < Settings::qualities.most),
                                         0, Settings::qualities.most);

        heading("FOR EVERYONE");
        page.toggle("Patterns on liquids", row(), settings.patterns);
        page.toggle("Reduced motion", row(), settings.reduced_motion);
        page.toggle("Larger text", row(), settings.large_text);
        percentage("Game speed", settings.speed, Settings::speeds);

        heading("CONTROLS");
        percentage("Sensitivity", settings.sensitivity, Settings::sensitivities);
        page.toggle("Invert left and right", row(), settings.invert_x);
        page.toggle("Invert up and down", row(), settings.invert_y);
        page.toggle(studio_.host != nullptr ? "Vibration" : "Rumble", row(), settings.rumble);
        if (page.entry("Keys", "", row())) studio_.open(keys_screen(studio_));
        if (studio_.input.has_accelerometer()) {
            page.toggle("Steer by tipping the device", row(), settings.motion);
            const bool asked = page.entry("Calibrate", "Hold it at ease", row());
            settings.motion = settings.motion || asked;
            wants_calibration_ = wants_calibration_ || asked;
        }
        if (studio_.host != nullptr) {
            heading("PROGRESS");
            if (page.entry("Export to a file", "", row()))
                studio_.host->hand_over("slosh-progress.json", studio_.saves.exported());
            if (page.entry("Import from a file", "", row())) studio_.host->ask_for(Host::Wanted::progress);
        }
        height_ = y - list.low.y + 16;
        page.end_list(list);
        if (settings.large_text != studio_.settings().large_text) ui.focus(ui.focused());
        studio_.change(settings);
    }

private:
    Studio& studio_;
    float height_ = 0;                ///< The list's height, as measured in the last frame.
    bool wants_calibration_ = false;  ///< Calibration waits for the next accelerometer reading.
};

}  // namespace

ScreenPointer settings_screen(Studio& studio) {
    return std::make_unique<SettingsScreen>(studio);
}

}  // namespace slosh
