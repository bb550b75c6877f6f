#pragma once

#include "slosh/draft/edits.h"

namespace slosh {

/// Returns the content for the clipboard: an object with lists of the elements, and the groups that they
/// need.
Node cutting_of(const Node& root, const Picks& picks);

/// Adds the clipboard's elements to the level. Ids that are already in use are changed.
Picks paste(Node& root, const Node& cutting, DVec2 shift);

Pick put_copy(Node& root, const std::string& group, DVec2 at);

/// Replaces the elements with one copy of a new group, whose origin is at `centre`.
Pick make_group(Node& root, const Picks& picks, DVec2 centre);

/// Replaces a copy with its elements. The group is kept if it has other copies.
Picks break_up(Node& root, std::size_t copy);

}  // namespace slosh
