#pragma once

#include "slosh/geometry/path.h"
#include "slosh/geometry/shape.h"
#include "slosh/level/json/node.h"

// These functions read shapes from a level's JSON without validating them.

namespace slosh::level {

inline constexpr std::array<std::string_view, 6> shape_keys{"rect", "circle", "polygon",
                                                            "line", "path",   "shapes"};

/// Returns whether a key is one of `shape_keys`, or is `width`.
bool is_shape_key(std::string_view key);

/// A path that is either filled or stroked.
struct ShapePath {
    geometry::Path path;
    double width = 0;  ///< The stroke width. If it is 0, the path is filled.
};

/// Returns the path of an object's single shape, or nothing if it has `shapes` or is malformed.
std::optional<ShapePath> shape_path_in(const Node& object);

/// Reads a path from SVG path data or from a list of points.
std::optional<geometry::Path> path_in(const Node& value, bool closed = false);

/// Returns the value of a `rect` that has these opposite corners.
Node rect_between(DVec2 a, DVec2 b);

/// Writes a path into `value`, keeping its current form: either a list of points or path data.
void store_path(const geometry::Path& path, Node& value, int decimals);

/// Returns the union of an element's shapes, including those of its plate or sensor.
geometry::Outline outline_in(const Node& element, double tolerance);

/// Calls `visit(object)` for each object in an element that holds a single shape.
template <class NodeType, class Visit>
void for_each_shape(NodeType& element, const Visit& visit) {
    if (element.find("shapes") != nullptr) {
        for (NodeType& part : element.find("shapes")->items()) for_each_shape(part, visit);
        return;
    }
    for (const std::string_view key : {"plate", "sensor", "button"}) {
        if (NodeType* const inner = element.find(key)) return for_each_shape(*inner, visit);
    }
    visit(element);
}

}  // namespace slosh::level
