#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

void read_grates(LoadContext& context) {
    Level& level = context.level;
    geometry::Drawing grates;
    context.root.for_each_item("grates",
                               [&](const JsonCursor& object) { grates.add(context.shapes.read(object)); });
    context.root.if_present("grates", [&](const JsonCursor& list) {
        context.count_edge_length(grates, list);
        level.grates = context.shapes.clip_to_board(grates, list, level.board().expanded(level.spacing));
        level.body_open_area =
            list.with_location([&] { return geometry::subtract(level.open_area, level.grates); });
    });
}

void add_grates(const Level& level, LevelHasher& hasher) {
    if (!level.grates.empty()) hasher.add('g', level.grates);
}

}  // namespace

ElementDef describe_grates() {
    const KeyDef grate =
        key::object("grate", "A grate is a shape that stops free bodies and lets liquid through.")
            .with_shape();
    return {
        .key = key::list("grates", grate.doc, grate, limits::machines),
        .palette = {{PaletteEntry::Category::board, "Grate", "{}", "It stops bodies, and passes liquid."}},
        .read = read_grates,
        .add_to_digest = add_grates};
}

}  // namespace slosh::level
