#pragma once

#include "slosh/level/problem.h"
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

/// `wanted`, or else that with a number.
std::string free_id(const Node& root, std::string_view list, const std::string& wanted);

Pick add(Node& root, std::string_view list, Node thing);

/// Machines that a removed signal worked then always work, and a removed body's ropes go with it.
void remove(Node& root, Picks picks);

void move(Node& root, const Picks& picks, const Placement& placement);

/// Mends all that named it.
void change_id(Node& root, std::string_view list, Node& thing, const std::string& id);

/// An object of lists, with the groups that they need. It is what the clipboard holds.
Node cutting_of(const Node& root, const Picks& picks);

/// Ids that are taken are changed.
Picks paste(Node& root, const Node& cutting, DVec2 shift);

/// Replaces things with one copy of a new group, whose origin is at `centre`.
Pick make_group(Node& root, const Picks& picks, DVec2 centre);

/// Replaces a copy with its things. The group stays if it has other copies.
Picks break_up(Node& root, std::size_t copy);

/// Makes things of one list into the `shapes` of the first.
Pick join(Node& root, const Picks& picks);

/// Wires a signal to what it is to work, or a body to a signal that watches it turn; or undoes just that.
/// Returns false if there can be no such wire.
bool wire(Node& root, Pick from, Pick to);

/// The level less the things and keys that have faults, and those that then have. `dropped` gets their
/// faults.
Proof salvage(Node& root, const std::string& file_name, std::vector<Problem>& dropped);

}  // namespace slosh
