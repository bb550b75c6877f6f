#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

void read_drains(LoadContext& context) {
    context.root.for_each_item("drains", [&](const JsonCursor& object) {
        context.level.drains.push_back({context.read_area(object),
                                        read_filter(object, context.level, physics::any_liquid).material_set,
                                        context.read_signal_ref(object)});
    });
}

void add_drains(const Level& level, LevelHasher& hasher) {
    hasher.add_list(level.drains, [&](const Drain& drain) {
        hasher.add(drain.outline);
        if (!drain.is_plain()) hasher.add('D', drain.liquids, drain.when);
    });
}

}  // namespace

ElementDef describe_drains() {
    const KeyDef drain =
        key::object(
            "drain", "A drain is a shape in which liquid is lost.",
            {key::liquid("Only this liquid is lost in it. By default all are, and ice and steel too."),
             key::when()})
            .with_shape();
    return {.key = key::list("drains", drain.doc, drain, limits::drains),
            .palette = {{PaletteEntry::Category::board, "Drain", "{}", "Liquid is lost in it."}},
            .phase = ElementDef::ReadPhase::observers,
            .read = read_drains,
            .add_to_digest = add_drains};
}

}  // namespace slosh::level
