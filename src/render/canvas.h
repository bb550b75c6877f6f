#pragma once

#include "glyphs.h"
#include "palette.h"

#include <string>
#include <string_view>
#include <vector>

namespace slosh {

struct TextStyle {
    float size;
    Colour colour;
    Weight weight = Weight::medium;
    float align = 0;     ///< 0 starts at the point, 0.5 centres on it, 1 ends at it.
    float tracking = 0;  ///< Added between letters.
};

/// Rounded boxes and text over the whole window, in one draw call. Lengths are in points from the top left.
class Canvas {
public:
    explicit Canvas(const std::filesystem::path& data);

    void begin(Vec2 window, float pixels_per_point);
    void end();

    Vec2 size() const { return window_ / scale_; }

    void box(const Box& box, float radius, Colour colour);

    /// `at` is on the baseline.
    void text(std::string_view text, Vec2 at, const TextStyle& style);
    float width_of(std::string_view text, const TextStyle& style) const;

    /// Cut short with an ellipsis, if it is wider.
    std::string fitted(std::string_view text, const TextStyle& style, float width) const;

    /// Broken into lines at spaces.
    std::vector<std::string> wrapped(std::string_view text, const TextStyle& style, float width) const;

private:
    /// One instance of the quad. A box has its corners' radius; a letter has -1, and a picture.
    struct Sprite {
        Box place;
        Box picture;
        Colour colour;
        float radius;
    };

    /// Calls `visit(character, x)` for each, and returns the width. Both are in pixels.
    template <class Visit>
    float lay_out(std::string_view text, const TextStyle& style, const Visit& visit) const;
    int pixels_high(const TextStyle& style) const;

    Glyphs glyphs_;
    gl::Program program_;
    gl::Instances instances_;
    std::vector<Sprite> sprites_;
    Vec2 window_{0};
    float scale_ = 1;
};

}  // namespace slosh
