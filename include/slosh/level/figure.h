#pragma once

#include "slosh/geometry/path.h"
#include "slosh/geometry/shape.h"
#include "slosh/level/node.h"

// These functions read shapes from a level's JSON without validating them.

namespace slosh {

inline constexpr std::array<std::string_view, 6> shape_keys{"rect", "circle", "polygon",
                                                            "line", "path",   "shapes"};

/// Returns whether a key is one of `shape_keys`, or is `width`.
bool is_of_shape(std::string_view key);

/// A path that is either filled or stroked.
struct ShapePath {
    Path path;
    double width = 0;  ///< The stroke width. If it is 0, the path is filled.
};

/// Returns the path of an object's single shape, or nothing if it has `shapes` or is malformed.
std::optional<ShapePath> figure_in(const Node& object);

/// Reads a path from SVG path data or from a list of points.
std::optional<Path> path_in(const Node& value, bool closed = false);

/// Returns the value of a `rect` that has these opposite corners.
Node rect_between(DVec2 a, DVec2 b);

/// Writes a path into `value`, keeping its current form: either a list of points or path data.
void store(const Path& path, Node& value, int decimals);

/// Returns the union of an element's shapes, including those of its plate or sensor.
Outline outline_in(const Node& thing, double tolerance);

/// Calls `visit(object)` for each object in an element that holds a single shape.
template <class Thing, class Visit>
void for_each_shape(Thing& thing, const Visit& visit) {
    if (thing.find("shapes") != nullptr) {
        for (Thing& part : thing.find("shapes")->items()) for_each_shape(part, visit);
    } else if (Thing* const inner = thing.find(thing.find("plate") != nullptr ? "plate" : "sensor")) {
        for_each_shape(*inner, visit);
    } else {
        visit(thing);
    }
}

}  // namespace slosh
