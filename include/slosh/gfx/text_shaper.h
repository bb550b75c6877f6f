#pragma once

#include "slosh/base/vec.h"
#include "slosh/gfx/browser_text.h"

#include <unordered_map>

namespace slosh::gfx {

/// One line of text as glyphs, from left to right. Lengths are in ems.
struct ShapedText {
    struct Glyph {
        const Face* face;  ///< If it is null, the browser draws `word`.
        std::uint32_t id;
        Vec2 position;  ///< From the start of the baseline, with y down.
        int gaps;       ///< How many gaps between letters lie to its left, for tracking.
        std::string word{};
    };

    std::vector<Glyph> glyphs;
    std::vector<std::size_t> cluster_starts;  ///< The bytes at which the text may be cut, in order.
    float width = 0;
    int gaps = 0;
};

/// Orders text with FriBidi, and shapes it with HarfBuzz.
class TextShaper {
public:
    explicit TextShaper(const std::filesystem::path& data_dir) : fonts_(data_dir) {}

    void set_language(std::string code);

    /// `browser` may be null.
    void set_browser(BrowserText* browser) { browser_ = browser; }
    BrowserText* browser() const { return browser_; }

    /// The result is valid until the next call.
    const ShapedText& shape(std::string_view text, FontWeight weight);

private:
    Fonts fonts_;
    BrowserText* browser_ = nullptr;
    std::unordered_map<std::string, ShapedText> cache_;
};

/// Returns the bytes before which a line may break, and last the text's size.
std::vector<std::size_t> line_breaks_in(std::string_view text);

}  // namespace slosh::gfx
