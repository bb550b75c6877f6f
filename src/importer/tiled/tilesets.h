#pragma once

#include "importer/drawing.h"
#include "importer/tiled/tiled_file.h"

namespace slosh::importer::tiled {

/// One tile of a tileset, as a cell or an object uses it.
struct Tile {
    const Json* tileset;
    const Json* details;  ///< It is null JSON for a tile that has no class, property or collision shape.
    DVec2 size;
    Transform flips;  ///< Within the unit square.
    bool swaps_axes;

    /// Returns the transform from the unit square to a rectangle that shows the tile.
    Transform placed_in(DVec2 low, DVec2 shown_size) const;
};

/// The tilesets of a map or of a template.
class Tilesets {
public:
    /// Reads the tileset's own file, if it has one. Throws an Error if that fails.
    void add(const Json& reference, const std::filesystem::path& folder);

    /// Returns nothing for an empty cell.
    std::optional<Tile> find(std::uint32_t global_id) const;

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): A Json's destructor allocates, and throws nothing else.
    struct Tileset {
        Json json;
        std::map<std::uint32_t, Json> tiles;
    };

    std::map<std::uint32_t, Tileset> by_first_id_;
};

/// Returns an object's own shape, placed in its layer.
DrawnShape shape_of_object(const Json& object, double line_width);

/// Returns the loops of a tile's collision shapes, or of its whole rectangle if it has none. They lie in the
/// unit square.
geometry::Outline solid_part_of(const Tile& tile);

}  // namespace slosh::importer::tiled
