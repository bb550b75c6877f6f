#include "importer/tiled/tilesets.h"

#include "importer/level_shapes.h"
#include "slosh/base/error.h"
#include "slosh/geometry/outline_ops.h"

namespace slosh::importer::tiled {
namespace {

constexpr std::uint32_t horizontal_flip = 1U << 31U;
constexpr std::uint32_t vertical_flip = 1U << 30U;
constexpr std::uint32_t diagonal_flip = 1U << 29U;
constexpr std::uint32_t id_bits = (1U << 28U) - 1;

}  // namespace

Transform Tile::placed_in(DVec2 low, DVec2 shown_size) const {
    const DVec2 upright_size = swaps_axes ? DVec2(size.y, size.x) : size;
    DVec2 scale = shown_size / upright_size;
    if (text_in(*tileset, "fillmode") == "preserve-aspect-fit") scale = DVec2(std::min(scale.x, scale.y));
    const DVec2 offset = pair_in(member_of(*tileset, "tileoffset"), "x", "y") * scale;
    return translate_scale(low + offset + (shown_size - upright_size * scale) / 2.0, upright_size * scale) *
           flips;
}

void Tilesets::add(const Json& reference, const std::filesystem::path& folder) {
    const std::string source = text_in(reference, "source");
    // Tiled's own tileset for automapping is in no file.
    Tileset tileset{
        source.empty() || source.starts_with(":/") ? reference : read_tiled_file(folder / source, "tileset"),
        {}};
    for (const Json& tile : member_of(tileset.json, "tiles"))
        tileset.tiles[static_cast<std::uint32_t>(std::abs(number_in(tile, "id")))] = tile;
    by_first_id_[static_cast<std::uint32_t>(std::abs(number_in(reference, "firstgid", 1)))] =
        std::move(tileset);
}

std::optional<Tile> Tilesets::find(std::uint32_t global_id) const {
    static const Json plain_tile;
    const std::uint32_t id = global_id & id_bits;
    if (id == 0) return std::nullopt;
    auto owner = by_first_id_.upper_bound(id);
    if (owner == by_first_id_.begin()) throw Error(ErrorCode::unknown_name, "no tileset has its tile {}", id);
    const Tileset& tileset = (--owner)->second;
    const auto found = tileset.tiles.find(id - owner->first);
    const Json& details = found == tileset.tiles.end() ? plain_tile : found->second;
    DVec2 size = pair_in(details, "width", "height", pair_in(details, "imagewidth", "imageheight"));
    if (size.x <= 0 || size.y <= 0) size = glm::max(pair_in(tileset.json, "tilewidth", "tileheight"), 1.0);

    Transform flips = (global_id & diagonal_flip) != 0 ? matrix({0, 1}, {1, 0}) : Transform(1);
    if ((global_id & horizontal_flip) != 0) flips = translate_scale({1, 0}, {-1, 1}) * flips;
    if ((global_id & vertical_flip) != 0) flips = translate_scale({0, 1}, {1, -1}) * flips;
    return Tile{&tileset.json, &details, size, flips, (global_id & diagonal_flip) != 0};
}

DrawnShape shape_of_object(const Json& object, double line_width) {
    DrawnShape shape;
    shape.transform = translate_scale(pair_in(object, "x", "y")) * rotation(number_in(object, "rotation"));
    const DVec2 size = pair_in(object, "width", "height");
    const bool is_line = object.contains("polyline");
    std::vector<DVec2> points;
    for (const Json& point : member_of(object, is_line ? "polyline" : "polygon"))
        points.push_back(pair_in(point, "x", "y"));
    if (points.size() > 1) {
        shape.path = geometry::polyline_path(points, !is_line);
        shape.filled = !is_line;
        shape.even_odd = true;
        if (is_line) shape.stroke = {line_width / 2, StrokeStyle::Cap::round, StrokeStyle::Join::round};
    } else if (number_in(object, "point") != 0 || size.x <= 0 || size.y <= 0) {
        shape.form = DrawnShape::Form::point;
        shape.path = {{geometry::PathStep::Kind::move, DVec2(0)}};
    } else if (number_in(object, "ellipse") != 0) {
        if (size.x == size.y) shape.form = DrawnShape::Form::circle;
        shape.path = geometry::ellipse_path(size / 2.0, size / 2.0);
    } else if (number_in(object, "capsule") != 0) {
        shape.path = geometry::rectangle_path(DVec2(0), size, DVec2(std::min(size.x, size.y) / 2));
    } else {
        shape.form = DrawnShape::Form::rect;
        shape.path = geometry::rectangle_path(DVec2(0), size);
    }
    return shape;
}

geometry::Outline solid_part_of(const Tile& tile) {
    std::vector<geometry::Outline> parts;
    for (const Json& object : member_of(member_of(*tile.details, "objectgroup"), "objects")) {
        if (const DrawnShape shape = shape_of_object(object, tile.size.x / 8);
            shape.form != DrawnShape::Form::point)
            parts.push_back(painted_area(shape, translate_scale(DVec2(0), 1.0 / tile.size)));
    }
    return parts.empty() ? geometry::Outline{geometry::corners_of({Vec2(0), Vec2(1)})}
                         : geometry::unite_all(parts);
}

}  // namespace slosh::importer::tiled
