#pragma once

#include "slosh/geometry/path.h"
#include "slosh/geometry/shape.h"
#include "slosh/level/node.h"

// The shapes in a level's JSON, whether or not the reader would take them.

namespace slosh {

inline constexpr std::array<std::string_view, 6> shape_keys{"rect", "circle", "polygon",
                                                            "line", "path",   "shapes"};

/// One of those, or a width.
bool is_of_shape(std::string_view key);

struct ShapePath {
    Path path;
    double width = 0;  ///< With none, it is filled.
};

/// Of the one shape that an object holds. None for `shapes`, or what is malformed.
std::optional<ShapePath> figure_in(const Node& object);

/// Of path data, or a list of points.
std::optional<Path> path_in(const Node& value, bool closed = false);

/// The value of a `rect` with these opposite corners.
Node rect_between(DVec2 a, DVec2 b);

/// In the form that the value has.
void store(const Path& path, Node& value, int decimals);

/// All of a thing's shapes, with those of its plate or sensor.
Outline outline_in(const Node& thing, double tolerance);

/// Calls `visit(object)` for each object that holds one of those.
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
