#include "layers.h"

#include "livery.h"
#include "slosh/field/silhouette.h"
#include "slosh/geometry/pieces.h"

#include <algorithm>
#include <map>

namespace slosh {
namespace {

// Dye is rounded to this many steps. That gives few patches, but still tells green from blue and yellow.
constexpr float dye_steps = 4;
constexpr float gas_spread = 1.7f;      // Gas metaballs are this much wider, or gas would show as dots.
constexpr double least_ghost_drop = 8;  // In particle spacings squared.

// In a flooded level, particles at the centres of the grid cells represent the ink.
float spacing_in(const Level& level) {
    return level.flood ? 0.7f * level.flood->cell : level.spacing;
}

Stuff rounded(Stuff stuff) {
    return Stuff::of(stuff.kind(), glm::round(stuff.dye() * dye_steps) / dye_steps);
}

using ByStuff = std::map<std::uint32_t, std::vector<Vec2>>;

Layer layer_for(const Level& level, Kind kind, std::span<const Vec2> places, const ByStuff& dyed) {
    if (kind == kind::stone) return {kind, palette::stone, silhouette_of(places, level.spacing).outline, {}};
    const bool gas = level.liquids[kind].material.gas;
    const float spacing = spacing_in(level) * (gas ? gas_spread : 1);
    const auto paint = [&](std::optional<Dye> dye) {
        return faded(colour_of(level, kind, dye), gas ? 0.55f : 1);
    };
    Layer layer{kind, paint(std::nullopt), silhouette_of(places, spacing).outline, {}};
    std::size_t most = 0;
    std::size_t all_dyed = 0;
    Colour commonest = layer.colour;
    for (const auto& [bits, some] : dyed) {
        const Stuff stuff{bits};
        if (stuff.kind() != kind || !stuff.is_dyed()) continue;
        layer.patches.push_back({paint(stuff.dye()), silhouette_of(some, spacing).outline});
        all_dyed += some.size();
        if (some.size() > most) commonest = layer.patches.back().colour;
        most = std::max(most, some.size());
    }
    // The layer's own colour shows in the gaps between patches.
    if (all_dyed == places.size()) layer.colour = commonest;
    return layer;
}

}  // namespace

std::vector<Layer> layers_of(const Level& level, const Moment& moment) {
    ByKind<std::vector<Vec2>> places;
    ByStuff dyed;
    for (const std::vector<Particle>* const list : {&moment.particles, &moment.frozen}) {
        for (const Particle& particle : *list) {
            const Vec2 place = particle.position - particle.velocity * moment.lag;
            places[particle.stuff.kind()].push_back(place);
            if (particle.stuff.is_dyed()) dyed[rounded(particle.stuff).bits].push_back(place);
        }
    }
    std::vector<Layer> layers;
    for (Kind kind = 0; kind <= kind::stone; ++kind) {
        if (places[kind].empty()) continue;
        Layer layer = layer_for(level, kind, places[kind], dyed);
        layers.insert(layer.colour.a < 1 ? layers.begin() : layers.end(), std::move(layer));
    }
    return layers;
}

Outline within_walls(const Outline& outline, const Level& level, const Moment& moment) {
    const Outline cut = unless_tangled([&] { return intersect(outline, level.room); });
    Outline kept;
    for (const Outline& piece : pieces_of(cut)) {
        const Region region(piece);
        const auto is_in = [&](const Particle& particle) { return region.contains(particle.position); };
        if (std::any_of(moment.particles.begin(), moment.particles.end(), is_in) ||
            std::any_of(moment.frozen.begin(), moment.frozen.end(), is_in))
            kept.insert(kept.end(), piece.begin(), piece.end());
    }
    return cut.empty() ? outline : kept;
}

Outline ghost_of(const Level& level, const Moment& moment) {
    std::vector<Vec2> places;
    places.reserve(moment.ghost.size());
    for (const Particle& particle : moment.ghost)
        places.push_back(particle.position - particle.velocity * moment.lag);
    Outline outline = silhouette_of(places, spacing_in(level)).outline;
    std::erase_if(outline, [&](const Loop& loop) {
        return std::abs(moments_of({loop}).area) < least_ghost_drop * square(spacing_in(level));
    });
    outline.insert(outline.end(), moment.ghost_solids.begin(), moment.ghost_solids.end());
    return outline;
}

}  // namespace slosh
