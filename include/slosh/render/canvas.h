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

/// An image that is stored on the GPU.
using Image = std::shared_ptr<const gl::Target>;

enum class Weight : std::uint8_t { medium, bold };

/// The size, colour and alignment of a piece of text.
struct TextStyle {
    float size;
    Colour colour;
    Weight weight = Weight::medium;
    float align = 0;     ///< 0 aligns left, 0.5 centres, and 1 aligns right.
    float tracking = 0;  ///< Extra space between letters.
};

/// Draws 2D shapes and text over the whole window, batched into few draw calls. Positions are in points from
/// the top left.
class Canvas {
public:
    explicit Canvas(const std::filesystem::path& data);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    void begin(Vec2 window, float pixels_per_point);
    void end();

    Vec2 size() const { return window_ / scale_; }

    /// Clips later drawing to `box`. An empty optional turns clipping off.
    void clip(const std::optional<Box>& box);

    /// Draws a rounded box, rotated about its centre so that its width lies along `axis`.
    void box(const Box& box, float radius, Colour colour, Vec2 axis = {1, 0});
    void outline(const Box& box, float radius, float width, Colour colour);
    void line(Vec2 from, Vec2 to, float radius, Colour colour);
    void disc(Vec2 centre, float radius, Colour colour) { line(centre, centre, radius, colour); }
    void ring(Vec2 centre, float radius, float width, Colour colour) {
        outline({centre - radius, centre + radius}, radius, width, colour);
    }
    /// Fills an outline and strokes its edge.
    void path(Outline outline, Colour fill, Colour line, float width);
    void image(const Image& image, const Box& box, float radius, Colour tint);

    /// Draws one line of text. The point `at` is on the baseline.
    void text(std::string_view text, Vec2 at, const TextStyle& style);
    float width_of(std::string_view text, const TextStyle& style) const;

    /// Returns the text, shortened with an ellipsis if it is wider than `width`.
    std::string fitted(std::string_view text, const TextStyle& style, float width) const;

    /// Breaks the text into lines at spaces. A word that is too long for one line is split.
    std::vector<std::string> wrapped(std::string_view text, const TextStyle& style, float width) const;

private:
    struct Parts;

    /// Calls `visit(character, x)` for each character and returns the total width. Both x and the width are
    /// in pixels.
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
