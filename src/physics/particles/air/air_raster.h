#pragma once

// A grid of cells about one particle wide, each of which is solid, liquid or air. Solids are thickened, so
// that the thinnest wall is airtight and a gate that nearly meets its seat seals it. The outermost cells are
// solid.

#include "physics/particles/air/bit_grid.h"
#include "physics/particles/collision/solid.h"
#include "physics/particles/particles.h"
#include "physics/particles/sleep/sleeping_particles.h"

namespace slosh::physics {

class AirRaster {
public:
    static constexpr float cell_size = 0.5f;
    static constexpr int none = -1;

    AirRaster(Vec2 board_size, const Solid& walls, std::span<const geometry::Outline> drains,
              MaterialSet gases);

    void update(const Particles& particles, const SleepingParticles& sleeping, const Solids& solids);

    /// Looks at the fixed walls in a box again, and lists the cells that they have left.
    void update_walls(const Aabb& box, const Solid& walls, std::vector<glm::ivec2>& opened);

    /// All drains are open at first.
    void set_drain_open(std::size_t drain, bool is_open);

    /// Call this when stones have been removed.
    void forget_stones();

    const BitGrid& solid() const { return solid_; }
    const BitGrid& liquid() const { return liquid_; }  ///< These cells are not solid.
    const BitGrid& air() const { return air_; }
    const BitGrid& drains() const { return drains_; }

    /// Steam and fire count as air.
    bool is_gas(ParticleMaterial material) const { return has_material(gases_, material.id()); }

    std::span<const Vec2> sleeping_gas() const { return sleeping_gas_; }

    glm::ivec2 cell_at(Vec2 point) const {
        return glm::clamp(glm::ivec2(point / cell_size), glm::ivec2(0), air_.size() - 1);
    }
    static Vec2 centre_of(glm::ivec2 cell) { return (Vec2(cell) + 0.5f) * cell_size; }

    /// Returns the nearest of the particles that cover a cell of liquid, or `none` if they are all asleep.
    int particle_at(glm::ivec2 cell, const Particles& particles) const;

private:
    struct Drain {
        std::vector<glm::ivec2> cells;
        bool is_open = true;
    };

    /// A particle covers the four cells whose centres are round it. This returns the lower left one.
    glm::ivec2 first_cell_of(Vec2 particle) const {
        return glm::min(glm::ivec2(particle / cell_size - 0.5f), air_.size() - 2);
    }
    void add_drain(const geometry::Outline& drain, const Solid& walls);
    void draw_drains();
    void add_capsule(BitGrid& grid, const geometry::Capsule& capsule) const;
    void add_body(const Solid& body);
    glm::ivec2 add_particle(BitGrid& grid, Vec2 position) const;

    MaterialSet gases_;
    BitGrid walls_;
    std::vector<Drain> drain_list_;
    BitGrid drains_;  ///< Those that are open.
    BitGrid fixed_;   ///< The walls and the stones.
    std::size_t stone_capsules_ = 0;
    BitGrid sleeping_;
    std::vector<Vec2> sleeping_gas_;
    std::uint64_t sleeping_revision_ = 0;
    BitGrid solid_;
    BitGrid liquid_;
    BitGrid air_;
    std::vector<int> particles_;  ///< For each cell, a particle whose first cell it is or once was.
    std::vector<std::pair<int, float>> crossings_;
};

}  // namespace slosh::physics
