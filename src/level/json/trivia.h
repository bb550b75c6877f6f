#pragma once

#include "slosh/level/json/node.h"

namespace slosh::level {

/// The original formatting of a JSON value. The text has the order `leading key value before_comma ,
/// trailing`. Whitespace here includes comments.
struct Trivia {
    std::string leading;       ///< The whitespace before it, from the end of the previous line.
    std::string key;           ///< The key with its quotes and colon.
    std::string value;         ///< The value's text. Empty for a list or an object.
    std::string before_comma;  ///< The whitespace before its comma.
    std::string trailing;      ///< The whitespace on the rest of its line.
    bool is_first = false;
    bool in_place = true;  ///< If false, the node was moved and `leading` is ignored.

    // These fields describe the inside of a list or an object.
    std::string after_open;  ///< The whitespace on the rest of the opening bracket's line.
    std::string before_close;
    bool trailing_comma = false;

    Node parsed;  ///< The parsed value, without children. A node that differs is written anew.

    // This is set on the root, and applies to the whole file.
    std::string_view line_end = "\n";
};

/// Call this before erasing a child. The comments above the child may describe several items, so they move to
/// the next sibling.
void preserve_leading_comments(Node& parent, std::size_t index);

}  // namespace slosh::level
