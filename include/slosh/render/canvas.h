#pragma once

#include "slosh/geometry/outline.h"
#include "slosh/render/palette.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {

namespace gl {
class Target;
}

/// A picture that is kept on the graphics card.
using Image = std::shared_ptr<const gl::Target>;

enum class Weight : std::uint8_t { medium, bold };

struct TextStyle {
    float size;
    Colour colour;
    Weight weight = Weight::medium;
    float align = 0;     ///< 0 starts at the point, 0.5 centres on it, 1 ends at it.
    float tracking = 0;  ///< Added between letters.
};

/// Shapes and text over the whole window, in few draw calls. Lengths are in points from the top left.
class Canvas {
public:
    explicit Canvas(const std::filesystem::path& data);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    void begin(Vec2 window, float pixels_per_point);
    void end();

    Vec2 size() const { return window_ / scale_; }

    /// What follows shows only in this box, if there is one.
    void clip(const std::optional<Box>& box);

    /// It is turned about its centre, so that its width lies along `axis`.
    void box(const Box& box, float radius, Colour colour, Vec2 axis = {1, 0});
    void outline(const Box& box, float radius, float width, Colour colour);
    void line(Vec2 from, Vec2 to, float radius, Colour colour);
    void disc(Vec2 centre, float radius, Colour colour) { line(centre, centre, radius, colour); }
    void ring(Vec2 centre, float radius, float width, Colour colour) {
        outline({centre - radius, centre + radius}, radius, width, colour);
    }
    /// Smooth loops, with a line round them.
    void path(Outline outline, Colour fill, Colour line, float width);
    void image(const Image& image, const Box& box, float radius, Colour tint);

    /// `at` is on the baseline.
    void text(std::string_view text, Vec2 at, const TextStyle& style);
    float width_of(std::string_view text, const TextStyle& style) const;

    /// Cut short with an ellipsis, if it is wider.
    std::string fitted(std::string_view text, const TextStyle& style, float width) const;

    /// Broken into lines at spaces, or within a word that is too long for one.
    std::vector<std::string> wrapped(std::string_view text, const TextStyle& style, float width) const;

private:
    struct Parts;

    /// Calls `visit(character, x)` for each, and returns the width. Both are in pixels.
    template <class Visit>
    float lay_out(std::string_view text, const TextStyle& style, const Visit& visit) const;
    std::string longest_start(std::string_view text, const TextStyle& style, float width) const;
    int pixels_high(const TextStyle& style) const;
    void start_batch(const Image& image);

    std::unique_ptr<Parts> parts_;
    Vec2 window_{0};
    float scale_ = 1;
    Box clip_;  ///< In pixels.
};

}  // namespace slosh
