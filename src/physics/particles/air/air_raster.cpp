#include "physics/particles/air/air_raster.h"

#include <utility>

namespace slosh::physics {
namespace {

template <class Visit>
void for_each_cell(glm::ivec2 first, glm::ivec2 last, const Visit& visit) {
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) visit(glm::ivec2(x, y));
    }
}

}  // namespace

AirRaster::AirRaster(Vec2 board_size, const Solid& walls, std::span<const geometry::Outline> drains,
                     MaterialSet gases)
    : gases_(gases),
      walls_(glm::ivec2(glm::ceil(board_size / cell_size))),
      drains_(walls_),
      fixed_(walls_),
      sleeping_(walls_),
      solid_(walls_),
      liquid_(walls_),
      air_(walls_),
      particles_(static_cast<std::size_t>(walls_.size().x) * walls_.size().y) {
    const glm::ivec2 size = walls_.size();
    for_each_cell({0, 0}, size - 1, [&](glm::ivec2 cell) {
        if (!walls.is_clear(centre_of(cell), air_tuning.solid_margin)) walls_.set(cell);
    });
    for (int y = 0; y < size.y; ++y) walls_.set_span(y, size.x - 1, walls_.stride() * BitGrid::word_bits);
    walls_.set_span(size.y - 1, 0, size.x);
    fixed_ = walls_;
    for (const geometry::Outline& drain : drains) add_drain(drain, walls);
    draw_drains();
}

void AirRaster::update_walls(const Aabb& box, const Solid& walls, std::vector<glm::ivec2>& opened) {
    const Aabb near = box.expanded(air_tuning.solid_margin);
    for_each_cell(cell_at(near.low), glm::min(cell_at(near.high), walls_.size() - 2), [&](glm::ivec2 cell) {
        if (!walls.is_clear(centre_of(cell), air_tuning.solid_margin)) return walls_.set(cell);
        if (walls_[cell]) opened.push_back(cell);
        walls_.reset(cell);
    });
    forget_stones();
}

void AirRaster::set_drain_open(std::size_t drain, bool is_open) {
    if (std::exchange(drain_list_[drain].is_open, is_open) != is_open) draw_drains();
}

void AirRaster::draw_drains() {
    drains_.clear();
    for (const Drain& drain : drain_list_) {
        for (std::size_t i = 0; drain.is_open && i < drain.cells.size(); ++i) drains_.set(drain.cells[i]);
    }
}

// A small drain may lie wholly in the margin of a wall, so the cells that can see its edge count too.
void AirRaster::add_drain(const geometry::Outline& drain, const Solid& walls) {
    std::vector<glm::ivec2>& cells = drain_list_.emplace_back().cells;
    const geometry::Region region(drain);
    const Aabb board{Vec2(0), Vec2(walls_.size()) * cell_size};
    const Aabb bounds = region.bounds().intersection(board);
    if (bounds.empty()) return;
    for_each_cell(cell_at(bounds.low), cell_at(bounds.high), [&](glm::ivec2 cell) {
        if (region.contains(centre_of(cell))) cells.push_back(cell);
    });
    geometry::for_each_edge(drain, [&](Vec2 from, Vec2 to) {
        const int pieces = static_cast<int>(glm::distance(from, to) / cell_size) + 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 point = glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
            if (!board.contains(point) || !walls.is_clear(point, tuning.skin)) continue;
            for_each_cell(cell_at(point - cell_size), cell_at(point + cell_size), [&](glm::ivec2 cell) {
                if (!walls.separates(point, centre_of(cell))) cells.push_back(cell);
            });
        }
    });
}

void AirRaster::forget_stones() {
    fixed_ = walls_;
    stone_capsules_ = 0;
}

void AirRaster::add_capsule(BitGrid& grid, const geometry::Capsule& capsule) const {
    const float reach = capsule.radius + air_tuning.solid_margin;
    const Aabb box = capsule.bounds().expanded(air_tuning.solid_margin - cell_size / 2);
    for_each_cell(cell_at(box.low), cell_at(box.high), [&](glm::ivec2 cell) {
        const Vec2 offset = centre_of(cell) - capsule.start;
        const Vec2 away =
            offset - capsule.axis * std::clamp(glm::dot(offset, capsule.axis), 0.0f, capsule.length);
        if (glm::dot(away, away) < square(reach)) grid.set(cell);
    });
}

