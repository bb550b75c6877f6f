// The part of Canvas that measures, shortens and wraps text.

#include "slosh/base/text.h"
#include "slosh/gfx/canvas.h"
#include "slosh/gfx/text_shaper.h"

#include <algorithm>
#include <cmath>

namespace slosh::gfx {

int Canvas::font_pixels(const TextStyle& style) const {
    return std::max(1, static_cast<int>(std::lround(style.size * pixels_per_point_)));
}

float Canvas::text_width(std::string_view text, const TextStyle& style) const {
    const ShapedText& shaped = shaper().shape(text, style.weight);
    return shaped.width * static_cast<float>(font_pixels(style)) / pixels_per_point_ +
           style.tracking * static_cast<float>(shaped.gaps);
}

// Returns the longest prefix that fits the width. It always keeps at least one letter with its accents.
std::string_view Canvas::longest_prefix(std::string_view text, const TextStyle& style, float width) const {
    std::vector<std::size_t> ends = shaper().shape(text, style.weight).cluster_starts;
    std::erase(ends, 0);
    ends.push_back(text.size());
    const auto fits = [&](std::size_t end) { return text_width(text.substr(0, end), style) <= width; };
    return text.substr(0, *(std::partition_point(ends.begin() + 1, ends.end(), fits) - 1));
}

std::string Canvas::elide(std::string_view text, const TextStyle& style, float width) const {
    return text_width(text, style) <= width
               ? std::string(text)
               : std::string(longest_prefix(text, style, width - text_width("…", style))) + "…";
}

std::vector<std::string> Canvas::wrap(std::string_view text, const TextStyle& style, float width,
                                      LongWords long_words) const {
    std::vector<std::string> lines;
    const std::vector<std::size_t> breaks = line_breaks_in(text);
    for (std::size_t start = 0; !trimmed(text.substr(start)).empty();) {
        const auto line_to = [&](std::size_t end) { return trimmed(text.substr(start, end - start)); };
        auto end = std::upper_bound(breaks.begin(), breaks.end(), start);
        while (end + 1 != breaks.end() &&
               (line_to(*end).empty() || text_width(line_to(end[1]), style) <= width))
            ++end;
        std::string_view line = line_to(*end);
        const bool fits = long_words == LongWords::keep || text_width(line, style) <= width;
        if (!fits) line = longest_prefix(line, style, width);
        start = fits ? *end : static_cast<std::size_t>(line.data() - text.data()) + line.size();
        lines.emplace_back(line);
    }
    return lines;
}

}  // namespace slosh::gfx
