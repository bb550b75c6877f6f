#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::level {
namespace {

Range star_radius_range(const Level& level) {
    return {level.flood ? level.flood->cell_size : level.spacing, glm::length(level.size)};
}

void read_stars(LoadContext& context) {
    Level& level = context.level;
    context.root.for_each_item("stars", [&](const JsonCursor& object) {
        object.expect_described_keys();
        Star star{context.read_position(object.at("at")),
                  std::max(4 * level.spacing, static_cast<float>(star_radius_range(level).min))};
        object.if_present("radius", [&](const JsonCursor& radius) {
            star.radius = static_cast<float>(context.read_number(radius));
        });
        level.stars.push_back(star);
    });
}

void add_stars(const Level& level, LevelHasher& hasher) {
    hasher.add_unless_empty('*', level.stars,
                            [&](const Star& star) { hasher.add(star.centre, star.radius); });
}

}  // namespace

ElementDef describe_stars() {
    const KeyDef star = key::object(
        "star", "A star is a prize that is not needed to win. Liquid or a free body collects it.",
        {
            key::position("at", "Its middle.").required(),
            key::number("radius", "How near the liquid or the body must come. By default it is 4 spacings.")
                .radius()
                .limited_by(star_radius_range)
                .example("0.15"),
        });
    return {.key = key::list("stars", star.doc, star, limits::machines),
            .palette = {{PaletteEntry::Category::board, "Star", R"({"at": 0})",
                         "A prize that is not needed to win."}},
            .read = read_stars,
            .add_to_digest = add_stars};
}

}  // namespace slosh::level
