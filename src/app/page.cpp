#include "page.h"

#include <algorithm>

namespace slosh {

using namespace palette;

void Page::dim(float opacity) const {
    canvas.box({Vec2(-1), layout.size + 1.0f}, 0, faded(night, 0.6f * opacity));
}

void Page::ground(const Box& box, const Spot& spot, Colour colour) const {
    canvas.box(box, 14,
               colour.a < 1 ? faded(colour, spot.held  ? 1.7f
                                            : spot.lit ? 1.3f
                                                       : 0.65f)
                            : glm::mix(colour, Colour(1), spot.lit ? 0.25f : 0));
    if (spot.focused) canvas.outline(box.grown(3), 17, 2.5f, cream);
}

bool Page::button(std::string_view label, const Box& box, Rank rank) const {
    const Spot spot = ui.spot(box);
    ground(box, spot, rank == Rank::first ? mint : glass);
    const TextStyle style{rank == Rank::first ? 19.0f : 16.0f, rank == Rank::first ? night : cream,
                          Weight::bold, 0.5f};
    canvas.text(canvas.fitted(label, style, box.size().x - 12), box.centre() + Vec2(0, 0.35f * style.size),
                style);
    return spot.clicked;
}

Box Page::column(float width) const {
    width = std::min(width, layout.size.x - 32);
    return {{(layout.size.x - width) / 2, header_height}, {(layout.size.x + width) / 2, layout.size.y}};
}

bool Page::header(std::string_view title, float width) const {
    const Box box = centred({column(width).low.x + Layout::touch_size / 2, 39}, Vec2(Layout::touch_size));
    const Spot spot = ui.spot(box);
    ground(box, spot);
    draw_icon(canvas, Icon::back, box.centre(), cream);
    canvas.text(title, {box.high.x + 16, 48}, {26, cream, Weight::bold});
    return spot.clicked || command == Command::back;
}

Box Page::begin_list(float width, float height) const {
    const Box across{{0, header_height}, layout.size};
    const float top = ui.begin_list(across, height);
    canvas.clip(across);
    return {{column(width).low.x, top}, {column(width).high.x, top + height}};
}

void Page::end_list(const Box& list, float shown_from) const {
    ui.end_list();
    canvas.clip(std::nullopt);
    const float seen = layout.size.y - shown_from;
    if (list.size().y <= seen) return;
    const float scale = (seen - 16) / list.size().y;
    const Vec2 top{list.high.x + 9, shown_from + 8 + (shown_from - list.low.y) * scale};
    canvas.line(top, top + Vec2(0, seen * scale), 2, faded(mist, 0.4f));
}

void Page::heading(std::string_view words, Vec2 at) const {
    canvas.text(words, at, {13, mist, Weight::bold, 0, 1.6f});
}

void Page::label_in(const Box& box, std::string_view label, float taken) const {
    const TextStyle style{16, cream};
    canvas.text(canvas.fitted(label, style, box.size().x - taken - 20),
                {box.low.x + 16, box.centre().y + 5.5f}, style);
}

void Page::toggle(std::string_view label, const Box& box, bool& value) const {
    const Spot spot = ui.spot(box, Ui::Kind::dial);
    value = spot.nudge != 0 ? spot.nudge > 0 : value != spot.clicked;
    ground(box, spot);
    label_in(box, label, 66);
    const Vec2 centre{box.high.x - 40, box.centre().y};
    canvas.box(centred(centre, {50, 28}), 14, value ? mint : faded(mist, 0.3f));
    canvas.disc(centre + Vec2(value ? 11 : -11, 0), 11, value ? night : mist);
    if (value) draw_icon(canvas, Icon::tick, centre + Vec2(11, 0), mint, 0.65f);
}

int Page::dial(std::string_view label, std::string_view value, const Box& box, bool can_lower,
               bool can_raise) const {
    const Spot spot = ui.spot(box, Ui::Kind::dial);
    ground(box, spot);
    label_in(box, label, 140);
    const Vec2 centre{box.high.x - 76, box.centre().y};
    canvas.text(value, centre + Vec2(0, 5.5f), {16, cream, Weight::bold, 0.5f});
    draw_icon(canvas, Icon::back, centre - Vec2(50, 0), can_lower ? mint : rgb(0x4A6078));
    draw_icon(canvas, Icon::next, centre + Vec2(50, 0), can_raise ? mint : rgb(0x4A6078));
    const float aside = ui.pointer().at.x - centre.x;
    if (!spot.clicked || !ui.pointer().released || aside < -90) return spot.nudge;
    return aside > 0 ? 1 : -1;
}

bool Page::entry(std::string_view label, std::string_view value, const Box& box) const {
    const Spot spot = ui.spot(box);
    ground(box, spot);
    const TextStyle style{14, mist, Weight::medium, 1};
    label_in(box, label, canvas.width_of(value, style) + 40);
    canvas.text(value, {box.high.x - 44, box.centre().y + 5}, style);
    draw_icon(canvas, Icon::next, {box.high.x - 26, box.centre().y}, mint);
    return spot.clicked;
}

}  // namespace slosh
