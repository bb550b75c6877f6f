#include "app/ui/menu_builder.h"

#include <algorithm>

namespace slosh::app {

using namespace render::palette;

void MenuBuilder::dim(float opacity) const {
    canvas.box({Vec2(-1), layout.size + 1.0f}, 0, gfx::faded(night, 0.6f * opacity));
}

void MenuBuilder::draw_background(const Aabb& box, const WidgetState& widget, gfx::Colour colour) const {
    canvas.box(box, 14,
               colour.a < 1 ? gfx::faded(colour, widget.held          ? 1.7f
                                                 : widget.highlighted ? 1.3f
                                                                      : 0.65f)
                            : glm::mix(colour, gfx::Colour(1), widget.highlighted ? 0.25f : 0));
    if (widget.focused) canvas.outline(box.expanded(3), 17, 2.5f, cream);
}

bool MenuBuilder::button(std::string_view label, const Aabb& box, Emphasis emphasis) const {
    const WidgetState widget = ui.widget(box);
    draw_background(box, widget, emphasis == Emphasis::primary ? mint : glass);
    const gfx::TextStyle style{emphasis == Emphasis::primary ? 19.0f : 16.0f,
                               emphasis == Emphasis::primary ? night : cream, gfx::FontWeight::bold, 0.5f};
    render::draw_fitted(canvas, label, box.centre() + Vec2(0, 0.35f * style.size), style, box.size().x - 12,
                        2);
    return widget.clicked;
}

bool MenuBuilder::icon_button(render::Icon icon, const Aabb& box) const {
    const WidgetState widget = ui.widget(box);
    draw_background(box, widget);
    render::draw_icon(canvas, icon, box.centre(), cream);
    return widget.clicked;
}

Aabb MenuBuilder::column(float width) const {
    width = std::min(width, layout.size.x - 32);
    return {{(layout.size.x - width) / 2, header_height}, {(layout.size.x + width) / 2, layout.size.y}};
}

bool MenuBuilder::header(std::string_view title, float width, float reserved_width) const {
    const Aabb box = render::centred({column(width).low.x + render::Layout::touch_size / 2, 39},
                                     Vec2(render::Layout::touch_size));
    render::draw_fitted(canvas, title, {box.high.x + 16, 48}, {26, cream, gfx::FontWeight::bold},
                        column(width).high.x - reserved_width - box.high.x - 16);
    return icon_button(render::Icon::back, box) || command == Command::back;
}

Aabb MenuBuilder::begin_list(float width, float height) const {
    const Aabb view{{0, header_height}, layout.size};
    const float top = ui.begin_list(view, height);
    canvas.clip(view);
    return {{column(width).low.x, top}, {column(width).high.x, top + height}};
}

void MenuBuilder::end_list(const Aabb& list, float shown_from) const {
    ui.end_list();
    canvas.clip(std::nullopt);
    const float visible_height = layout.size.y - shown_from;
    if (list.size().y <= visible_height) return;
    const float scale = (visible_height - 16) / list.size().y;
    const Vec2 top{list.high.x + 9, shown_from + 8 + (shown_from - list.low.y) * scale};
    canvas.line(top, top + Vec2(0, visible_height * scale), 2, gfx::faded(mist, 0.4f));
}

void MenuBuilder::heading(std::string_view text, Vec2 at) const {
    canvas.text(text, at, {13, mist, gfx::FontWeight::bold, 0, 1.6f});
}

void MenuBuilder::draw_label(const Aabb& box, std::string_view label, float reserved_width) const {
    render::draw_fitted(canvas, label, {box.low.x + 16, box.centre().y + 5.5f}, {16, cream},
                        box.size().x - reserved_width - 20, 2);
}

void MenuBuilder::toggle(std::string_view label, const Aabb& box, bool& value) const {
    const WidgetState widget = ui.widget(box, Ui::Kind::stepper);
    value = widget.adjustment != 0 ? widget.adjustment > 0 : value != widget.clicked;
    draw_background(box, widget);
    draw_label(box, label, 66);
    const Vec2 centre{box.high.x - 40, box.centre().y};
    canvas.box(render::centred(centre, {50, 28}), 14, value ? mint : gfx::faded(mist, 0.3f));
    canvas.disc(centre + Vec2(value ? 11 : -11, 0), 11, value ? night : mist);
    if (value) render::draw_icon(canvas, render::Icon::check_mark, centre + Vec2(11, 0), mint, 0.65f);
}

int MenuBuilder::stepper(std::string_view label, std::string_view value, const Aabb& box, bool can_lower,
                         bool can_raise) const {
    const WidgetState widget = ui.widget(box, Ui::Kind::stepper);
    draw_background(box, widget);
    draw_label(box, label, 140);
    const Vec2 centre{box.high.x - 76, box.centre().y};
    render::draw_fitted(canvas, value, centre + Vec2(0, 5.5f), {16, cream, gfx::FontWeight::bold, 0.5f}, 84,
                        2);
    render::draw_icon(canvas, render::Icon::back, centre - Vec2(50, 0),
                      can_lower ? mint : gfx::rgb(0x4A6078));
    render::draw_icon(canvas, render::Icon::next, centre + Vec2(50, 0),
                      can_raise ? mint : gfx::rgb(0x4A6078));
    const float offset_x = ui.pointer().position.x - centre.x;
    if (!widget.clicked || !ui.pointer().released || offset_x < -90) return widget.adjustment;
    return offset_x > 0 ? 1 : -1;
}

bool MenuBuilder::choice_row(std::string_view label, const Aabb& box, bool is_chosen) const {
    const WidgetState widget = ui.widget(box);
    draw_background(box, widget);
    draw_label(box, label, 40);
    if (is_chosen)
        render::draw_icon(canvas, render::Icon::check_mark, {box.high.x - 26, box.centre().y}, mint);
    return widget.clicked;
}

bool MenuBuilder::link_row(std::string_view label, std::string_view value, const Aabb& box) const {
    const WidgetState widget = ui.widget(box);
    draw_background(box, widget);
    const gfx::TextStyle style{14, mist, gfx::FontWeight::medium, 1};
    const float value_width = std::min(canvas.text_width(value, style), 0.38f * box.size().x);
    draw_label(box, label, value_width + 46);
    render::draw_fitted(canvas, value, {box.high.x - 44, box.centre().y + 5}, style, value_width, 2);
    render::draw_icon(canvas, render::Icon::next, {box.high.x - 26, box.centre().y}, mint);
    return widget.clicked;
}

}  // namespace slosh::app
