#pragma once

#include "level/reader/shape_reader.h"
#include "slosh/level/level.h"

#include <string>
#include <vector>

namespace slosh::level {

/// The level that is being loaded, and the state that the readers of its parts share.
class LoadContext {
public:
    LoadContext(JsonCursor root_value, Level settings);

    JsonCursor root;
    Level level;
    ShapeReader shapes;

    /// Reads an object's shape and clips it to the board. The object may also have `other_keys`.
    geometry::Outline read_area(const JsonCursor& object, const Names& other_keys);

    /// Works like `read_area`, but reports an empty result. `what` is a noun for the message, such as "goal".
    geometry::Outline read_nonempty_area(const JsonCursor& object, const Names& other_keys,
                                         std::string_view what);

    /// Counts a wall or a body against the limit on the total length of edges.
    void count_edge_length(const geometry::Drawing& solid, const JsonCursor& source);

    // These functions also resolve ids that are defined later in the file.
    std::size_t body_named(const JsonCursor& value) const;
    std::size_t signal_named(const JsonCursor& value) const;
    SignalRef read_signal_ref(const JsonCursor& object) const;

    /// Reads an object's `liquid` and `dye`.
    physics::ParticleMaterial read_material(const JsonCursor& object);
    physics::Dye read_level_dye(const JsonCursor& value);

private:
    std::vector<std::string> body_ids_;
    std::vector<std::string> signal_ids_;
    double solid_length_ = 0;
};

template <class T>
void read_optional(const JsonCursor& object, std::string_view key, T& field, double min_value,
                   double max_value) {
    object.if_present(
        key, [&](const JsonCursor& value) { field = static_cast<T>(value.number(min_value, max_value)); });
}

void read_optional(const JsonCursor& object, std::string_view key, bool& field);
std::string read_label(const JsonCursor& value);

/// Reads the id of each object, and reports duplicates.
std::vector<std::string> read_ids(std::span<const JsonCursor> objects);

physics::MaterialId read_liquid(const JsonCursor& value, const Level& level);
physics::Dye read_dye(const JsonCursor& value);

/// Reads an object's `liquid`, `dye` and `tolerance`.
physics::ParticleFilter read_filter(const JsonCursor& object, const Level& level,
                                    physics::MaterialSet default_materials);

/// Returns whether an earlier error may be the reason that the level lacks a liquid or a dye.
bool has_liquid_errors(const JsonCursor& cursor);

/// Reports an error for each of these keys that the object has.
void reject_keys(const JsonCursor& object, const Names& keys, std::string_view belongs_with);

/// In a flooded level, this throws an Error if the shape is too small to cover a grid cell.
void check_on_grid(const geometry::Outline& outline, const Level& level, const JsonCursor& source);

// These readers are defined in their own files.
void read_flood(LoadContext& context);
void read_jets_and_check_inks(LoadContext& context);
void read_liquids(LoadContext& context);
void read_reactions(LoadContext& context);
void read_bodies(LoadContext& context);
void read_ropes(LoadContext& context);
void read_signals(LoadContext& context);
void read_machines(LoadContext& context);

}  // namespace slosh::level
