#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

geometry::Outline read_sand_shapes(LoadContext& context, const JsonCursor& list) {
    const Level& level = context.level;
    const Aabb area = level.board().expanded(8 * level.spacing);
    geometry::Drawing sand;
    context.root.for_each_item("sand", [&](const JsonCursor& object) {
        const geometry::Drawing drawing = context.shapes.read(object);
        bool is_hollow = false;
        read_optional(object, "hollow", is_hollow);
        if (!is_hollow) return sand.add(drawing);
        const geometry::Outline solid = context.shapes.clip_to_board(sand, object, area);
        const geometry::Outline hollow = context.shapes.clip_to_board(drawing, object, area);
        sand = {object.with_location([&] { return geometry::subtract(solid, hollow); }), {}};
    });
    return context.shapes.clip_to_board(sand, list, area);
}

void read_sand(LoadContext& context, const JsonCursor& list) {
    Level& level = context.level;
    level.sand = read_sand_shapes(context, list);
    for (const Body& body : level.bodies) {
        if (!body.drive && !body.through_walls)
            level.sand = list.with_location(
                [&] { return with_room_for(body.shape.outline, level.sand, level.spacing); });
    }
    context.count_edge_length({level.sand, {}}, list);
    const Vec2 size = geometry::bounds_of(level.sand).intersection(level.board()).size();
    if (const double limit = limits::sand_area * square(level.spacing);
        !level.sand.empty() && size.x * size.y > 1.0001 * limit)
        list.fail(ErrorCode::over_limit,
                  "at a spacing of {:g}, the rectangle round all the sand may cover {:g} m²", level.spacing,
                  limit);
}

void add_sand(const Level& level, LevelHasher& hasher) {
    if (!level.sand.empty()) hasher.add('S', level.sand, level.dig_radius);
}

}  // namespace

geometry::Outline with_room_for(const geometry::Outline& body, const geometry::Outline& sand, float spacing) {
    // A body that only rests on the sand leaves no dent.
    const double buried = geometry::moments_of(geometry::intersect(body, sand)).area;
    return buried < square(spacing) / 4 ? sand
                                        : geometry::subtract(sand, geometry::dilated(body, spacing / 8));
}

ElementDef describe_sand() {
    const KeyDef sand =
        key::object("patch of sand",
                    "A patch of sand is a shape that is solid until the player digs it away. It does not "
                    "fall. A free "
                    "body that starts in sand has a hollow of its own shape.",
                    {key::flag("hollow", "This shape is taken out of the sand that is listed before it.")})
            .with_shape();
    return {
        .key = key::list("sand", sand.doc, sand, limits::machines),
        .medium = Medium::particles,
        .palette = {{PaletteEntry::Category::board, "Sand", "{}", "The player can dig it away."},
                    {PaletteEntry::Category::board, "Hollow", R"({"hollow": true})", "A cave in the sand."}},
        .phase = ElementDef::ReadPhase::observers,
        .read =
            [](LoadContext& context) {
                context.root.if_present("sand", [&](const JsonCursor& list) { read_sand(context, list); });
            },
        .add_to_digest = add_sand};
}

}  // namespace slosh::level
