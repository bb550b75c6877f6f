#pragma once

#include "slosh/level/element.h"

// These are the editing operations on a level's JSON. The level may be invalid before and after each one.

namespace slosh::document {

/// A reference to an item in one of the `element_lists`.
struct ElementRef {
    std::string_view list;
    std::size_t index = 0;

    bool operator==(const ElementRef&) const = default;

    /// Returns the element that a problem's JSON path starts with.
    static std::optional<ElementRef> from_path(std::string_view path);

    /// Returns the element, or null if it does not exist or is not an object.
    const level::Node* find_in(const level::Node& root) const;
    level::Node* find_in(level::Node& root) const;
};

using ElementRefs = std::vector<ElementRef>;

ElementRefs all_elements(const level::Node& root);

/// An element with this key is `hidden` or `locked` in the editor. The game ignores it.
inline constexpr std::string_view editor_key = "$editor";
ElementRefs elements_marked(const level::Node& root, std::string_view mark);

double spacing_of(const level::Node& root);

/// Returns the ids in a list, including those from copies of groups. For `liquids`, the built-in ids come
/// first.
std::vector<std::string> ids_in(const level::Node& root, std::string_view list);

/// Returns a reference to the group with this id. If there is none, it refers to nothing.
ElementRef group_with_id(const level::Node& root, const std::string& id);

bool has_id(const level::Node& list, const std::string& id);

/// Calls `visit(name)` for each reference to an id in `list`. Inside a group, references to the group's own
/// ids are skipped.
void for_each_reference_to(level::Node& root, std::string_view list,
                           const std::function<void(level::Node&)>& visit);

/// Returns `wanted` if it is unused, and otherwise `wanted` with a number appended.
std::string unique_id(const level::Node& root, std::string_view list, const std::string& wanted);

/// Sets a key of an object, and erases the keys that cannot be used with it.
void set_key(const level::KeyDef& def, level::Node& object, std::string_view key, level::Node value);

ElementRef add_element(level::Node& root, std::string_view list, level::Node element);

/// Erases the elements, and leaves references to them unchanged.
void erase_elements(level::Node& root, ElementRefs refs);

/// Removes the elements. Machines that a removed signal switched become always on, and the ropes of a removed
/// body are removed too.
void remove_elements(level::Node& root, ElementRefs refs);

void move_elements(level::Node& root, const ElementRefs& refs, const level::Placement& placement);

/// Changes an element's id, and updates all references to it.
void change_id(level::Node& root, std::string_view list, level::Node& element, const std::string& id);

/// Converts an element's shape to a `shapes` list, and appends the shapes of `other`.
void add_shape(level::Node& element, const level::Node& other);

/// Merges elements of one list into the `shapes` of the first.
ElementRef join_elements(level::Node& root, const ElementRefs& refs);

}  // namespace slosh::document
