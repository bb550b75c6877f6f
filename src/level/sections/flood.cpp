#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/geometry/region.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <cmath>

namespace slosh::level {
namespace {

constexpr double default_cells = 96;  // Along the longer side.
constexpr double min_cells = 4;

void read_flood(LoadContext& context) {
    Level& level = context.level;
    const std::optional<JsonCursor> object = context.root.find("flood");
    if (!object) return;
    context.root.for_each_item("bodies", [](const JsonCursor& body) {
        reject_keys(body, {"strength"}, "a level that is not flooded");
    });
    object->expect_described_keys();
    const double longer = std::max(level.size.x, level.size.y);
    const double max_cell_size = std::min(level.size.x, level.size.y) / min_cells;
    const double min_cell_size = longer / limits::flood_cells;
    if (max_cell_size < min_cell_size)
        object->fail(ErrorCode::over_limit, "a flooded board may be at most {:g} times as long as it is wide",
                     limits::flood_cells / min_cells);
    double cell_size = std::min(longer / default_cells, max_cell_size);
    object->if_present(
        "cell", [&](const JsonCursor& cell) { cell_size = cell.number(min_cell_size, max_cell_size); });
    const double columns =
        std::min(std::round(level.size.x / cell_size), std::floor(level.size.x / min_cell_size + 1e-6));
    GridFluidDef flood{static_cast<float>(level.size.x / columns)};
    object->if_present("viscosity", [&](const JsonCursor& viscosity) {
        flood.viscosity = static_cast<float>(viscosity.number(0, 100 * square(cell_size)));
    });
    read_optional(*object, "drag", flood.drag);
    level.flood = flood;
    level.liquids = default_inks();
}

void add_flood(const Level& level, LevelHasher& hasher) {
    if (level.flood) hasher.add('f', *level.flood);
}

}  // namespace

void check_on_grid(const geometry::Outline& outline, const Level& level, const JsonCursor& source) {
    if (!level.flood || outline.empty()) return;
    const geometry::Region region(outline);
    const float cell_size = level.flood->cell_size;
    for (int row = 0; static_cast<float>(row) * cell_size < level.size.y; ++row) {
        const std::vector<float> ends = region.crossings_at((static_cast<float>(row) + 0.5f) * cell_size);
        for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
            if (std::ceil(ends[i] / cell_size - 0.5f) < std::ceil(ends[i + 1] / cell_size - 0.5f)) return;
        }
    }
    source.fail(ErrorCode::contradiction,
                "it holds no cell of the flood, and so would do nothing; make it over {:.3g} m across",
                cell_size);
}

ElementDef describe_flood() {
    constexpr double any = Range().max;
    const GridFluidDef defaults;
    return {.key = key::object(
                "flood", "With this key, the board is full of water, and its pools and taps give ink.",
                {
                    key::number("cell",
                                "The side of the grid's cells. There can be 256 cells along the board. By "
                                "default it is 1/96 of the longer side.")
                        .in("m")
                        .example("0.08"),
                    key::number("viscosity",
                                "More viscosity gives smoother plumes that mix less. It may be up to 100 "
                                "times the area of a cell.")
                        .in("m²/s")
                        .from_to(0, any)
                        .defaults_to(defaults.viscosity),
                    key::number("drag", "The share of its speed that the water loses in a second.")
                        .from_to(0, 100)
                        .defaults_to(defaults.drag),
                }),
            .is_on_board = false,
            .phase = ElementDef::ReadPhase::board,
            .read = read_flood,
            .add_to_digest = add_flood};
}

}  // namespace slosh::level
