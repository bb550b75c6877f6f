#pragma once

#include "slosh/geometry/outline.h"
#include "slosh/gfx/colour.h"
#include "slosh/gfx/fonts.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::gfx {

class Texture;
class TextShaper;

/// An image that is stored on the GPU.
using GpuImage = std::shared_ptr<const Texture>;

/// What wrapping does with a word that is too long for one line.
enum class LongWords : std::uint8_t { split, keep };

/// The size, colour and alignment of a piece of text.
struct TextStyle {
    float size;
    Colour colour;
    FontWeight weight = FontWeight::medium;
    float align = 0;     ///< 0 aligns left, 0.5 centres, and 1 aligns right.
    float tracking = 0;  ///< Extra space between letters.
};

/// Draws 2D shapes and text over the whole window, batched into few draw calls. Positions are in points from
/// the top left.
class Canvas {
public:
    explicit Canvas(const std::filesystem::path& data_dir);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    void begin(Vec2 window, float pixels_per_point);
    void end();

    /// Returns a hash of what has been added since `begin`. A frame that is not to be drawn may leave out
    /// `end`.
    std::size_t content_hash() const;

    Vec2 size() const { return window_ / pixels_per_point_; }

    /// Clips later drawing to `box`. An empty optional turns clipping off.
    void clip(const std::optional<Aabb>& box);

    /// Draws a rounded box, rotated about its centre so that its width lies along `axis`.
    void box(const Aabb& box, float radius, Colour colour, Vec2 axis = {1, 0});
    void outline(const Aabb& box, float radius, float width, Colour colour);
    void line(Vec2 from, Vec2 to, float radius, Colour colour);
    void disc(Vec2 centre, float radius, Colour colour) { line(centre, centre, radius, colour); }
    void ring(Vec2 centre, float radius, float width, Colour colour) {
        outline({centre - radius, centre + radius}, radius, width, colour);
    }
    /// Fills an outline and strokes its edge.
    void path(geometry::Outline outline, Colour fill, Colour line, float width);
    void image(const GpuImage& image, const Aabb& box, float radius, Colour tint);

    /// Draws one line of text. The point `at` is on the baseline.
    void text(std::string_view text, Vec2 at, const TextStyle& style);
    float text_width(std::string_view text, const TextStyle& style) const;

    /// Returns the text, shortened with an ellipsis if it is wider than `width`.
    std::string elide(std::string_view text, const TextStyle& style, float width) const;

    /// Breaks the text into lines, where Unicode's rules allow.
    std::vector<std::string> wrap(std::string_view text, const TextStyle& style, float width,
                                  LongWords long_words = LongWords::split) const;

    TextShaper& shaper() const;

    /// The observer is told of each line of text that is drawn, with its box. Tests check the layout with it.
    using TextObserver = std::function<void(std::string_view, const Aabb&)>;
    void set_text_observer(TextObserver observer) { text_observer_ = std::move(observer); }

private:
    struct Impl;

    std::string_view longest_prefix(std::string_view text, const TextStyle& style, float width) const;
    int font_pixels(const TextStyle& style) const;
    void start_batch(const GpuImage& image);

    std::unique_ptr<Impl> impl_;
    TextObserver text_observer_;
    Vec2 window_{0};
    float pixels_per_point_ = 1;
    Aabb clip_;  ///< In pixels.
};

}  // namespace slosh::gfx
