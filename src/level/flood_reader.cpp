#include "reading.h"
#include "slosh/geometry/region.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr double usual_cells = 96;  // Along the longer side.
constexpr double least_cells = 4;
constexpr double fastest_jet = 60;  // In cells per second.

}  // namespace

void read_flood(Reading& reading) {
    Level& level = reading.level;
    const std::optional<Value> object = reading.root.find("flood");
    if (!object) return refuse(reading.root, {"jets"}, R"("flood")");
    refuse(reading.root, {"fans", "heaters", "coolers", "freezers", "warmers", "painters"},
           "a level that is not flooded");
    reading.root.each("bodies", limits::bodies,
                      [](const Value& body) { refuse(body, {"strength"}, "a level that is not flooded"); });
    object->expect_keys({"cell", "viscosity", "drag"});
    const double longer = std::max(level.size.x, level.size.y);
    const double widest = std::min(level.size.x, level.size.y) / least_cells;
    const double finest = longer / limits::flood_cells;
    if (widest < finest)
        object->fail(Fault::over_limit, "a flooded board may be at most {:g} times as long as it is wide",
                     limits::flood_cells / least_cells);
    double cell = std::min(longer / usual_cells, widest);
    read_optional(*object, "cell", cell, finest, widest);
    const double columns =
        std::min(std::round(level.size.x / cell), std::floor(level.size.x / finest + 1e-6));
    Flooding flood{static_cast<float>(level.size.x / columns)};
    read_optional(*object, "viscosity", flood.viscosity, 0, 100 * square(cell));
    read_optional(*object, "drag", flood.drag, 0, 100);
    level.flood = flood;
    level.liquids = usual_inks();
}

void check_on_grid(const Outline& outline, const Level& level, const Value& source) {
    if (!level.flood || outline.empty()) return;
    const Region region(outline);
    const float cell = level.flood->cell;
    for (int row = 0; static_cast<float>(row) * cell < level.size.y; ++row) {
        const std::vector<float> ends = region.crossings_at((static_cast<float>(row) + 0.5f) * cell);
        for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
            if (std::ceil(ends[i] / cell - 0.5f) < std::ceil(ends[i + 1] / cell - 0.5f)) return;
        }
    }
    source.fail(Fault::contradiction,
                "it holds no cell of the flood, and so would do nothing; make it over {:.3g} m across", cell);
}

// This must run after the pools and taps have been read.
void read_flooded(Reading& reading) {
    Level& level = reading.level;
    reading.root.each("jets", limits::machines, [&](const Value& object) {
        Zone jet{Zone::Kind::fan, reading.area_on_board(object, {"velocity", "when"}, "jet"),
                 reading.wire_of(object)};
        const Value velocity = object.at("velocity");
        jet.push = read_point(velocity, "[vx, vy]");
        if (const double speed = glm::length(jet.push);
            speed < 0.001 || speed > fastest_jet * level.flood->cell)
            velocity.fail(Fault::out_of_range, "the speed must be from 0.001 to {:.3g} m/s",
                          fastest_jet * level.flood->cell);
        level.zones.push_back(std::move(jet));
    });
    if (level.inks().size() > Flooding::most_inks)
        reading.root.at("flood").report(Fault::over_limit,
                                        "its pools and taps have {} inks, and there can be {}",
                                        level.inks().size(), Flooding::most_inks);
}

}  // namespace slosh
