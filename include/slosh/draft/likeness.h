#pragma once

#include "slosh/draft/edits.h"
#include "slosh/geometry/outline.h"

#include <map>

namespace slosh {

/// The geometry of an element on the board, for display and picking. The element need not be valid.
struct Likeness {
    Pick pick;
    Outline outline{};
    std::vector<Vec2> spots{};  ///< Positions of the parts that have no shape.
    Box bounds{};

    /// Returns 0 for a point inside. Each of `points` counts as a disc of the given radius.
    float distance_to(Vec2 point, float reach) const;
};

/// `badges` gives the positions of the signals that have no `at`.
std::vector<Likeness> likenesses_in(const Node& root, const std::map<std::string, Vec2>& badges = {});

/// Returns the elements within `radius` of a point. The smallest come first, because they may lie on others.
Picks things_at(std::span<const Likeness> likenesses, Vec2 point, float reach);

}  // namespace slosh
