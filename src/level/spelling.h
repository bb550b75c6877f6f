#pragma once

#include "slosh/level/node.h"

namespace slosh {

/// The original formatting of a JSON value. The text has the order `leading key value before_comma ,
/// trailing`. Whitespace here includes comments.
struct Spelling {
    std::string lead;    ///< The whitespace before it, from the end of the previous line.
    std::string key;     ///< The key with its quotes and colon.
    std::string value;   ///< The value's text. Empty for a list or an object.
    std::string gap;     ///< The whitespace before its comma.
    std::string remark;  ///< The whitespace on the rest of its line.
    bool first = false;
    bool placed = true;  ///< If false, the node was moved and `leading` is ignored.

    // These fields describe the inside of a list or an object.
    std::string opening;  ///< The whitespace on the rest of the opening bracket's line.
    std::string closing;
    bool last_comma = false;

    Node meant;  ///< The parsed value, without children. A node that differs is written anew.

    // This is set on the root, and applies to the whole file.
    std::string_view line_end = "\n";
};

/// Call this before erasing a child. The comments above the child may describe several items, so they move to
/// the next sibling.
void hand_on_comments(Node& parent, std::size_t index);

}  // namespace slosh