void AirRaster::add_body(const Solid& body) {
    crossings_.clear();
    geometry::for_each_edge(body.facets(), [&](Vec2 local_from, Vec2 local_to) {
        const Vec2 from = body.pose.to_world(local_from);
        const Vec2 to = body.pose.to_world(local_to);
        add_capsule(solid_, {from, to, 0.0f});
        for (int row = cell_at(glm::min(from, to)).y; row <= cell_at(glm::max(from, to)).y; ++row) {
            const float y = centre_of({0, row}).y;
            if ((from.y <= y) != (to.y <= y))
                crossings_.emplace_back(row, glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y)));
        }
    });
    std::sort(crossings_.begin(), crossings_.end());
    const auto column_after = [&](std::size_t i) {
        return cell_at({crossings_[i].second + cell_size / 2, 0}).x;
    };
    for (std::size_t i = 0; i + 1 < crossings_.size(); i += 2)
        solid_.set_span(crossings_[i].first, column_after(i), column_after(i + 1));
}

inline glm::ivec2 AirRaster::add_particle(BitGrid& grid, Vec2 position) const {
    const glm::ivec2 first = first_cell_of(position);
    for (const glm::ivec2 offset : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)})
        grid.set(first + offset);
    return first;
}

void AirRaster::update(const Particles& particles, const SleepingParticles& sleeping, const Solids& solids) {
    if (solids.back().is_stone()) {
        const std::span<const geometry::Capsule> capsules = solids.back().capsules();
        for (; stone_capsules_ < capsules.size(); ++stone_capsules_)
            add_capsule(fixed_, capsules[stone_capsules_]);
    }
    solid_ = fixed_;
    for (const Solid& solid : solids) {
        if (!solid.is_fixed() && !solid.absent) add_body(solid);
    }

    if (std::exchange(sleeping_revision_, sleeping.revision()) != sleeping.revision()) {
        sleeping_.clear();
        sleeping_gas_.clear();
        for (const SleepingParticle& particle : sleeping.all()) {
            if (is_gas(particle.material)) {
                sleeping_gas_.push_back(particle.position);
            } else {
                add_particle(sleeping_, particle.position);
            }
        }
    }
    liquid_ = sleeping_;
    for (int i = 0; i < particles.count; ++i) {
        if (is_gas(particles.material_of(i))) continue;
        const glm::ivec2 first = add_particle(liquid_, particles.position(i));
        particles_[first.y * air_.size().x + first.x] = i;
    }

    for (int index = 0; index < air_.word_count(); ++index) {
        air_.word(index) = ~(solid_.word(index) | liquid_.word(index));
        liquid_.word(index) &= ~solid_.word(index);
    }
}

// The four candidates are tested side by side, because branches on them cannot be predicted.
int AirRaster::particle_at(glm::ivec2 cell, const Particles& particles) const {
    const int* const above = &particles_[cell.y * air_.size().x + cell.x];
    const int* const below = above - air_.size().x;
    const Int4 recorded{below[-1], below[0], above[-1], above[0]};
    const Int4 is_active = recorded < particles.count;
    const Int4 i = recorded & is_active;
    const Float4 x{particles.x[i[0]], particles.x[i[1]], particles.x[i[2]], particles.x[i[3]]};
    const Float4 y{particles.y[i[0]], particles.y[i[1]], particles.y[i[2]], particles.y[i[3]]};
    const auto first_of = [](Float4 coordinate, int size) {
        const Int4 first = __builtin_convertvector(coordinate / cell_size - 0.5f, Int4);
        return first < size - 2 ? first : size - 2;
    };
    Int4 covers = is_active & (first_of(x, air_.size().x) == cell.x + Int4{-1, 0, -1, 0}) &
                  (first_of(y, air_.size().y) == cell.y + Int4{-1, -1, 0, 0});
    for (int k = 0; k < 4 && particles.mixed; ++k) covers[k] &= is_gas(particles.material_of(i[k])) ? 0 : -1;
    const Vec2 centre = centre_of(cell);
    const Float4 distances =
        covers != 0 ? (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y) : splat(1e30f);
    const float least = std::min(std::min(distances[0], distances[1]), std::min(distances[2], distances[3]));
    const Int4 nearest = (covers & (distances == least)) != 0 ? i : none;
    return std::max(std::max(nearest[0], nearest[1]), std::max(nearest[2], nearest[3]));
}

}  // namespace slosh::physics
