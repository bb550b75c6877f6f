#include "app/screens/screens.h"

#include <array>

namespace slosh::app {
namespace {

struct Toy {
    std::string_view name;
    std::string_view description;
    render::Icon icon;
    ScreenPointer (*screen)(AppContext&);
};

constexpr std::array<Toy, 3> toys{
    {{for_tr("Tank"), for_tr("Pour any liquid, draw walls and drop things in."), render::Icon::drop,
      sandbox_screen},
     {for_tr("Metaballs"), for_tr("Drag blobs about, and watch their edge being traced."), render::Icon::ball,
      metaball_toy_screen},
     {for_tr("Ink Lab"), for_tr("Paint jets, ink and walls into moving water."), render::Icon::pencil,
      ink_toy_screen}}};

// The menu that lists the toys.
class ToysScreen final : public Screen {
public:
    explicit ToysScreen(AppContext& context) : context_(context) { ui.focus(1); }

    std::string title() const override { return tr("Sandbox"); }

    void build_ui(const MenuBuilder& menu) override {
        constexpr float width = 560;
        constexpr float pitch = 116;
        if (menu.header(tr("Sandbox"), width)) context_.close();
        const Aabb list = menu.begin_list(width, pitch * toys.size() + 16);
        float top = list.low.y + 10;
        for (const Toy& toy : toys) {
            const Aabb card{{list.low.x, top}, {list.high.x, top + pitch - 12}};
            const WidgetState widget = ui.widget(card);
            menu.draw_background(card, widget);
            render::draw_icon(menu.canvas, toy.icon, {card.low.x + 46, card.centre().y},
                              render::palette::water, 2.2f);
            render::draw_fitted(menu.canvas, tr(toy.name), card.low + Vec2(92, 36),
                                {21, render::palette::cream, gfx::FontWeight::bold}, card.size().x - 104);
            render::draw_fitted(menu.canvas, tr(toy.description), card.low + Vec2(92, 74),
                                {15, render::palette::mist}, card.size().x - 104, 3);
            if (widget.clicked) context_.open(toy.screen(context_));
            top += pitch;
        }
        menu.end_list(list);
    }

private:
    AppContext& context_;
};

}  // namespace

ScreenPointer toys_screen(AppContext& context) {
    return std::make_unique<ToysScreen>(context);
}

}  // namespace slosh::app
