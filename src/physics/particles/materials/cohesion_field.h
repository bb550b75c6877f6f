#pragma once

#include "physics/particles/collision/solid.h"
#include "physics/particles/particles.h"

#include <array>
#include <vector>

namespace slosh::physics {

/// A weak, long-range attraction that makes puddles on a tray round. It is the gradient of a coarse, blurred
/// density grid, without the liquid that a solid hides.
class CohesionField {
public:
    void reserve(Vec2 board_size, int particles);

    /// Adds to the field of the particles of one material, from where they will be after `lookahead`
    /// substeps.
    void apply(Particles& particles, MaterialId material_id, const Solids& solids, float strength,
               float lookahead);

private:
    static constexpr int none = -1;

    /// The particles in one cell of the grid that are on the same side of every solid.
    struct Cluster {
        int node;   ///< At the cell's lower left corner.
        int next;   ///< The next cluster in the same cell.
        Vec2 seed;  ///< The position of its first particle.
        Vec2 centre{0};
        int count = 0;
        std::array<float, 4> weights{};   ///< What it adds to the density at the cell's corners.
        std::array<Vec2, 4> gradients{};  ///< At the corners, from the clusters that it can see.
    };

    struct Member {
        int particle;
        int cluster;
        std::array<float, 4> weights;
    };

    void find_clusters(const Particles& particles, MaterialId material_id, float lookahead);
    void add_pulls_round(int index);
    static void add_pull(Cluster& a, Cluster& b, glm::ivec2 offset);
    bool is_hidden(Vec2 from, Vec2 to) const;

    int columns_ = 0;
    std::vector<int> first_cluster_;  ///< For each cell. All are `none` between calls.
    std::vector<Cluster> clusters_;
    std::vector<Member> members_;
    std::vector<std::pair<Aabb, const Solid*>> nearby_solids_;
};

}  // namespace slosh::physics
