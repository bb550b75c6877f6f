#pragma once

#include "slosh/document/edits.h"

namespace slosh::document {

/// Connects a signal to a machine or another signal, or a body to a `turned` signal. If that wire from the
/// signal already exists, it is removed instead. Returns false if the two cannot be connected.
bool toggle_wire(level::Node& root, ElementRef from, ElementRef to);

/// Removes the element's optional connections from this signal.
void unwire(level::Node& element, const std::string& signal);

}  // namespace slosh::document
