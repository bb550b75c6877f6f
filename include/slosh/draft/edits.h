#pragma once

#include "slosh/level/things.h"

// What a designer does to a level's JSON. It may have faults, before and after.

namespace slosh {

/// An item of one of the `thing_lists`.
struct Pick {
    std::string_view list;
    std::size_t index = 0;

    bool operator==(const Pick&) const = default;

    /// From the start of a problem's path.
    static std::optional<Pick> at_path(std::string_view path);

    /// Null if there is none, or it is no object.
    const Node* in(const Node& root) const;
    Node* in(Node& root) const;
};

using Picks = std::vector<Pick>;

Picks all_things(const Node& root);
double spacing_of(const Node& root);

/// The ids in a list. With `liquids`, those that every level has come first; others include those in copies.
std::vector<std::string> names_in(const Node& root, std::string_view list);

bool has_id(const Node& list, const std::string& id);

/// Calls `visit(name)` wherever an id of this list is named. Within a group, an id of its own comes first.
void for_each_mention(Node& root, std::string_view list, const std::function<void(Node&)>& visit);

/// `wanted`, or else that with a number.
std::string free_id(const Node& root, std::string_view list, const std::string& wanted);

Pick add(Node& root, std::string_view list, Node thing);

/// What names them stays as it is.
void erase_all(Node& root, Picks picks);

/// Machines that a removed signal worked then always work, and a removed body's ropes go with it.
void remove(Node& root, Picks picks);

void move(Node& root, const Picks& picks, const Placement& placement);

/// Mends all that named it.
void change_id(Node& root, std::string_view list, Node& thing, const std::string& id);

/// Makes its shape into `shapes`, with those of the other too.
void add_shape(Node& thing, const Node& other);

/// Makes things of one list into the `shapes` of the first.
Pick join(Node& root, const Picks& picks);

}  // namespace slosh
