#pragma once

#include "slosh/draft/edits.h"

namespace slosh {

/// Wires a signal to what it is to work, or a body to a signal that watches it turn; or undoes just that.
/// Returns false if there can be no such wire.
bool wire(Node& root, Pick from, Pick to);

/// Takes away any wire from this signal that it can do without.
void unwire(Node& thing, const std::string& signal);

}  // namespace slosh
