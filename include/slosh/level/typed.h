#pragma once

#include "slosh/level/node.h"

// JSON that remembers how it was typed. What is read and written again keeps every byte, with its comments
// and line ends, but for the values that were changed between. It is always written as UTF-8.

namespace slosh {

/// Returns a file's text as UTF-8. Throws an Error if the file is not Unicode.
std::string text_in(std::string_view bytes, const std::string& file_name);

/// Throws an Error, with the line, for what is not JSON.
Node read_as_typed(std::string_view bytes, const std::string& file_name);

/// The same, but it does not remember.
Node read_plainly(std::string_view bytes, const std::string& file_name);

/// What is new is laid out like its neighbours.
std::string bytes_of(const Node& root);

}  // namespace slosh
