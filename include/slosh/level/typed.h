#pragma once

#include "slosh/level/node.h"

// JSON that remembers how it was typed. What is read and written again keeps every byte, with its comments,
// encoding and line ends, but for the values that were changed between.

namespace slosh {

/// Throws an Error, with the line, for what is not JSON.
Node read_as_typed(std::string_view bytes, const std::string& file_name);

/// The same, but it does not remember.
Node read_plainly(std::string_view bytes, const std::string& file_name);

/// What is new is laid out like its neighbours.
std::string bytes_of(const Node& root);

}  // namespace slosh
