#pragma once

#include "slosh/document/edits.h"
#include "slosh/geometry/outline.h"

#include <map>

namespace slosh::document {

/// The geometry of an element on the board, for display and picking. The element need not be valid.
struct PickShape {
    ElementRef ref;
    geometry::Outline outline{};
    std::vector<Vec2> points{};  ///< Positions of the parts that have no shape.
    Aabb bounds{};

    /// Returns 0 for a point inside. Each of `points` counts as a disc of the given radius.
    float distance_to(Vec2 point, float radius) const;
};

/// `badges` gives the positions of the signals that have no `at`. `aspects` gives the width of each
/// prop and picture divided by its height.
std::vector<PickShape> pick_shapes_in(const level::Node& root, const std::map<std::string, Vec2>& badges = {},
                                      const std::map<std::string, float>& aspects = {});

/// Returns the elements within `radius` of a point. The smallest come first, because they may lie on others.
ElementRefs elements_at(std::span<const PickShape> pick_shapes, Vec2 point, float radius);

}  // namespace slosh::document
