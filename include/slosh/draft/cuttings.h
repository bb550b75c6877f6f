#pragma once

#include "slosh/draft/edits.h"

namespace slosh {

/// An object of lists, with the groups that they need. It is what the clipboard holds.
Node cutting_of(const Node& root, const Picks& picks);

/// Ids that are taken are changed.
Picks paste(Node& root, const Node& cutting, DVec2 shift);

Pick put_copy(Node& root, const std::string& group, DVec2 at);

/// Replaces things with one copy of a new group, whose origin is at `centre`.
Pick make_group(Node& root, const Picks& picks, DVec2 centre);

/// Replaces a copy with its things. The group stays if it has other copies.
Picks break_up(Node& root, std::size_t copy);

}  // namespace slosh
