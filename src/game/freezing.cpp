// The liquid in the freezers is traced a few times per second. Each separate piece is a puddle. A puddle that
// stays unchanged for long enough becomes a block of ice.

#include "ice_tuning.h"
#include "slosh/game/ice.h"
#include "slosh/game/ice_shape.h"
#include "slosh/geometry/pieces.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

// Returns how many ticks liquid at this point must rest before it freezes, or nothing if it cannot freeze
// there.
std::optional<int> rest_needed_at(Vec2 point, const Level& level, const Ice::Climate& climate) {
    std::optional<int> ticks;
    for (std::size_t i = 0; i < level.zones.size(); ++i) {
        const Zone& zone = level.zones[i];
        if ((zone.kind != Zone::Kind::freezer && !zone.thaws()) || !climate.circuit.works(zone.when) ||
            !climate.zones[i].contains(point))
            continue;
        if (zone.thaws()) return std::nullopt;
        ticks = std::min(ticks.value_or(zone.rest_ticks), zone.rest_ticks);
    }
    return ticks;
}

// The particles that lie in a freezer and can freeze.
struct Cold {
    std::vector<Vec2> places;
    std::vector<float> squared_speeds;
    std::vector<int> rests;
};

Cold cold_liquid(const Shop& shop, const Ice::Climate& climate, Kinds freezable) {
    Cold cold;
    for (const Particle& particle : shop.liquid.particles()) {
        if (!has(freezable, particle.stuff.kind())) continue;
        const std::optional<int> rest = rest_needed_at(particle.position, shop.level, climate);
        if (!rest) continue;
        cold.places.push_back(particle.position);
        cold.squared_speeds.push_back(glm::dot(particle.velocity, particle.velocity));
        cold.rests.push_back(*rest);
    }
    return cold;
}

std::optional<Ice::Chill> still_puddle_in(const Region& region, const Cold& cold, float most_squared_speed) {
    Ice::Chill puddle{Vec2(0), 0, 0, 0};
    DVec2 places(0);
    double squared_speeds = 0;
    for (std::size_t i = 0; i < cold.places.size(); ++i) {
        if (!region.contains(cold.places[i])) continue;
        ++puddle.particles;
        puddle.ticks_needed = std::max(puddle.ticks_needed, cold.rests[i]);
        places += cold.places[i];
        squared_speeds += cold.squared_speeds[i];
    }
    if (puddle.particles == 0 || squared_speeds / puddle.particles > most_squared_speed) return std::nullopt;
    puddle.centre = places / static_cast<double>(puddle.particles);
    return puddle;
}

// Moves a point that is just outside a block to the inside, or returns nothing if it is too far away. Liquid
// under pressure lies closer to a wall than the block's edge does, but it still belongs to the block.
std::optional<Vec2> drawn_into(const Outline& block, Vec2 point, float spacing) {
    Gap nearest{ice_tuning.skin * spacing, Vec2(0)};
    for_each_edge(block, [&](Vec2 from, Vec2 to) {
        if (const Gap gap = Capsule(from, to, 0).gap_to(point); gap.distance < nearest.distance)
            nearest = gap;
    });
    if (nearest.normal == Vec2(0)) return std::nullopt;
    return point - nearest.normal * (nearest.distance + spacing / 20);
}

int ticks_rested(const Ice::Chill& puddle, std::span<const Ice::Chill> before, float spacing) {
    for (const Ice::Chill& old : before) {
        if (glm::distance(old.centre, puddle.centre) <= ice_tuning.resting_drift * spacing &&
            std::abs(old.particles - puddle.particles) <=
                2 + static_cast<int>(ice_tuning.resting_change * static_cast<float>(old.particles)))
            return old.ticks + ice_tuning.ticks_between_looks;
    }
    return 0;
}

}  // namespace

int Ice::freeze(const Shop& shop, const Climate& climate, int tick) {
    const float spacing = shop.level.spacing;
    const std::vector<Chill> before = std::exchange(chills_, {});
    const Cold cold = cold_liquid(shop, climate, freezable_);
    const float slow = square(ice_tuning.resting_speed * spacing);
    if (floes_.size() >= most_floes || std::none_of(cold.squared_speeds.begin(), cold.squared_speeds.end(),
                                                    [&](float speed) { return speed <= slow; }))
        return 0;

    int frozen = 0;
    for (const Outline& piece : pieces_of(free_of_solids(shop, climate, ice_around(cold.places, spacing)))) {
        if (!can_be_ice(piece, spacing, ice_tuning.clearance)) continue;
        const Region region(piece);
        std::optional<Chill> puddle = still_puddle_in(region, cold, slow);
        const Sieve unfreezable{any_liquid & ~freezable_};
        if (!puddle || (shop.liquid.count_active_in(region, unfreezable) +
                        shop.liquid.count_frozen_in(region, unfreezable))
                               .picked > 0)
            continue;
        puddle->ticks = ticks_rested(*puddle, before, spacing);
        if (puddle->ticks < puddle->ticks_needed) {
            chills_.push_back(*puddle);
        } else {
            frozen += set(shop, piece, tick);
        }
    }
    return frozen;
}

int Ice::set(const Shop& shop, const Outline& puddle, int tick) {
    const float spacing = shop.level.spacing;
    std::vector<Outline> pieces = pieces_of(unless_tangled([&] { return loosened(puddle, spacing); }));
    std::erase_if(pieces, [&](const Outline& piece) { return !can_be_ice(piece, spacing); });
    pieces.resize(std::min(pieces.size(), most_floes - floes_.size()));
    if (pieces.empty()) return 0;

    std::vector<Particle> loose = shop.liquid.take_in(Region(puddle), any_liquid);
    const std::size_t taken = loose.size();
    for (Outline& piece : pieces) {
        const Region region(piece);
        Floe floe{std::move(piece), {}, Vec2(0), tick};
        std::erase_if(loose, [&](const Particle& particle) {
            const std::optional<Vec2> place = region.contains(particle.position)
                                                  ? particle.position
                                                  : drawn_into(floe.outline, particle.position, spacing);
            if (place) floe.grains.push_back({*place, particle.pressure, particle.stuff});
            return place.has_value();
        });
        if (!floe.grains.empty()) add(shop, std::move(floe), {});
    }
    shop.liquid.give_back(loose);
    return static_cast<int>(taken - loose.size());
}

Outline Ice::free_of_solids(const Shop& shop, const Climate& climate, const Outline& outline) const {
    if (outline.empty()) return {};
    const Box bounds = bounds_of(outline);
    Outline solids = climate.bodies_in(bounds);
    const auto add_solid = [&](const Outline& solid) {
        solids.insert(solids.end(), solid.begin(), solid.end());
    };
    for (std::size_t i = 0; i < floes_.size(); ++i)
        add_solid(placed(floes_[i]->outline, motion_of(shop, i).pose));
    const float radius = shop.liquid.stone_radius();
    for (const Vec2 stone : shop.liquid.stones()) {
        if (bounds.grown(radius).contains(stone)) add_solid(disc(stone, 1.1f * radius, radius / 10));
    }
    return unless_tangled([&] {
        const Outline in_room = intersect(outline, shop.level.body_room);
        return solids.empty() ? in_room : subtract(in_room, solids);
    });
}

}  // namespace slosh
