#include "slosh/level/level.h"

#include "level/describe/level_hasher.h"
#include "slosh/level/element_def.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <cmath>

namespace slosh::level {

physics::MaterialSet Level::supplied_materials() const {
    physics::MaterialSet supplied = 0;
    for (const auto& [outline, material] : pools) supplied |= physics::material_bit(material.id());
    for (const Tap& tap : taps) supplied |= physics::material_bit(tap.material.id());
    return supplied;
}

double Level::max_particles() const {
    double particles = 0;
    for (const auto& [outline, material] : pools)
        particles += geometry::moments_of(outline).area / square<double>(spacing);
    for (const Tap& tap : taps) particles += tap.stock;
    return particles;
}

std::vector<geometry::Region> Level::plain_drains() const {
    std::vector<geometry::Region> regions;
    for (const Drain& drain : drains) {
        if (drain.is_plain()) regions.emplace_back(drain.outline);
    }
    return regions;
}

bool Level::makes_ice() const {
    return std::any_of(zones.begin(), zones.end(),
                       [](const Zone& zone) { return zone.def->freeze_ticks != nullptr; });
}

bool Level::has_buttons() const {
    return std::any_of(signals.begin(), signals.end(),
                       [](const Signal& signal) { return signal.kind == Signal::Kind::button; });
}

bool Level::has_cuttable_ropes() const {
    return std::any_of(ropes.begin(), ropes.end(),
                       [](const physics::Rope& rope) { return rope.is_cuttable; });
}

std::vector<physics::MaterialId> Level::inks() const {
    std::vector<physics::MaterialId> used;
    for (physics::MaterialId material_id = 0; material_id < liquid_count(); ++material_id) {
        if (physics::has_material(materials, material_id)) used.push_back(material_id);
    }
    return used;
}

physics::MaterialSet Level::hot_materials() const {
    physics::MaterialSet hot = 0;
    for (physics::MaterialId material_id = 0; material_id < liquid_count(); ++material_id)
        hot |= liquids[material_id].material.hot ? physics::material_bit(material_id) : 0;
    return hot & materials;
}

bool Level::is_plain_water() const {
    const std::uint32_t blue = builtin_liquids()[physics::materials::water].colour;
    const LiquidDef& water = liquids[physics::materials::water];
    return (materials & (physics::any_liquid | physics::material_bit(physics::materials::stone)) &
            ~physics::material_bit(physics::materials::water)) == 0 &&
           !dyed && water.colour == blue && !water.material.gas;
}

Vec2 centre_of(const Body& body) {
    return geometry::moments_of(body.shape.outline).centroid;
}

geometry::Shape local_shape_of(const Body& body) {
    return geometry::transformed(body.shape, centre_of(body), 1);
}

double drive_speed_of(const Body& body) {
    if (!body.drive) return 0;
    const physics::Drive& drive = *body.drive;
    const double turning =
        std::abs(drive.angular_velocity) * geometry::bounding_radius(centre_of(body), body.shape.outline);
    return turning + (drive.slide_ticks > 0 ? drive.track_length() / seconds_in(drive.slide_ticks) : 0);
}

std::uint64_t digest_of(const Level& level) {
    LevelHasher hasher;
    hasher.add(level.size, level.view, level.gravity, level.max_tilt, level.spacing);
    if (level.air != physics::AirMode::none) hasher.add('a', level.air);
    for (const ElementDef& def : element_defs()) {
        if (def.add_to_digest) def.add_to_digest(level, hasher);
    }
    return hasher.value();
}

}  // namespace slosh::level
