#pragma once

// The mesh of the coarse pressure, which is built anew in each tick. It is a square grid with bilinear
// weights, but only where there are particles. An element is the particles of one cell that lie on one side
// of every solid. Neighbouring elements share their corner nodes only if no solid is between them, so a node
// near a thin wall has a copy for each side.

#include "physics/particles/disjoint_sets.h"
#include "physics/particles/particles.h"
#include "physics/particles/pressure/wall_cell_cache.h"
#include "physics/particles/sleep/sleeping_particles.h"

#include <array>
#include <optional>

namespace slosh::physics {

class PressureMesh {
public:
    static constexpr int none = -1;

    /// Values at the corners are in the order lower left, lower right, upper left, upper right.
    struct Element {
        Vec2 origin;  ///< The cell's lower left corner.
        Vec2 seed;    ///< The position of its first particle.
        int cell;
        int next;  ///< The next element in the same cell.
        Vec2 centre{0};
        std::array<int, 4> nodes{};

        Float4 weights_at(Vec2 point) const {
            constexpr float step = 1 / pressure_cell_size;
            return (Float4{1, 0, 1, 0} + Float4{-step, step, -step, step} * (point.x - origin.x)) *
                   (Float4{1, 1, 0, 0} + Float4{-step, -step, step, step} * (point.y - origin.y));
        }
        Float4 gather(std::span<const float> at_nodes) const {
            return Float4{at_nodes[nodes[0]], at_nodes[nodes[1]], at_nodes[nodes[2]], at_nodes[nodes[3]]};
        }
    };

    /// Consecutive particles of one element. The runs are in order, and cover all particles.
    struct Run {
        Range range;
        int element;
    };

    explicit PressureMesh(Vec2 board_size);
    void reserve(int particles);

    /// Call this when the fixed walls have changed in a box.
    void forget_walls_in(const Aabb& box);

    /// `overlaps` holds how deep each particle is in its nearest contact.
    void find_elements(const Particles& particles, const float* overlaps, const Solids& solids);

    /// `weights` is the sum of the weights of an element's particles.
    void set_centre(int element, Float4 weights);

    /// Numbers the nodes and returns their count. The centres must be set.
    int find_nodes(const Solids& solids);

    std::span<const Element> elements() const { return elements_; }
    std::span<const Run> runs() const { return runs_; }
    const Element& element_of(const Particles& particles, int i) const;

    /// Returns the pressures that `store` left for an element's place, if it left any.
    std::optional<Float4> stored_for(const Element& element, const Solids& solids) const;
    float stored_at(Vec2 point) const;
    bool has_stored() const { return !stored_.empty(); }

    /// Keeps the pressures at the nodes for the next tick, and those of sleeping liquid until it wakes.
    void store(std::span<const float> pressures, const SleepingParticles& sleeping);

    void save(ByteWriter& out) const { out.put_list(stored_); }
    void load(ByteReader& in);

private:
    struct Cell {
        int first_element = none;
        int first_solid = none;
        int first_stored = none;
    };

    /// A node in a cell's list of the solids that may split it.
    struct SolidLink {
        int solid;
        int next;
    };

    struct Stored {
        int cell;
        int next;
        Vec2 centre;
        std::array<float, 4> pressures;
    };

    int cell_of(int key) const;
    Vec2 origin_of(int cell) const;
    void find_cell_runs(const Particles& particles);
    void list_solids(const Solids& solids);
    int add_element(int cell, Vec2 seed);
    void split_run(const Particles& particles, const float* overlaps, Range range, int cell,
                   const Solids& solids);
    bool is_hidden(int cell, Vec2 from, Vec2 to, const Solids& solids) const;
    bool are_connected(const Element& a, const Element& b, const Solids& solids) const;
    void join_edges(int element, int cell, std::array<int, 2> corners, int offset, const Solids& solids);
    void link_stored();

    glm::ivec2 size_;
    std::vector<Cell> cells_;
    WallCellCache wall_cells_;
    std::vector<int> run_starts_;
    std::vector<int> used_cells_;
    std::vector<SolidLink> solid_links_;
    std::vector<Element> elements_;
    std::vector<Run> runs_;
    DisjointSets corners_;
    std::vector<Stored> stored_;  ///< The only saved state.
};

}  // namespace slosh::physics
