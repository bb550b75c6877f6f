#pragma once

#include "slosh/draft/edits.h"
#include "slosh/geometry/outline.h"

#include <map>

namespace slosh {

/// A thing as it lies on the board, to be shown and pointed at. It need not be valid.
struct Likeness {
    Pick pick;
    Outline outline{};
    std::vector<Vec2> spots{};  ///< For what has a place and no shape.
    Box bounds{};

    /// 0 within it. A spot is as large as `reach`.
    float distance_to(Vec2 point, float reach) const;
};

/// `badges` has the places of the signals that give none.
std::vector<Likeness> likenesses_in(const Node& root, const std::map<std::string, Vec2>& badges = {});

/// Those within `reach`. The smallest come first, as they may lie on others.
Picks things_at(std::span<const Likeness> likenesses, Vec2 point, float reach);

}  // namespace slosh
