#pragma once

#include "slosh/draft/edits.h"

namespace slosh {

/// Connects a signal to a machine or another signal, or a body to a `turned` signal. If that wire from the
/// signal already exists, it is removed instead. Returns false if the two cannot be connected.
bool wire(Node& root, Pick from, Pick to);

/// Removes the element's optional connections from this signal.
void unwire(Node& thing, const std::string& signal);

}  // namespace slosh
