#pragma once

#include "slosh/geometry/outline.h"

namespace slosh::importer {

/// The pen of a stroke, as in SVG.
struct StrokeStyle {
    enum class Cap : std::uint8_t { butt, round, square };
    enum class Join : std::uint8_t { miter, round, bevel };

    double radius = 0;
    Cap cap = Cap::butt;
    Join join = Join::miter;
    double miter_limit = 4;
    bool keeps_width = false;  ///< Its radius is in the page's units, whatever the shape's transform.
};

/// Returns the area that a stroke along these lines covers, however often it crosses itself. A line that ends
/// at its start is closed.
geometry::Outline stroke_outline(const StrokeStyle& style, const geometry::Outline& lines, double tolerance);

}  // namespace slosh::importer
