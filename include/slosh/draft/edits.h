#pragma once

#include "slosh/level/things.h"

// These are the editing operations on a level's JSON. The level may be invalid before and after each one.

namespace slosh {

/// A reference to an item in one of the `element_lists`.
struct Pick {
    std::string_view list;
    std::size_t index = 0;

    bool operator==(const Pick&) const = default;

    /// Returns the element that a problem's JSON path starts with.
    static std::optional<Pick> at_path(std::string_view path);

    /// Returns the element, or null if it does not exist or is not an object.
    const Node* in(const Node& root) const;
    Node* in(Node& root) const;
};

using Picks = std::vector<Pick>;

Picks all_things(const Node& root);
double spacing_of(const Node& root);

/// Returns the ids in a list, including those from copies of groups. For `liquids`, the built-in ids come
/// first.
std::vector<std::string> names_in(const Node& root, std::string_view list);

bool has_id(const Node& list, const std::string& id);

/// Calls `visit(name)` for each reference to an id in `list`. Inside a group, references to the group's own
/// ids are skipped.
void for_each_mention(Node& root, std::string_view list, const std::function<void(Node&)>& visit);

/// Returns `wanted` if it is unused, and otherwise `wanted` with a number appended.
std::string free_id(const Node& root, std::string_view list, const std::string& wanted);

Pick add(Node& root, std::string_view list, Node thing);

/// Erases the elements, and leaves references to them unchanged.
void erase_all(Node& root, Picks picks);

/// Removes the elements. Machines that a removed signal switched become always on, and the ropes of a removed
/// body are removed too.
void remove(Node& root, Picks picks);

void move(Node& root, const Picks& picks, const Placement& placement);

/// Changes an element's id, and updates all references to it.
void change_id(Node& root, std::string_view list, Node& thing, const std::string& id);

/// Converts an element's shape to a `shapes` list, and appends the shapes of `other`.
void add_shape(Node& thing, const Node& other);

/// Merges elements of one list into the `shapes` of the first.
Pick join(Node& root, const Picks& picks);

}  // namespace slosh
