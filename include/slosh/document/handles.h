#pragma once

#include "slosh/level/json/node.h"

#include <functional>

namespace slosh::document {

/// A point that the user drags to reshape an element. It can be used only once, and only while the element is
/// otherwise unchanged.
struct Handle {
    enum class Kind : std::uint8_t {
        point,
        control,   ///< Dragging it bends a curve.
        midpoint,  ///< Dragging it inserts a new point.
        size,
        arrow
    };

    Kind kind;
    DVec2 at;
    std::function<void(DVec2)> drag;
    std::optional<DVec2> anchor = std::nullopt;
    std::function<void()> remove{};  ///< Empty if the point cannot be removed.
};

/// Returns the handles of an element. Its arrows start at `centre`.
std::vector<Handle> handles_of(std::string_view list, level::Node& element, DVec2 centre, double spacing);

/// Converts an element's shapes to paths of cubic curves, so that every edge can be bent.
void convert_to_curves(level::Node& element);

}  // namespace slosh::document
