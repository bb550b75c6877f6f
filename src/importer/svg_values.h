#pragma once

#include "slosh/core/vec.h"

#include <glm/mat3x3.hpp>

#include <optional>
#include <string_view>
#include <vector>

// The small languages in SVG's attributes.

namespace slosh::svg {

using Transform = glm::dmat3;

inline DVec2 apply(const Transform& transform, DVec2 point) {
    return transform * glm::dvec3(point, 1);
}

inline double scale_of(const Transform& transform) {
    return std::sqrt(std::abs(cross(DVec2(transform[0]), DVec2(transform[1]))));
}

Transform shifting(DVec2 shift, DVec2 scale = DVec2(1));

/// Up to the first thing that is no number.
std::vector<double> numbers_in(std::string_view text);

/// In user units. A percentage is of `whole`.
std::optional<double> length_in(std::string_view text, double whole);

/// None if it is malformed.
std::optional<Transform> transform_in(std::string_view text);

/// From a view box of four numbers to a port of this size, by a value of preserveAspectRatio.
Transform fitting(const std::vector<double>& box, DVec2 size, std::string_view aspect);

/// The id in `url(#id)` or `#id`.
std::string_view id_in(std::string_view reference);

}  // namespace slosh::svg
