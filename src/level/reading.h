#pragma once

#include "shape_reader.h"
#include "slosh/level/level.h"

#include <string>
#include <vector>

namespace slosh {

/// A level that is being read, and what the readers of its parts share.
class Reading {
public:
    Reading(Value root_value, Level settings);

    Value root;
    Level level;
    ShapeReader shapes;

    /// The part within the board of the shape that an object holds, beside these other keys.
    Outline area(const Value& object, const Names& other_keys);

    /// As `area`, but it must not be empty. `what` is such as "goal".
    Outline area_on_board(const Value& object, const Names& other_keys, std::string_view what);

    /// Counts a wall or a body against the limit on their edges.
    void count_length(const Drawing& solid, const Value& source);

    // Things may name others that come later in the file.
    std::size_t body_named(const Value& value) const;
    std::size_t signal_named(const Value& value) const;
    Wire wire_of(const Value& object) const;

    /// From an object's `liquid` and `dye`.
    Stuff stuff_of(const Value& object);
    Dye dye_of(const Value& value);

private:
    std::vector<std::string> body_ids_;
    std::vector<std::string> signal_ids_;
    double solid_length_ = 0;
};

template <class T>
void read_optional(const Value& object, std::string_view key, T& field, double least, double most) {
    object.with(key, [&](const Value& value) { field = static_cast<T>(value.number(least, most)); });
}

void read_optional(const Value& object, std::string_view key, bool& field);
std::string read_label(const Value& value);

/// Refuses one that is given twice.
std::vector<std::string> read_ids(std::span<const Value> objects);

Kind read_liquid(const Value& value, const Level& level);
Dye read_dye(const Value& value);

/// From an object's `liquid`, `dye` and `tolerance`.
Sieve read_sieve(const Value& object, const Level& level, Kinds unless_named);

/// Whether a fault elsewhere may be why the level lacks a liquid or a dye.
bool doubts_liquids(const Value& any);

/// Refuses any of these keys.
void refuse(const Value& object, const Names& keys, std::string_view belongs_with);

/// Refuses a shape of a flooded level that is too small for its grid.
void check_on_grid(const Outline& outline, const Level& level, const Value& source);

// These are in files of their own.
void read_flood(Reading& reading);
void read_flooded(Reading& reading);
void read_liquids(Reading& reading);
void read_reactions(Reading& reading);
void read_bodies(Reading& reading);
void read_ropes(Reading& reading);
void read_signals(Reading& reading);
void read_machines(Reading& reading);

}  // namespace slosh
