#pragma once

#include "shape_reader.h"
#include "slosh/level/level.h"

#include <string>
#include <vector>

namespace slosh {

/// The level that is being loaded, and the state that the readers of its parts share.
class Reading {
public:
    Reading(Value root_value, Level settings);

    Value root;
    Level level;
    ShapeReader shapes;

    /// Reads an object's shape and clips it to the board. The object may also have `other_keys`.
    Outline area(const Value& object, const Names& other_keys);

    /// Works like `read_area`, but reports an empty result. `what` is a noun for the message, such as "goal".
    Outline area_on_board(const Value& object, const Names& other_keys, std::string_view what);

    /// Counts a wall or a body against the limit on the total length of edges.
    void count_length(const Drawing& solid, const Value& source);

    // These functions also resolve ids that are defined later in the file.
    std::size_t body_named(const Value& value) const;
    std::size_t signal_named(const Value& value) const;
    Wire wire_of(const Value& object) const;

    /// Reads an object's `liquid` and `dye`.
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

/// Reads the id of each object, and reports duplicates.
std::vector<std::string> read_ids(std::span<const Value> objects);

Kind read_liquid(const Value& value, const Level& level);
Dye read_dye(const Value& value);

/// Reads an object's `liquid`, `dye` and `tolerance`.
Sieve read_sieve(const Value& object, const Level& level, Kinds unless_named);

/// Returns whether an earlier error may be the reason that the level lacks a liquid or a dye.
bool doubts_liquids(const Value& any);

/// Reports an error for each of these keys that the object has.
void refuse(const Value& object, const Names& keys, std::string_view belongs_with);

/// In a flooded level, this throws an Error if the shape is too small to cover a grid cell.
void check_on_grid(const Outline& outline, const Level& level, const Value& source);

// These readers are defined in their own files.
void read_flood(Reading& reading);
void read_flooded(Reading& reading);
void read_liquids(Reading& reading);
void read_reactions(Reading& reading);
void read_bodies(Reading& reading);
void read_ropes(Reading& reading);
void read_signals(Reading& reading);
void read_machines(Reading& reading);

}  // namespace slosh
