// A few times per second, the heated particles at a block's surface become liquid again. The rest of the
// block is traced again. It may form several blocks, or be too small to form any.

#include "ice_tuning.h"
#include "slosh/game/ice.h"
#include "slosh/game/ice_shape.h"
#include "slosh/geometry/pieces.h"

#include <algorithm>

namespace slosh {
namespace {

bool is_near_surface(const Region& block, Vec2 place, float depth) {
    const std::array<Vec2, 4> ways{{{depth, 0}, {-depth, 0}, {0, depth}, {0, -depth}}};
    return std::any_of(ways.begin(), ways.end(), [&](Vec2 way) { return !block.contains(place + way); });
}

Outline shape_of_grains(std::span<const Floe::Grain> grains, float spacing) {
    std::vector<Vec2> places;
    places.reserve(grains.size());
    for (const Floe::Grain& grain : grains) places.push_back(grain.place);
    return ice_around(places, spacing);
}

// Returns the blocks that remain after melting, and removes their particles from `particles`. The whole
// outline of the melted particles is cut away, or they would be squeezed and burst out.
std::vector<Floe> remains_of(const Floe& floe, std::vector<Floe::Grain>& grains,
                             std::span<const Floe::Grain> thawed, float spacing, std::size_t most) {
    const Outline left = unless_tangled([&] {
        return subtract(intersect(shape_of_grains(grains, spacing), floe.outline),
                        shape_of_grains(thawed, spacing));
    });
    std::vector<Floe> remains;
    std::vector<Outline> pieces = pieces_of(left);
    std::stable_sort(pieces.begin(), pieces.end(), [](const Outline& a, const Outline& b) {
        return moments_of(a).area > moments_of(b).area;
    });
    for (Outline& piece : pieces) {
        if (remains.size() == most || !can_be_ice(piece, spacing)) continue;
        const Region region(piece);
        const auto own = std::stable_partition(grains.begin(), grains.end(), [&](const Floe::Grain& grain) {
            return !region.contains(grain.place);
        });
        if (own == grains.end()) continue;
        remains.push_back({std::move(piece), {own, grains.end()}, floe.birthplace, floe.birth_tick});
        grains.erase(own, grains.end());
    }
    return remains;
}

// A block that is pressed into a wall has particles inside the wall. This moves each of them next to a
// particle that has room. Returns false if none has room.
bool find_room(std::vector<Particle>& particles, const Liquid& liquid, float spacing) {
    const auto cramped = std::stable_partition(
        particles.begin(), particles.end(),
        [&](const Particle& particle) { return liquid.has_room_at(particle.position); });
    if (cramped == particles.begin()) return particles.empty();
    for (auto particle = cramped; particle != particles.end(); ++particle) {
        const Vec2 from = particle->position;
        const Vec2 host =
            std::min_element(particles.begin(), cramped, [&](const Particle& a, const Particle& b) {
                return glm::distance(a.position, from) < glm::distance(b.position, from);
            })->position;
        const Vec2 beside = host + at_most(host - from, spacing / 50);
        particle->position = liquid.has_room_at(beside) ? beside : host;
    }
    return true;
}

}  // namespace

void Ice::melt(const Shop& shop, const Climate& climate, std::vector<Event>& events) {
    int melted = 0;
    // The remains of a block are appended, so iterating backwards visits each block once.
    for (std::size_t index = floes_.size(); index-- > 0;) {
        if (is_swallowed(shop, index)) {
            const auto count = static_cast<int>(floes_[index]->grains.size());
            shop.liquid.wake_in(motion_of(shop, index).pose.to_board(bounds_of(floes_[index]->outline)));
            remove(shop, index);
            events.push_back({Event::Kind::drained, 0, count});
            melted += count;
        } else if (const std::vector<bool> thawing = thawing_grains(shop, climate, index); !thawing.empty()) {
            melted += break_up(shop, index, thawing);
        }
    }
    if (melted > 0) events.push_back({Event::Kind::melted, 0, melted});
}

// On a tray, a block falls into a hole only if the hole is larger and the block's centre is over it.
bool Ice::is_swallowed(const Shop& shop, std::size_t index) const {
    const Motion& motion = motion_of(shop, index);
    const Vec2 before =
        motion.pose.position -
        motion.velocity * (static_cast<float>(ice_tuning.ticks_between_thaws) / ticks_per_second);
    const double area = moments_of(floes_[index]->outline).area;
    for (std::size_t i = 0; i < drains_.size() && shop.level.view == View::top; ++i) {
        if (drains_[i].meets(before, motion.pose.position) && moments_of(shop.level.drains[i]).area > area)
            return true;
    }
    return false;
}

// Returns a flag for each particle of the block, or an empty list if none melts.
std::vector<bool> Ice::thawing_grains(const Shop& shop, const Climate& climate, std::size_t index) const {
    const Level& level = shop.level;
    const Floe& floe = *floes_[index];
    const Pose& pose = motion_of(shop, index).pose;
    const Box bounds = pose.to_board(bounds_of(floe.outline));
    std::vector<const Region*> heats;
    for (std::size_t i = 0; i < level.zones.size(); ++i) {
        if (level.zones[i].thaws() && climate.circuit.works(level.zones[i].when))
            heats.push_back(&climate.zones[i]);
    }
    for (const Region& drain : drains_) {
        if (level.view == View::side) heats.push_back(&drain);
    }
    std::erase_if(heats, [&](const Region* heat) { return !heat->bounds().overlaps(bounds); });
    const Kinds hot = level.hot_kinds();
    if (heats.empty() && hot == 0) return {};

    const Region block(floe.outline);
    std::vector<bool> thawing;
    for (std::size_t i = 0; i < floe.grains.size(); ++i) {
        const Vec2 at = pose.to_board(floe.grains[i].place);
        const bool warm =
            std::any_of(heats.begin(), heats.end(), [&](const Region* heat) { return heat->contains(at); });
        if ((!warm && hot == 0) ||
            !is_near_surface(block, floe.grains[i].place, ice_tuning.thaw_depth * level.spacing))
            continue;
        if (!warm && !shop.liquid.touches({at, at, ice_tuning.hot_reach * level.spacing}, hot)) continue;
        thawing.resize(floe.grains.size());
        thawing[i] = true;
    }
    return thawing;
}

// Returns how many particles became liquid again.
int Ice::break_up(const Shop& shop, std::size_t index, const std::vector<bool>& thawing) {
    const FloePointer floe = floes_[index];
    const Motion motion = motion_of(shop, index);
    std::vector<Floe::Grain> solid;
    std::vector<Floe::Grain> loose;
    for (std::size_t i = 0; i < thawing.size(); ++i) (thawing[i] ? loose : solid).push_back(floe->grains[i]);
    std::vector<Floe> remains =
        remains_of(*floe, solid, loose, shop.level.spacing, most_floes + 1 - floes_.size());
    loose.insert(loose.end(), solid.begin(), solid.end());

    std::vector<Particle> freed;
    for (const auto& [place, pressure, stuff] : loose) {
        const Vec2 at = motion.pose.to_board(place);
        freed.push_back({at, motion.velocity_at(at), pressure, stuff});
    }
    if (!find_room(freed, shop.liquid, shop.level.spacing)) return 0;
    remove(shop, index);
    for (Floe& rest : remains) add(shop, std::move(rest), motion);
    shop.liquid.give_back(freed);
    return static_cast<int>(freed.size());
}

}  // namespace slosh
