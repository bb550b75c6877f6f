#include "app/screens/screens.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float language_width = 560;

// Lists the languages, each in its own words.
class LanguageScreen final : public Screen {
public:
    explicit LanguageScreen(AppContext& context) : context_(context) {
        const auto* const chosen = std::find_if(
            languages.begin(), languages.end(),
            [&](const Language& language) { return language.code == context.settings().language; });
        ui.focus(chosen == languages.end() ? 1 : 2 + chosen - languages.begin());
    }

    std::string title() const override { return tr("Language"); }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(title(), language_width)) context_.close();
        const Aabb list = menu.begin_list(language_width, height_);
        saves::Settings settings = context_.settings();
        float y = list.low.y + 6;
        const auto choice = [&](std::string_view label, std::string_view code) {
            if (menu.choice_row(label, {{list.low.x, y}, {list.high.x, y + render::Layout::touch_size}},
                                settings.language == code)) {
                settings.language = code;
                context_.translator.retry();
            }
            y += MenuBuilder::row_height;
        };
        choice(tr_format("Automatic ({})", context_.translator.system_language().name), "");
        for (const Language& language : languages) choice(language.name, language.code);
        const gfx::TextStyle style{14, render::palette::mist};
        y = render::draw_lines(
            menu.canvas,
            menu.canvas.wrap(
                tr("The translations were made by a language model. The manual says how to correct one."),
                style, list.size().x),
            {list.low.x, y + 16}, style);
        height_ = y - list.low.y;
        menu.end_list(list);
        context_.set_settings(settings);
    }

private:
    AppContext& context_;
    float height_ = 0;  ///< The list's height, as measured in the last frame.
};

}  // namespace

ScreenPointer language_screen(AppContext& context) {
    return std::make_unique<LanguageScreen>(context);
}

}  // namespace slosh::app
