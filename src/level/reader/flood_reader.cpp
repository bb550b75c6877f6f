#include "level/reader/load_context.h"
#include "slosh/geometry/region.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <cmath>

namespace slosh::level {
namespace {

constexpr double default_cells = 96;  // Along the longer side.
constexpr double min_cells = 4;
constexpr double max_jet_speed = 60;  // In cells per second.

}  // namespace

void read_flood(LoadContext& context) {
    Level& level = context.level;
    const std::optional<JsonCursor> object = context.root.find("flood");
    if (!object) return reject_keys(context.root, {"jets"}, R"("flood")");
    reject_keys(context.root, {"fans", "heaters", "coolers", "freezers", "warmers", "painters"},
                "a level that is not flooded");
    context.root.for_each_item("bodies", limits::bodies, [](const JsonCursor& body) {
        reject_keys(body, {"strength"}, "a level that is not flooded");
    });
    object->expect_keys({"cell", "viscosity", "drag"});
    const double longer = std::max(level.size.x, level.size.y);
    const double max_cell_size = std::min(level.size.x, level.size.y) / min_cells;
    const double min_cell_size = longer / limits::flood_cells;
    if (max_cell_size < min_cell_size)
        object->fail(ErrorCode::over_limit, "a flooded board may be at most {:g} times as long as it is wide",
                     limits::flood_cells / min_cells);
    double cell_size = std::min(longer / default_cells, max_cell_size);
    read_optional(*object, "cell", cell_size, min_cell_size, max_cell_size);
    const double columns =
        std::min(std::round(level.size.x / cell_size), std::floor(level.size.x / min_cell_size + 1e-6));
    GridFluidDef flood{static_cast<float>(level.size.x / columns)};
    read_optional(*object, "viscosity", flood.viscosity, 0, 100 * square(cell_size));
    read_optional(*object, "drag", flood.drag, 0, 100);
    level.flood = flood;
    level.liquids = default_inks();
}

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

// This must run after the pools and taps have been read.
void read_jets_and_check_inks(LoadContext& context) {
    Level& level = context.level;
    context.root.for_each_item("jets", limits::machines, [&](const JsonCursor& object) {
        Zone jet{Zone::Kind::fan, context.read_nonempty_area(object, {"velocity", "when"}, "jet"),
                 context.read_signal_ref(object)};
        const JsonCursor velocity = object.at("velocity");
        jet.push = read_point(velocity, "[vx, vy]");
        if (const double speed = glm::length(jet.push);
            speed < 0.001 || speed > max_jet_speed * level.flood->cell_size)
            velocity.fail(ErrorCode::out_of_range, "the speed must be from 0.001 to {:.3g} m/s",
                          max_jet_speed * level.flood->cell_size);
        level.zones.push_back(std::move(jet));
    });
    if (level.inks().size() > GridFluidDef::max_inks)
        context.root.at("flood").report(ErrorCode::over_limit,
                                        "its pools and taps have {} inks, and there can be {}",
                                        level.inks().size(), GridFluidDef::max_inks);
}

}  // namespace slosh::level
