#pragma once

#include "slosh/level/node.h"

#include <functional>

namespace slosh {

/// A place by which to reshape a thing. It serves once, and only while the thing is otherwise unchanged.
struct Handle {
    enum class Kind : std::uint8_t {
        point,
        bend,    ///< Pulls a curve.
        middle,  ///< Becomes a new point.
        size,
        arrow
    };

    Kind kind;
    DVec2 at;
    std::function<void(DVec2)> drag;
    std::optional<DVec2> tether = std::nullopt;
    std::function<void()> remove{};  ///< If it can be.
};

/// `centre` is where its arrows start.
std::vector<Handle> handles_of(Node& thing, DVec2 centre, double spacing);

/// Redraws its shapes as paths of curves, so that every edge can be bent.
void make_curves(Node& thing);

}  // namespace slosh
