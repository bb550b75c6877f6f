// The methods of Air that describe it to the rest of the game, in metres.

#include "physics/particles/air/air.h"

namespace slosh::physics {

AirPocket Air::describe(const Pocket& pocket, float length) const {
    const float area = particle_area * square(length);
    return {pocket.inner_point * length, pocket.volume * area, pocket.gas * area,
            1 + pocket.pressure / atmosphere_};
}

std::vector<AirPocket> Air::describe(float length) const {
    std::vector<AirPocket> all;
    all.reserve(pockets_.size() + small_bubbles_.all().size());
    for (const Pocket& pocket : pockets_) all.push_back(describe(pocket, length));
    for (const SmallBubbles::Bubble& bubble : small_bubbles_.all())
        all.push_back(
            describe({.gas = bubble.gas, .volume = bubble.gas, .inner_point = bubble.position}, length));
    return all;
}

std::optional<AirPocket> Air::released(float length) const {
    return released_ ? std::optional(describe(*released_, length)) : std::nullopt;
}

// A hole of a few particles hardly shows in the liquid's surface, so it is drawn as a round bubble.
void Air::list_bubbles(float length, Bubbles& bubbles) const {
    const auto is_large = [](const Pocket& pocket) {
        return pocket.bubble_radius > air_tuning.max_round_radius;
    };
    for (const Pocket& pocket : pockets_) {
        if (pocket.bubble_radius > 0)
            bubbles.all.push_back({pocket.inner_point * length, pocket.bubble_radius * length,
                                   !is_large(pocket), pocket.liquid});
    }
    for (const SmallBubbles::Bubble& bubble : small_bubbles_.all())
        bubbles.all.push_back({bubble.position * length, bubble.radius() * length, true, bubble.liquid});
    for (const AirRegions::Run& run : regions_.runs()) {
        if (!is_large(pockets_[run.region])) continue;
        const Segment line{AirRaster::centre_of({run.begin, run.row}) * length,
                           AirRaster::centre_of({run.end - 1, run.row}) * length};
        bubbles.rows.push_back({line, pockets_[run.region].liquid});
    }
}

}  // namespace slosh::physics
