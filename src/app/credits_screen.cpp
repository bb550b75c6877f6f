#include "screens.h"

namespace slosh {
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
      "Box2D, by Erin Catto. SDL, by Sam Lantinga and others. Highway, by Google. Clipper, by Angus Johnson. "
      "GLM, by G-Truc Creation. stb, by Sean Barrett. "
      "JSON for Modern C++, by Niels Lohmann. {fmt}, by Victor Zverovich. xxHash, by Yann Collet. CLI11, by "
      "Henry Schreiner. glad, by David Herberth. Dear ImGui, by Omar Cornut. pugixml, by Arseny Kapoulkine."},
     {"LETTERS",
      "Inter, by the Inter Project Authors, and a little of Noto Sans, by Google. Both are under the SIL "
      "Open Font License."},
     {"AND YOU", "Thank you for playing."}}};

// Shows the credits in a scrolling list.
class CreditsScreen final : public Screen {
public:
    explicit CreditsScreen(Studio& studio) : studio_(studio) {}

    std::string title() const override { return "Credits"; }

    void offer(const Page& page) override {
        if (page.header("Credits", credits_width)) studio_.close();
        const Box list = page.begin_list(credits_width, height_);
        const TextStyle style{16, palette::cream};
        float y = list.low.y + 34;
        for (const auto& [heading, words] : credits) {
            page.heading(heading, {list.low.x, y});
            y = draw_lines(page.canvas, page.canvas.wrapped(words, style, list.size().x),
                           {list.low.x, y + 27}, style) +
                24;
        }
        height_ = y - list.low.y - 16;
        page.end_list(list);
    }

private:
    Studio& studio_;
    float height_ = 0;  ///< The list's height, as measured in the last frame.
};

}  // namespace

ScreenPointer credits_screen(Studio& studio) {
    return std::make_unique<CreditsScreen>(studio);
}

}  // namespace slosh
