#include "app/screens/screens.h"

#include <algorithm>

namespace slosh::app {
namespace {

class QuestionScreen final : public Screen {
public:
    QuestionScreen(AppContext& context, Question question)
        : context_(context), question_(std::move(question)) {}

    std::string title() const override { return question_.title; }
    bool is_dialog() const override { return true; }

    void build_ui(const MenuBuilder& menu) override {
        const float width = std::min(menu.layout.size.y < 440 ? 560.0f : 400.0f, menu.layout.size.x - 20);
        const gfx::TextStyle style{
            menu.canvas.text_width(question_.text, {17, {}}) > 5 * width ? 13.0f : 17.0f,
            render::palette::cream, gfx::FontWeight::medium, 0.5f};
        const std::vector<std::string> lines = menu.canvas.wrap(question_.text, style, width - 44);
        const Aabb box =
            menu.layout.dialog({width, 84 + MenuBuilder::row_height +
                                           render::line_height_of(style) * static_cast<float>(lines.size())});
        render::draw_dialog(menu.canvas, box);
        render::draw_icon(menu.canvas, render::Icon::hint, {box.centre().x, box.low.y + 30},
                          render::palette::amber, 1.2f);
        render::draw_lines(menu.canvas, lines, {box.centre().x, box.low.y + 72}, style);
        const float top = box.high.y - 12 - MenuBuilder::row_height;
        const Aabb row{{box.low.x + 18, top}, {box.high.x - 18, top + render::Layout::touch_size}};
        if (menu.command == Command::back || menu.command == Command::pause) context_.close();
        for (std::size_t i = 0; i < question_.answers.size(); ++i) {
            const Question::Answer& answer = question_.answers[i];
            if (!menu.button(answer.label, render::row_cell(row, i, question_.answers.size(), 6),
                             i == 0 ? MenuBuilder::Emphasis::primary : MenuBuilder::Emphasis::normal) &&
                (answer.shortcut == Command::none || menu.command != answer.shortcut))
                continue;
            context_.close();
            if (answer.action) answer.action();
        }
    }

private:
    AppContext& context_;
    Question question_;
};

}  // namespace

ScreenPointer question_screen(AppContext& context, Question question) {
    return std::make_unique<QuestionScreen>(context, std::move(question));
}

}  // namespace slosh::app
