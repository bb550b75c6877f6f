#include "app/screens/screens.h"

namespace slosh::app {
namespace {

constexpr float credits_width = 560;

// docs/credits.md has the licences.
constexpr std::array<std::array<std::string_view, 2>, 5> credits{
    {{for_tr("SLOSH"), for_tr("Free software, under the MIT licence. Its liquid, levels, pictures and sounds "
                              "are its own, and the music is made up as you play.")},
     {for_tr("AFTER"), for_tr("Teeter, for the tray and its holes. Puddle and Enigmo, for the pouring. "
                              "LiquidFun, for showing how good water can be.")},
     {for_tr("BUILT ON"),
      "Box2D (Erin Catto), SDL (Sam Lantinga), NanoSVG (Mikko Mononen), Highway (Google), Clipper (Angus "
      "Johnson), GLM (G-Truc Creation), stb (Sean Barrett), JSON for Modern C++ (Niels Lohmann), {fmt} "
      "(Victor Zverovich), xxHash (Yann Collet), CLI11 (Henry Schreiner), glad (David Herberth), Dear ImGui "
      "(Omar Cornut), pugixml (Arseny Kapoulkine), zlib (Jean-loup Gailly, Mark Adler), minizip (Gilles "
      "Vollant), Zstandard (Meta), libb64 (Chris Venter), HarfBuzz (Behdad Esfahbod), GNU FriBidi (Dov "
      "Grobgeld, Behdad Esfahbod), GNU libunistring (Bruno Haible), Fontconfig (Keith Packard)"},
     {for_tr("LETTERS"), for_tr("Inter, by the Inter Project Authors, and Noto Sans, by Google. Both are "
                                "under the SIL Open Font License.")},
     {for_tr("AND YOU"), for_tr("Thank you for playing.")}}};

// Shows the credits in a scrolling list.
class CreditsScreen final : public Screen {
public:
    explicit CreditsScreen(AppContext& context) : context_(context) {}

    std::string title() const override { return tr("Credits"); }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(tr("Credits"), credits_width)) context_.close();
        const Aabb list = menu.begin_list(credits_width, height_);
        const gfx::TextStyle style{16, render::palette::cream};
        float y = list.low.y + 34;
        for (const auto& [heading, text] : credits) {
            menu.heading(tr(heading), {list.low.x, y});
            y = render::draw_lines(menu.canvas, menu.canvas.wrap(tr(text), style, list.size().x),
                                   {list.low.x, y + 27}, style) +
                24;
        }
        height_ = y - list.low.y - 16;
        menu.end_list(list);
    }

private:
    AppContext& context_;
    float height_ = 0;  ///< The list's height, as measured in the last frame.
};

}  // namespace

ScreenPointer credits_screen(AppContext& context) {
    return std::make_unique<CreditsScreen>(context);
}

}  // namespace slosh::app
