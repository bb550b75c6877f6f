#include "reading.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr double usual_cells = 96;  // along the longer side
constexpr double least_cells = 4;
constexpr double fastest_jet = 60;  // cells a second

}  // namespace

void read_flood(Reading& reading) {
    Level& level = reading.level;
    const std::optional<Value> object = reading.root.find("flood");
    if (!object) return refuse(reading.root, {"jets"}, R"("flood")");
    refuse(reading.root, {"fans", "heaters", "coolers", "freezers", "warmers", "painters"},
           "a level that is not flooded");
    object->expect_keys({"cell", "viscosity", "drag"});
    const double longer = std::max(level.size.x, level.size.y);
    const double widest = std::min(level.size.x, level.size.y) / least_cells;
    const double finest = longer / limits::flood_cells;
    if (widest < finest)
        object->fail(Fault::over_limit, "a flooded board may be at most {:g} times as long as it is wide",
                     limits::flood_cells / least_cells);
    double cell = std::min(longer / usual_cells, widest);
    read_optional(*object, "cell", cell, finest, widest);
    Flooding flood{static_cast<float>(level.size.x / std::round(level.size.x / cell))};
    read_optional(*object, "viscosity", flood.viscosity, 0, 100 * square(cell));
    read_optional(*object, "drag", flood.drag, 0, 100);
    level.flood = flood;
    level.liquids = usual_inks();
}

void read_jets_and_check_inks(Reading& reading) {
    Level& level = reading.level;
    if (!level.flood) return;
    for (const Value& object : reading.root.items_at("jets", limits::machines)) {
        Zone jet{Zone::Kind::fan, reading.area_on_board(object, {"velocity", "when"}, "jet"),
                 reading.wire_of(object)};
        const Value velocity = object.at("velocity");
        jet.push = read_point(velocity, "[vx, vy]");
        if (const double speed = glm::length(jet.push);
            speed < 0.001 || speed > fastest_jet * level.flood->cell)
            velocity.fail(Fault::out_of_range, "the speed must be from 0.001 to {:.3g} m/s",
                          fastest_jet * level.flood->cell);
        level.zones.push_back(std::move(jet));
    }
    for (const Value& body : reading.root.items_at("bodies", limits::bodies))
        refuse(body, {"strength"}, "a level that is not flooded");
    if (level.inks().size() > Flooding::most_inks)
        reading.root.at("flood").fail(Fault::over_limit,
                                      "its pools and taps have {} inks, and there can be {}",
                                      level.inks().size(), Flooding::most_inks);
}

}  // namespace slosh
