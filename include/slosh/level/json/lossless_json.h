#pragma once

#include "slosh/level/json/node.h"

// These functions read and write JSON losslessly. A file that is read and written again keeps every byte,
// including comments and line ends, except in the values that were changed. The output is always UTF-8.

namespace slosh::level {

/// Returns a file's text as UTF-8. Throws an Error if the file is not Unicode.
std::string decode_to_utf8(std::string_view bytes, const std::string& file_name);

/// Parses JSON and keeps its formatting. Throws an Error with the line number if the text is not JSON.
Node parse_lossless(std::string_view bytes, const std::string& file_name);

/// Parses JSON like `parse_lossless`, but discards the formatting.
Node parse_json(std::string_view bytes, const std::string& file_name);

/// Returns the text of a tree. New nodes are formatted like their neighbours.
std::string write_json(const Node& root);

}  // namespace slosh::level
