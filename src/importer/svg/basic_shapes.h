#pragma once

#include "importer/svg/computed_style.h"
#include "importer/svg/css_syntax.h"

namespace slosh::importer::svg {

/// Returns the geometry of an element such as `<rect>` or `<path>`. Throws an Error for bad path data.
DrawnShape shape_of(pugi::xml_node element, const ComputedStyle& style);

/// Returns the geometry of a CSS shape such as `circle(5px)` in its reference box, if it can be read.
std::optional<DrawnShape> shape_of(const CssFunction& function, const PageRect& box);

DrawnShape shape_of(const PageRect& rect);

}  // namespace slosh::importer::svg
