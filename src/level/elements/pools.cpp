#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

void read_pools(LoadContext& context, const JsonCursor& list) {
    // Neighbours of the same liquid are merged, so that an overlap between them counts once.
    std::vector<std::pair<geometry::Drawing, physics::ParticleMaterial>> runs;
    context.root.for_each_item("pools", [&](const JsonCursor& pool) {
        const geometry::Drawing drawing = context.shapes.read(pool);
        const physics::ParticleMaterial material = context.read_material(pool);
        if (runs.empty() || runs.back().second != material) runs.emplace_back(geometry::Drawing(), material);
        runs.back().first.add(drawing);
    });
    for (const auto& [drawing, material] : runs) {
        geometry::Outline outline = context.shapes.clip_to_board(drawing, list, context.level.board());
        check_on_grid(outline, context.level, list);
        if (!outline.empty()) context.level.pools.emplace_back(std::move(outline), material);
    }
}

void add_pools(const Level& level, LevelHasher& hasher) {
    hasher.add_list(level.pools, [&](const auto& pool) { hasher.add(pool.first, pool.second); });
}

}  // namespace

ElementDef describe_pools() {
    const KeyDef pool =
        key::object(
            "pool",
            "A pool is a shape that is full of liquid at the start, except where there are walls, bodies or "
            "earlier pools.",
            {key::liquid("A built-in liquid, or one of `liquids`. In a flooded level the default is `ink`.")
                 .defaults_to(R"("water")"),
             key::dye("dye", "The liquid's dye. Without it, the liquid is clear.")})
            .with_shape();
    return {.key = key::list("pools", pool.doc, pool, limits::pools),
            .palette = {{PaletteEntry::Category::board, "Pool", R"({"liquid": ""})",
                         "Liquid at the start. It may overlap walls."}},
            .read =
                [](LoadContext& context) {
                    context.root.if_present("pools",
                                            [&](const JsonCursor& list) { read_pools(context, list); });
                },
            .add_to_digest = add_pools};
}

}  // namespace slosh::level
