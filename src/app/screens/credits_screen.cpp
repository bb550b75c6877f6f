#include "app/screens/screens.h"

namespace slosh::app {
namespace {

constexpr float credits_width = 560;

// docs/credits.md has the licences.
constexpr std::array<std::array<std::string_view, 2>, 5> credits{
    {{"SLOSH",
      "Free software, under the MIT licence. Its liquid, levels, pictures and sounds are its own, and the "
      "music is made up as you play."},
     {"AFTER",
      "Teeter, for the tray and its holes. Puddle and Enigmo, for the pouring. LiquidFun, for showing how "
      "good water can be."},
     {"BUILT ON",
      "Box2D, by Erin Catto. SDL, by Sam Lantinga and others. NanoSVG, by Mikko Mononen. Highway, by Google. "
      "Clipper, by Angus Johnson. "
      "GLM, by G-Truc Creation. stb, by Sean Barrett. "
      "JSON for Modern C++, by Niels Lohmann. {fmt}, by Victor Zverovich. xxHash, by Yann Collet. CLI11, by "
      "Henry Schreiner. glad, by David Herberth. Dear ImGui, by Omar Cornut. pugixml, by Arseny Kapoulkine. "
      "zlib, by Jean-loup Gailly and Mark Adler. minizip, by Gilles Vollant. Zstandard, by Meta. libb64, by "
      "Chris Venter."},
     {"LETTERS",
      "Inter, by the Inter Project Authors, and a little of Noto Sans, by Google. Both are under the SIL "
      "Open Font License."},
     {"AND YOU", "Thank you for playing."}}};

// Shows the credits in a scrolling list.
class CreditsScreen final : public Screen {
public:
    explicit CreditsScreen(AppContext& context) : context_(context) {}

    std::string title() const override { return "Credits"; }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header("Credits", credits_width)) context_.close();
        const Aabb list = menu.begin_list(credits_width, height_);
        const gfx::TextStyle style{16, render::palette::cream};
        float y = list.low.y + 34;
        for (const auto& [heading, text] : credits) {
            menu.heading(heading, {list.low.x, y});
            y = render::draw_lines(menu.canvas, menu.canvas.wrap(text, style, list.size().x),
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
