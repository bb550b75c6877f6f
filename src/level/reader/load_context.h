#pragma once

#include "level/reader/shape_reader.h"
#include "slosh/level/level.h"

#include <string>
#include <vector>

namespace slosh::level {

inline constexpr int level_format = 1;

/// The level that is being loaded, and the state that the readers of its parts share.
class LoadContext {
public:
    LoadContext(JsonCursor root_value, Level settings);

    JsonCursor root;
    Level level;
    ShapeReader shapes;

    /// Checks an object's keys, reads its shape, and clips that to the board.
    geometry::Outline read_area(const JsonCursor& object);

    /// Works like `read_area`, but reports an empty result.
    geometry::Outline read_nonempty_area(const JsonCursor& object);

    // These check the value against its described range, which may depend on the level.
    double read_number(const JsonCursor& value) const;
    Vec2 read_vector(const JsonCursor& value) const;

    /// Reads a point that must be on the board.
    Vec2 read_position(const JsonCursor& value) const;

    /// Reads a point that may be outside the board by as much as the board's length.
    Vec2 read_position_near(const JsonCursor& value) const;

    /// Counts a wall or a body against the limit on the total length of edges.
    void count_edge_length(const geometry::Drawing& solid, const JsonCursor& source);

    // These functions also resolve ids that are defined later in the file.
    std::size_t body_named(const JsonCursor& value) const;
    std::size_t signal_named(const JsonCursor& value) const;
    std::size_t goal_named(const JsonCursor& value) const;
    SignalRef read_signal_ref(const JsonCursor& object) const;

    /// Reads an object's `liquid` and `dye`.
    physics::ParticleMaterial read_material(const JsonCursor& object);
    physics::Dye read_level_dye(const JsonCursor& value);

private:
    std::vector<std::string> body_ids_;
    std::vector<std::string> signal_ids_;
    std::vector<std::string> goal_ids_;
    double solid_length_ = 0;
};

/// Reads a number within its described range. If the key is absent or invalid, `field` keeps its value.
template <class T>
void read_optional(const JsonCursor& object, std::string_view key, T& field) {
    object.if_present(key, [&](const JsonCursor& value) { field = static_cast<T>(value.number_in_range()); });
}

void read_optional(const JsonCursor& object, std::string_view key, bool& field);

/// Reads a number from 0 to 1, with a helpful message for a percentage.
double read_fraction(const JsonCursor& value);

std::string read_label(const JsonCursor& value);
std::uint32_t read_colour(const JsonCursor& value);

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

/// Reads the level's own keys, such as its name and size, and checks that it has no unknown ones.
Level read_settings(const JsonCursor& root);

}  // namespace slosh::level
