#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/elements/solid_look.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::level {
namespace {

geometry::Drawing read_wall(LoadContext& context, const JsonCursor& wall) {
    geometry::Drawing drawing = context.shapes.read(wall);
    const SolidLook look = read_solid_look(wall);
    std::vector<WallGroup>& groups = context.level.wall_groups;
    auto group =
        std::find_if(groups.begin(), groups.end(), [&](const WallGroup& each) { return each.look == look; });
    if (group == groups.end() && groups.size() == limits::wall_looks)
        wall.fail(ErrorCode::over_limit, "the walls have more than the limit of {} looks",
                  limits::wall_looks);
    if (group == groups.end()) group = groups.insert(group, {look, {}});
    group->drawing.add(drawing);
    return drawing;
}

void read_walls(LoadContext& context) {
    Level& level = context.level;
    level.open_area = {geometry::corners_of(level.board())};
    context.root.if_present("walls", [&](const JsonCursor& list) {
        geometry::Drawing walls;
        for (const JsonCursor& wall : list.items())
            wall.attempt([&] { walls.add(read_wall(context, wall)); });
        walls = list.with_location(
            [&] { return geometry::cropped(walls, level.board().expanded(8 * level.spacing)); });
        context.count_edge_length(walls, list);
        level.walls = context.shapes.finish(walls, list);
        level.open_area =
            list.with_location([&] { return geometry::subtract(level.open_area, level.walls.outline); });
    });
    level.body_open_area = level.open_area;
}

}  // namespace

ElementDef describe_walls() {
    const KeyDef wall = key::object("wall", "A wall is a fixed shape. Walls may overlap.",
                                    {describe_material(), describe_solid_colour()})
                            .with_shape()
                            .example(R"({"line": [[1, 1], [2, 1]], "width": 0.2})");
    return {.key = key::list("walls", wall.doc, wall, limits::points),
            .palette = {{PaletteEntry::Category::board, "Wall", "{}", "A fixed shape."}},
            .phase = ElementDef::ReadPhase::board,
            .read = read_walls,
            .add_to_digest = [](const Level& level, LevelHasher& hasher) { hasher.add(level.walls); }};
}

}  // namespace slosh::level
