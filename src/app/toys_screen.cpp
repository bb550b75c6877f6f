#include "screens.h"

#include <array>

namespace slosh {
namespace {

struct Toy {
    std::string_view name;
    std::string_view about;
    Icon icon;
    ScreenPointer (*screen)(Studio&);
};

constexpr std::array<Toy, 3> toys{
    {{"Tank", "Pour any liquid, draw walls and drop things in.", Icon::drop, sandbox_screen},
     {"Metaballs", "Drag blobs about, and watch their edge being traced.", Icon::ball, playground_screen},
     {"Ink Lab", "Paint jets, ink and walls into moving water.", Icon::pencil, lab_screen}}};

// The menu that lists the toys.
class ToysScreen final : public Screen {
public:
    explicit ToysScreen(Studio& studio) : studio_(studio) { ui.focus(1); }

    std::string title() const override { return "Sandbox"; }

    void offer(const Page& page) override {
        constexpr float width = 560;
        constexpr float pitch = 116;
        if (page.header("Sandbox", width)) studio_.close();
        const Box list = page.begin_list(width, pitch * toys.size() + 16);
        float top = list.low.y + 10;
        for (const Toy& toy : toys) {
            const Box card{{list.low.x, top}, {list.high.x, top + pitch - 12}};
            const Spot spot = ui.spot(card);
            page.ground(card, spot);
            draw_icon(page.canvas, toy.icon, {card.low.x + 46, card.centre().y}, palette::water, 2.2f);
            page.canvas.text(toy.name, card.low + Vec2(92, 40), {21, palette::cream, Weight::bold});
            const TextStyle style{15, palette::mist};
            draw_lines(page.canvas, page.canvas.wrapped(toy.about, style, card.size().x - 104),
                       card.low + Vec2(92, 66), style);
            if (spot.clicked) studio_.open(toy.screen(studio_));
            top += pitch;
        }
        page.end_list(list);
    }

private:
    Studio& studio_;
};

}  // namespace

ScreenPointer toys_screen(Studio& studio) {
    return std::make_unique<ToysScreen>(studio);
}

}  // namespace slosh
