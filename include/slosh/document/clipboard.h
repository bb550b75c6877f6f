#pragma once

#include "slosh/document/edits.h"

namespace slosh::document {

/// Returns the content for the clipboard: an object with lists of the elements, and the groups that they
/// need.
level::Node copy_to_clipboard(const level::Node& root, const ElementRefs& refs);

/// Adds the clipboard's elements to the level. Ids that are already in use are changed.
ElementRefs paste(level::Node& root, const level::Node& clipboard, DVec2 offset);

ElementRef add_copy(level::Node& root, const std::string& group, DVec2 at);

/// Replaces the elements with one copy of a new group, whose origin is at `centre`.
ElementRef make_group(level::Node& root, const ElementRefs& refs, DVec2 centre);

/// Replaces a copy with its elements. The group is kept if it has other copies.
ElementRefs ungroup(level::Node& root, std::size_t copy);

}  // namespace slosh::document
