#pragma once

#include "slosh/base/vec.h"

#include <glm/mat3x3.hpp>

#include <optional>
#include <string_view>
#include <vector>

// These functions parse the values of SVG attributes.

namespace slosh::importer::svg {

using Transform = glm::dmat3;

inline DVec2 apply(const Transform& transform, DVec2 point) {
    return transform * glm::dvec3(point, 1);
}

inline double scale_of(const Transform& transform) {
    return std::sqrt(std::abs(cross(DVec2(transform[0]), DVec2(transform[1]))));
}

Transform translate_scale(DVec2 offset, DVec2 scale = DVec2(1));

/// Parses numbers up to the first token that is not a number.
std::vector<double> parse_numbers(std::string_view text);

/// Returns a length in user units. A percentage is relative to `whole`.
std::optional<double> parse_length(std::string_view text, double whole);

/// Returns nothing if the text is malformed.
std::optional<Transform> parse_transform(std::string_view text);

/// Returns the transform from a view box (four numbers) to a viewport of this size. `aspect` is the value of
/// preserveAspectRatio.
Transform view_box_transform(const std::vector<double>& box, DVec2 size, std::string_view aspect);

/// Returns the id in `url(#id)` or `#id`.
std::string_view referenced_id(std::string_view reference);

}  // namespace slosh::importer::svg
