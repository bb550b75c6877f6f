#pragma once

#include "slosh/level/node.h"

namespace slosh {

/// How a value was typed: `lead key value gap , remark`. Blanks include comments.
struct Spelling {
    std::string lead;    ///< The blanks before it, from the end of the last line.
    std::string key;     ///< With its quotes and its colon.
    std::string value;   ///< Unless it has brackets.
    std::string gap;     ///< The blanks before its comma.
    std::string remark;  ///< Those on the rest of its line.
    bool first = false;
    bool placed = true;  ///< Otherwise the lead does not count.

    // Within its brackets.
    std::string opening;  ///< The blanks on the rest of the line.
    std::string closing;
    bool last_comma = false;

    Node meant;  ///< Without children. Once the node differs from this, it is spelled anew.

    // Of the whole file.
    std::string_view line_end = "\n";
};

/// For before a child goes. The comments above it may head a whole run, and so they stay.
void hand_on_comments(Node& parent, std::size_t index);

}  // namespace slosh
