#pragma once

#include "importer/role.h"
#include "importer/svg_values.h"
#include "slosh/geometry/outline.h"
#include "slosh/geometry/path.h"

#include <memory>

namespace slosh::importer::svg {

/// No number in a drawing may be larger.
inline constexpr double max_coordinate = 1e9;

struct SvgShape;

/// A clip path or a mask. A point is visible if it is inside one of the shapes and outside the dark ones.
struct Clip {
    std::vector<SvgShape> shapes;
    std::shared_ptr<const Clip> outer;
};

/// One visible shape of a drawing, with its resolved style.
struct SvgShape {
    enum class Form : std::uint8_t { path, rect, circle };

    std::string label;  ///< Identifies the shape in warnings.
    Role role;
    Form form = Form::path;
    geometry::Path path;
    Transform transform{1};  ///< From the shape's coordinates to the page's.
    bool filled = true;
    bool even_odd = false;
    bool dark = false;  ///< `dark` and `white` describe the fill colour.
    bool white = false;
    geometry::StrokeStyle stroke;  ///< Its radius is 0 if the shape has no stroke.
    std::shared_ptr<const Clip> clip;
};

/// The visible content of an SVG file.
struct SvgDrawing {
    std::optional<DVec2> page_size;  ///< The page's size. The page starts at the origin, and y points down.
    std::vector<SvgShape> shapes;
    std::vector<std::string> warnings;
};

/// Parses an SVG file and returns its visible shapes. It never reads anything outside the file.
SvgDrawing read_drawing(std::string_view bytes, const std::string& file_name);

}  // namespace slosh::importer::svg
