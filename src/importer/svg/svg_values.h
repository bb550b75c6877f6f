#pragma once

#include "importer/drawing.h"
#include "importer/xml.h"

#include <string_view>

// These functions parse the values of SVG attributes and CSS properties. Each returns nothing for a value
// that is malformed or unknown.

namespace slosh::importer::svg {

/// Returns a length in user units, or an angle in degrees. It may be a `calc()`. A percentage is relative to
/// `whole`.
std::optional<double> parse_length(std::string_view text, double whole, double font_size = 16);

/// Parses a place in a box, such as `center` or `right 20%`.
std::optional<DVec2> parse_position(std::string_view text, const PageRect& box);

/// Percentages are relative to `box_size`. CSS, unlike the attribute, insists on units.
std::optional<Transform> parse_transform(std::string_view text, DVec2 box_size, bool is_css);

/// Returns the transform from a view box (four numbers) to a viewport of this size. `aspect` is the value of
/// preserveAspectRatio.
Transform view_box_transform(const std::vector<double>& box, DVec2 size, std::string_view aspect);

/// Returns the id in `url(#id)` or `#id`.
std::string referenced_id(std::string_view reference);

}  // namespace slosh::importer::svg
