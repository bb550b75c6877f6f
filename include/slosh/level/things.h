#pragma once

#include "slosh/level/node.h"

#include <array>
#include <functional>

// The things on a board, as JSON: how to move one, and what it names.

namespace slosh {

/// The keys whose lists hold them, in a level or in a group.
inline constexpr std::array<std::string_view, 19> thing_lists{
    "walls", "pools",   "bodies",  "drains",  "goals",    "grates",  "signals",  "ropes", "taps",  "fans",
    "jets",  "magnets", "heaters", "coolers", "freezers", "warmers", "painters", "stars", "copies"};

/// Mirrors left and right, then turns anticlockwise, and then shifts.
struct Placement {
    DVec2 shift{0};
    double degrees = 0;
    bool mirror = false;

    static Placement about(DVec2 centre, double degrees, bool mirror);
    static Placement of(const Node& copy);

    DVec2 turned(DVec2 way) const;
    DVec2 placed(DVec2 point) const { return turned(point) + shift; }
};

/// With its joints, pushes and senses of turning. What is malformed stays as it is.
void place(Node& thing, const Placement& placement, double spacing);

/// Calls `visit(name, list)` for each id that a thing gives of another.
void for_each_name(Node& thing, const std::function<void(Node&, std::string_view)>& visit);

struct Thing {
    std::string_view list;
    Node node;  ///< Its key is the path that it came by.
};

/// Gives each that has an id the one that `name_for(list, id)` returns, and mends their names for each other.
void rename(std::span<Thing> things,
            const std::function<std::string(std::string_view, const std::string&)>& name_for);

/// What a level's `copies` put on the board, less those that cannot be made.
std::vector<Thing> things_in_copies(const Node& root, double spacing);

}  // namespace slosh
