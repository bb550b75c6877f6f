#include "physics/particles/air/small_bubbles.h"

#include <array>
#include <utility>

namespace slosh::physics {
namespace {

// Directions to try when the way is blocked, as a cosine and a sine.
constexpr std::array<Vec2, 5> turns{Vec2(1, 0), Vec2(0.7f, 0.7f), Vec2(0.7f, -0.7f), Vec2(0.2f, 0.98f),
                                    Vec2(0.2f, -0.98f)};

// A diagonal step needs a way round, or it would slip through a thin wall.
bool is_open(const AirRaster& raster, Vec2 from, Vec2 to) {
    const glm::ivec2 a = raster.cell_at(from);
    const glm::ivec2 b = raster.cell_at(to);
    const BitGrid& solid = raster.solid();
    return !solid[b] && (!solid[{a.x, b.y}] || !solid[{b.x, a.y}]);
}

// `move` must be at most one cell long.
Vec2 slide(const AirRaster& raster, Vec2 from, Vec2 move) {
    for (const Vec2 turn : turns) {
        const Vec2 to = from + (move * turn.x + perp(move) * turn.y) * turn.x;
        if (is_open(raster, from, to)) return to;
    }
    return from;
}

// A body that moves onto a bubble pushes it to the nearest open cell.
Vec2 moved_out_of_solids(const AirRaster& raster, Vec2 position) {
    if (!raster.solid()[raster.cell_at(position)]) return position;
    constexpr int reach = 3;
    Vec2 nearest = position;
    float distance = std::numeric_limits<float>::max();
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const glm::ivec2 cell = raster.cell_at(position + Vec2(x, y) * AirRaster::cell_size);
            const Vec2 centre = AirRaster::centre_of(cell);
            if (raster.solid()[cell] || glm::distance(centre, position) >= distance) continue;
            nearest = centre;
            distance = glm::distance(centre, position);
        }
    }
    return nearest;
}

}  // namespace

float SmallBubbles::Bubble::radius() const {
    return std::sqrt(std::min(gas, air_tuning.max_bubble_volume) * particle_area / static_cast<float>(pi));
}

void SmallBubbles::move(const AirRaster& raster, const Particles& particles, Vec2 gravity, int substeps) {
    for (Bubble& bubble : bubbles_) {
        bubble.position = moved_out_of_solids(raster, bubble.position);
        // A bubble of radius r rises at about sqrt(g r).
        Vec2 velocity = -gravity * std::sqrt(bubble.radius() / (glm::length(gravity) + 1e-12f));
        if (const glm::ivec2 cell = raster.cell_at(bubble.position); raster.liquid()[cell]) {
            if (const int i = raster.particle_at(cell, particles); i != AirRaster::none) {
                velocity += particles.velocity(i);
                bubble.liquid = particles.material_of(i);
            }
        }
        for (int step = 0; step < substeps; ++step)
            bubble.position = slide(raster, bubble.position, clamp_length(velocity, AirRaster::cell_size));
    }
    join_touching(raster);
}

void SmallBubbles::join_touching(const AirRaster& raster) {
    constexpr float reach = 2 * AirRaster::cell_size;
    std::stable_sort(bubbles_.begin(), bubbles_.end(),
                     [](const Bubble& a, const Bubble& b) { return a.position.x < b.position.x; });
    auto first = bubbles_.begin();
    for (auto a = bubbles_.begin(); a != bubbles_.end(); ++a) {
        while (first != a && (first->gas == 0 || first->position.x < a->position.x - reach)) ++first;
        for (auto b = first; b != a; ++b) {
            if (b->gas == 0 || glm::distance(a->position, b->position) > reach ||
                raster.solid()[raster.cell_at((a->position + b->position) / 2.0f)])
                continue;
            if (b->gas > a->gas) a->position = b->position;
            a->gas += std::exchange(b->gas, 0.0f);
        }
    }
    std::erase_if(bubbles_, [](const Bubble& bubble) { return bubble.gas == 0; });
}

void SmallBubbles::make_room(Particles& particles, const Solids& solids) const {
    for (const Bubble& bubble : bubbles_) {
        if (bubble.gas < air_tuning.min_pocket_volume) continue;
        const float radius = bubble.radius();
        particles.for_each_near(
            Aabb{bubble.position, bubble.position}.expanded(radius), {0, particles.count}, [&](int i) {
                const Vec2 away = particles.position(i) - bubble.position;
                const auto hides = [&](const Solid& solid) {
                    return !solid.absent && solid.separates(solid.pose.to_local(bubble.position),
                                                            solid.pose.to_local(particles.position(i)));
                };
                const float distance = glm::length(away) + tuning.min_distance;
                if (distance > radius || std::any_of(solids.begin(), solids.end(), hides)) return;
                const Vec2 push = away * (air_tuning.bubble_push * (1 - distance / radius) / distance);
                particles.field_x[i] += push.x;
                particles.field_y[i] += push.y;
            });
    }
}

}  // namespace slosh::physics
