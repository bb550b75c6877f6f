#pragma once

#include "importer/role.h"
#include "importer/stroker.h"
#include "slosh/geometry/path.h"
#include "slosh/level/json/node.h"

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

#include <map>
#include <memory>

// A drawing is what the readers of SVG and of Tiled maps produce. It is in the file's units, with y down.

namespace slosh::importer {

inline constexpr double max_coordinate = 1e9;
inline constexpr int max_elements = 100'000;
inline constexpr int max_depth = 100;

using Transform = glm::dmat3;

inline DVec2 apply(const Transform& transform, DVec2 point) {
    return transform * glm::dvec3(point, 1);
}

inline double scale_of(const Transform& transform) {
    return std::sqrt(std::abs(cross(DVec2(transform[0]), DVec2(transform[1]))));
}

Transform matrix(DVec2 x, DVec2 y, DVec2 offset = DVec2(0));
Transform translate_scale(DVec2 offset, DVec2 scale = DVec2(1));
Transform rotation(double degrees);

/// An axis-aligned rectangle on the page. It starts empty.
struct PageRect {
    DVec2 low{std::numeric_limits<double>::max()};
    DVec2 high{std::numeric_limits<double>::lowest()};

    DVec2 size() const { return high - low; }
    DVec2 centre() const { return (low + high) / 2.0; }
    double longer() const { return std::max(size().x, size().y); }

    void add(DVec2 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
};

using Rgba = glm::dvec4;

struct DrawnShape;

/// The shapes of a clip path or a mask. They are painted in order, and each shows or hides what is under it.
struct ClipWindow {
    std::vector<DrawnShape> shapes;

    /// Many shapes may share a window, so its area is kept, with the transform that it was made for.
    std::optional<std::pair<Transform, geometry::Outline>> area{};
};

struct Clip {
    std::shared_ptr<ClipWindow> window;
    Transform transform{1};
};

struct DrawnShape {
    /// A `rect` or a `circle` is written as one, if that is what it comes to on the board.
    enum class Form : std::uint8_t { path, rect, circle, point };

    std::string label{};  ///< Identifies the shape in warnings.
    Role role{};
    Form form = Form::path;
    geometry::Path path{};
    Transform transform{1};  ///< From the shape's coordinates to the page's.
    bool filled = true;
    bool even_odd = false;
    bool hides = false;    ///< This is for the dark shapes of a mask.
    StrokeStyle stroke{};  ///< Its radius is 0 if the shape has no stroke.
    std::optional<Rgba> fill_colour{};
    std::optional<Rgba> stroke_colour{};
    std::vector<Clip> clips{};
    level::Node properties = level::Node::object();  ///< They become the element's keys.

    /// Moves the shape and its clips into an outer coordinate system.
    void transform_by(const Transform& outer);

    /// Returns its fill and its stroke as separate shapes, each with its colour in `fill_colour`.
    std::vector<DrawnShape> layers() const;
};

/// Returns the bounds of the shapes' paths, and of their strokes too if that is asked for.
PageRect bounds_of(std::span<const DrawnShape> shapes, bool with_strokes);

/// What a property gets when it refers to another object.
struct ReferenceTarget {
    std::string id;  ///< It is empty if the object is only a marker.
    DVec2 at;
};

struct Drawing {
    std::optional<PageRect> page;
    bool may_crop_page = true;
    std::optional<double> scale;  ///< In metres for each unit, if the file says.
    double min_scale = 0;
    level::Node properties = level::Node::object();  ///< They become the level's keys.
    std::vector<DrawnShape> shapes;
    std::map<double, ReferenceTarget> targets;  ///< By the objects' numbers.
    std::vector<std::string> warnings;

    void warn(std::string_view label, std::string_view cause);
};

}  // namespace slosh::importer
