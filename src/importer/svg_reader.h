#pragma once

#include "roles.h"
#include "slosh/geometry/outline.h"
#include "slosh/geometry/path.h"
#include "svg_values.h"

#include <memory>

namespace slosh::svg {

/// No number in a drawing may be larger.
inline constexpr double farthest = 1e9;

struct Shape;

/// What shows is within one of these shapes, and none of those that are dark.
struct Clip {
    std::vector<Shape> shapes;
    std::shared_ptr<const Clip> outer;
};

struct Shape {
    enum class Form : std::uint8_t { path, rect, circle };

    std::string label;  ///< For warnings.
    Role role;
    Form form = Form::path;
    Path path;
    Transform transform{1};  ///< To the page.
    bool filled = true;
    bool even_odd = false;
    bool dark = false;  ///< These two are of its fill.
    bool white = false;
    Nib nib;  ///< Of no radius, if it has no stroke.
    std::shared_ptr<const Clip> clip;
};

struct Picture {
    std::optional<DVec2> page;  ///< Its size. It starts at the origin, and y points down.
    std::vector<Shape> shapes;
    std::vector<std::string> warnings;
};

/// All that shows. Nothing outside the file is ever read.
Picture read_picture(std::string_view bytes, const std::string& file_name);

}  // namespace slosh::svg
