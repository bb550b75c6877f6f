#include "importer/tiled/tiled_reader.h"

#include "importer/tiled/tile_data.h"
#include "importer/tiled/tilesets.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/document/palette.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/level/json/lossless_json.h"

#include <algorithm>
#include <set>

namespace slosh::importer::tiled {
namespace fs = std::filesystem;
namespace {

bool is_empty_text(const Json& value) {
    return value.is_string() && value.get_ref<const std::string&>().empty();
}

constexpr double max_cells = 4'000'000;
constexpr double min_tile_metres = 0.15;  // Liquid flows through a gap of one tile.

/// What a layer passes on to the layers and the objects in it.
struct LayerContext {
    std::string label;
    Role role{};
    DVec2 offset{0};
    level::Node properties = level::Node::object();
};

void add_properties(const Json& owner, level::Node& properties) {
    for (const auto& item : member_of(owner, "properties").items()) {
        // Before Tiled 1.2, JSON had an object of values in place of a list.
        const bool is_listed = member_of(owner, "properties").is_array();
        const Json& value = is_listed ? member_of(item.value(), "value") : item.value();
        const bool is_unset = is_empty_text(value) || value.is_null() ||
                              (text_in(item.value(), "type") == "object" && value == 0);
        const std::string name = is_listed ? text_in(item.value(), "name") : item.key();
        if (!is_unset)
            properties.set(name, level::parse_json(fmt::format("[{}]", value.dump()), name).children.front());
    }
}

// Returns where an object's anchor is in its tile, as shares of the tile's size.
DVec2 anchor_of(const Tile& tile) {
    const std::string name = text_in(*tile.tileset, "objectalignment");
    if (name.empty() || name == "unspecified") return {0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

geometry::Outline moved(geometry::Outline outline, const Transform& transform) {
    for (geometry::Loop& loop : outline) {
        for (Vec2& point : loop) point = apply(transform, point);
        if (glm::determinant(transform) < 0) std::reverse(loop.begin(), loop.end());
    }
    return outline;
}

class MapReader {
public:
    MapReader(const Json& map, fs::path folder)
        : map_(map), folder_(std::move(folder)), cell_size_(pair_in(map, "tilewidth", "tileheight")) {}

    Drawing read() {
        if (const std::string orientation = text_in(map_, "orientation");
            !orientation.empty() && orientation != "orthogonal")
            throw Error(ErrorCode::wrong_type, "it is {}, and only an orthogonal map can be imported",
                        in_quotes(orientation));
        if (cell_size_.x <= 0 || cell_size_.y <= 0)
            throw Error(ErrorCode::missing_key, "its tiles have no size");
        drawing_.may_crop_page = false;
        if (const DVec2 size = pair_in(map_, "width", "height") * cell_size_;
            number_in(map_, "infinite") == 0 && size.x > 0 && size.y > 0)
            drawing_.page = {DVec2(0), size};
        drawing_.min_scale = min_tile_metres / std::min(cell_size_.x, cell_size_.y);
        add_properties(map_, drawing_.properties);
        if (const std::optional<double> metres = drawing_.properties["tile_size"].as_number(); metres > 0.0) {
            drawing_.scale = *metres / cell_size_.x;
            drawing_.properties.erase("tile_size");
        }
        for (const Json& tileset : member_of(map_, "tilesets")) tilesets_.add(tileset, folder_);
        for (const Json& layer : member_of(map_, "layers")) read_layer(layer, {""});
        for (const auto& [number, label] : markers_) {
            if (!is_referred_to(number)) drawing_.warn(label, "it is a point with no class, and is left out");
        }
        if (std::none_of(drawing_.shapes.begin(), drawing_.shapes.end(),
                         [](const DrawnShape& shape) { return shape.role.list == "goals"; }))
            drawing_.warn("the map",
                          R"(it has no goal; give an object the class "goal", and another "pool")");
        return std::move(drawing_);
    }

private:
    /// The tiles of one layer that become the same kind of element.
    struct TileGroup {
        Role role;
        level::Node properties;
        std::vector<geometry::Outline> parts{};
    };

    struct TileKind {
        std::size_t group;
        geometry::Outline outline;  ///< In cells, for the cell at the origin.
        bool fills_cell;
    };

    // NOLINTNEXTLINE(bugprone-exception-escape): A Json's destructor allocates, and throws nothing else.
    struct Template {
        Json object;
        Tilesets tilesets;
    };

    bool is_referred_to(double number) const {
        const auto mentions = [&](const auto& self, const level::Node& value) -> bool {
            return (value.kind == level::Node::Kind::number && value.number == number) ||
                   std::any_of(value.children.begin(), value.children.end(),
                               [&](const level::Node& child) { return self(self, child); });
        };
        return std::any_of(drawing_.shapes.begin(), drawing_.shapes.end(),
                           [&](const DrawnShape& shape) { return mentions(mentions, shape.properties); });
    }

    void count_parts(std::size_t count) {
        if ((parts_ += count) > max_elements)
            throw Error(ErrorCode::over_limit, "it has more than the limit of {} objects and runs of tiles",
                        max_elements);
    }

    void read_layer(const Json& layer, LayerContext context) {
        const std::string type = text_in(layer, "type");
        context.label = "the layer " + in_quotes(text_in(layer, "name"));
        if (number_in(layer, "visible", 1) == 0)
            return drawing_.warn(context.label, "it is hidden, and is left out");
        if (pair_in(layer, "parallaxx", "parallaxy", DVec2(1)) != DVec2(1))
            drawing_.warn(context.label, "its parallax is passed over");
        for (const char* const key : {"name", "class"})
            context.role = context.role.for_class(text_in(layer, key)).value_or(context.role);
        context.offset += pair_in(layer, "offsetx", "offsety");
        add_properties(layer, context.properties);
        for (const Json& inner : member_of(layer, "layers")) read_layer(inner, context);
        for (const Json& object : member_of(layer, "objects")) read_object(object, context);
        if (type == "tilelayer" && context.role.list != "decor") {
            read_tiles(layer, context);
        } else if (type != "group" && type != "objectgroup") {
            drawing_.warn(context.label, "it has only pictures, which are left out");
        }
    }

    void read_tiles(const Json& layer, const LayerContext& context) {
        groups_.clear();
        kinds_.clear();
        try {
            for (const Json& chunk : member_of(layer, "chunks"))
                read_cells(chunk, pair_in(chunk, "x", "y"), layer, context);
            if (!layer.contains("chunks") && (drawing_.page || !is_empty_text(member_of(layer, "data"))))
                read_cells(layer, DVec2(0), layer, context);
        } catch (const Error& error) {
            throw Error(error.code(), "{}: {}", context.label, error.what());
        }
        for (const TileGroup& group : groups_) {
            for (const geometry::Outline& part :
                 geometry::connected_components(geometry::unite_all(group.parts))) {
                DrawnShape shape{.label = context.label,
                                 .role = group.role,
                                 .form = DrawnShape::Form::rect,
                                 .path = geometry::path_around(part)};
                shape.transform = translate_scale(context.offset, cell_size_);
                shape.properties = group.properties;
                add_shape(std::move(shape), "");
            }
        }
    }

    // Whole tiles that follow each other in a row become one rectangle, as there are very many of them.
    void read_cells(const Json& block, DVec2 corner, const Json& layer, const LayerContext& context) {
        const DVec2 size = glm::floor(glm::max(pair_in(block, "width", "height"), 0.0));
        if ((cells_ += size.x * size.y) > max_cells || glm::length(corner) > max_cells)
            throw Error(ErrorCode::over_limit, "the map has more than the limit of {} cells", max_cells);
        const auto width = static_cast<std::size_t>(size.x);
        const std::vector<std::uint32_t> cells =
            decode_cells(member_of(block, "data"), layer, static_cast<std::size_t>(size.x * size.y));
        for (std::size_t i = 0, run = 1; i < cells.size(); i += run, run = 1) {
            const TileKind* const kind = kind_of(cells[i], context);
            if (kind == nullptr) continue;
            for (; kind->fills_cell && (i + run) % width != 0; ++run) {
                const TileKind* const next = kind_of(cells[i + run], context);
                if (next == nullptr || !next->fills_cell || next->group != kind->group) break;
            }
            count_parts(1);
            groups_[kind->group].parts.push_back(
                moved(kind->outline, translate_scale(corner + DVec2(i % width, i / width), {run, 1})));
        }
    }

    // Returns null for a cell that adds nothing.
    const TileKind* kind_of(std::uint32_t global_id, const LayerContext& context) {
        const auto [known, is_new] = kinds_.try_emplace(global_id);
        const std::optional<Tile> tile = is_new ? tilesets_.find(global_id) : std::nullopt;
        if (!tile) return known->second ? &*known->second : nullptr;
        TileGroup group{context.role.for_class(class_of(*tile->details)).value_or(context.role),
                        context.properties};
        if (group.role.list == "decor") {
            drawing_.warn(context.label, "its tiles of decor are only pictures, which are left out");
            return nullptr;
        }
        add_properties(*tile->details, group.properties);
        const auto same = std::find_if(groups_.begin(), groups_.end(), [&](const TileGroup& other) {
            return other.role.list == group.role.list && other.role.palette == group.role.palette &&
                   other.role.liquid == group.role.liquid &&
                   level::write_json(other.properties) == level::write_json(group.properties);
        });
        const auto index = static_cast<std::size_t>(same - groups_.begin());
        if (same == groups_.end()) groups_.push_back(std::move(group));

        const DVec2 size = text_in(*tile->tileset, "tilerendersize") == "grid" ? cell_size_
                           : tile->swaps_axes ? DVec2(tile->size.y, tile->size.x)
                                              : tile->size;
        const geometry::Outline outline =
            moved(solid_part_of(*tile), translate_scale(DVec2(0), 1.0 / cell_size_) *
                                            tile->placed_in({0, cell_size_.y - size.y}, size));
        const Aabb bounds = geometry::bounds_of(outline);
        return &known->second.emplace(TileKind{
            index, outline,
            bounds.low == Vec2(0) && bounds.high == Vec2(1) && geometry::moments_of(outline).area > 0.99999});
    }

    const Template& template_at(const std::string& path) {
        if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
        const Json file = read_tiled_file(folder_ / path, "template");
        Template read{member_of(file, "object"), {}};
        if (file.contains("tileset")) read.tilesets.add(file["tileset"], (folder_ / path).parent_path());
        return templates_[path] = std::move(read);
    }

    void read_object(const Json& instance, const LayerContext& context) {
        count_parts(1);
        const std::string path = text_in(instance, "template");
        const Template* const source = path.empty() ? nullptr : &template_at(path);
        const Json inherited = source != nullptr ? source->object : Json::object();
        Json object = inherited;
        object.update(instance);
        const std::string name = text_in(object, "name");
        const std::string label = fmt::format("object {}{} in {}", number_in(object, "id"),
                                              name.empty() ? "" : ' ' + in_quotes(name), context.label);
        if (number_in(object, "visible", 1) == 0)
            return drawing_.warn(label, "it is hidden, and is left out");
        const std::optional<Tile> tile =
            (source == nullptr || instance.contains("gid") ? tilesets_ : source->tilesets)
                .find(static_cast<std::uint32_t>(std::abs(number_in(object, "gid"))));

        const std::string kind =
            class_of(object).empty() && tile ? class_of(*tile->details) : class_of(object);
        std::optional<Role> role =
            context.role.for_class(kind.empty() && context.role.list == "walls" ? name : kind);
        if (!role && !kind.empty() && !context.role.named && !object.contains("text"))
            return drawing_.warn(
                label,
                fmt::format("its class {} is nothing that a level has, so it is left out", in_quotes(kind)));
        DrawnShape shape = tile ? shape_of_tile(object, *tile) : shape_of_object(object, cell_size_.x / 4);
        shape.label = label;
        shape.role = role.value_or(context.role);
        shape.transform_by(translate_scale(context.offset));
        shape.properties = context.properties;
        if (tile) add_properties(*tile->details, shape.properties);
        add_properties(inherited, shape.properties);
        add_properties(instance, shape.properties);
        if (object.contains("text")) make_text(object, shape);

        ReferenceTarget& target =
            drawing_.targets[number_in(object, "id")] = {"", bounds_of({&shape, 1}, false).centre()};
        if (shape.form == DrawnShape::Form::point && shape.role.list == "walls") {
            markers_.emplace_back(number_in(object, "id"), label);
        } else if (tile && shape.role.list == "decor" && shape.properties.children.empty()) {
            drawing_.warn(label, "it is only a picture, which is left out");
        } else {
            target.id = add_shape(std::move(shape), name);
        }
    }

    static DrawnShape shape_of_tile(const Json& object, const Tile& tile) {
        const DVec2 size = pair_in(object, "width", "height", tile.size);
        DrawnShape shape{.form = DrawnShape::Form::rect,
                         .path = geometry::path_around(
                             moved(solid_part_of(tile), tile.placed_in(-anchor_of(tile) * size, size)))};
        shape.transform = shape_of_object(object, 0).transform;
        return shape;
    }

    // The game has its own font, so the words are put in the middle of their box.
    static void make_text(const Json& object, DrawnShape& shape) {
        const Json& text = member_of(object, "text");
        const DVec2 size = pair_in(object, "width", "height");
        const DVec2 half{size.x / 2, number_in(text, "pixelsize", 16) / 2};
        shape.role = *Role().for_class("decor");
        shape.path = geometry::rectangle_path(size / 2.0 - half, size / 2.0 + half);
        std::string words = text_in(text, "text");
        std::replace(words.begin(), words.end(), '\n', ' ');
        shape.properties.set("text", level::Node::of(words));
        if (text.contains("color")) shape.properties.set("colour", level::Node::of(text_in(text, "color")));
    }

    // Ids are made unique here, so that references to them stay right. Returns the id.
    std::string add_shape(DrawnShape shape, std::string name) {
        if (!shape.properties["id"].as_text().empty()) name = shape.properties["id"].as_text();
        shape.properties.erase("id");
        if (name.empty())
            name =
                lower_case(shape.role.palette != nullptr ? shape.role.palette->name
                                                         : level::element_def(shape.role.list).item().name);
        int& count = id_counts_[name];
        do {
            shape.role.id = ++count == 1 ? name : fmt::format("{}-{}", name, count);
        } while (!ids_.insert(shape.role.id).second);
        return drawing_.shapes.emplace_back(std::move(shape)).role.id;
    }

    const Json& map_;
    fs::path folder_;
    DVec2 cell_size_;
    Drawing drawing_;
    Tilesets tilesets_;
    std::map<std::string, Template> templates_;
    std::vector<std::pair<double, std::string>> markers_;  ///< The number and the label of each plain point.
    std::set<std::string> ids_;
    std::map<std::string, int> id_counts_;
    double cells_ = 0;
    std::size_t parts_ = 0;

    // These are for the tile layer that is being read.
    std::vector<TileGroup> groups_;
    std::map<std::uint32_t, std::optional<TileKind>> kinds_;
};

}  // namespace

Drawing read_map(const fs::path& file) {
    try {
        return MapReader(read_tiled_file(file, "map"), file.parent_path()).read();
    } catch (const Json::exception&) {
        throw Error(ErrorCode::syntax, "{}: it is not laid out as Tiled saves a map", file.string());
    } catch (const Error& error) {
        if (std::string_view(error.what()).starts_with(file.string() + ':')) throw;
        throw Error(error.code(), "{}: {}", file.string(), error.what());
    }
}

}  // namespace slosh::importer::tiled
