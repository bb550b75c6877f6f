#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

void read_drains(LoadContext& context) {
    context.root.for_each_item(
        "drains", [&](const JsonCursor& drain) { context.level.drains.push_back(context.read_area(drain)); });
}

}  // namespace

ElementDef describe_drains() {
    const KeyDef drain = key::object("drain", "A drain is a shape in which liquid is lost.").with_shape();
    return {.key = key::list("drains", drain.doc, drain, limits::drains),
            .palette = {{PaletteEntry::Category::board, "Drain", "{}", "Liquid is lost in it."}},
            .phase = ElementDef::ReadPhase::observers,
            .read = read_drains,
            .add_to_digest = [](const Level& level, LevelHasher& hasher) { hasher.add(level.drains); }};
}

}  // namespace slosh::level
