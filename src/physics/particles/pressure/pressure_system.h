#pragma once

// A symmetric linear system with bounds on its unknowns. Each unknown is an impulse of pressure, and each row
// says how fast the volume round it must grow. Nearly all rows are those of a five-point Laplacian. A row may
// also have links to any other rows, and may push on bodies.
//
// It is solved by one cycle of multigrid, with projected Gauss-Seidel as the smoother. Relaxation alone is
// too slow for long waves, and a deep pool would ring. A coarser system merges the rows of each 2 × 2 block
// that edges connect, so it keeps the two sides of a wall apart.

#include "physics/particles/collision/solid.h"
#include "physics/particles/disjoint_sets.h"

#include <array>
#include <memory>

namespace slosh::physics {

class PressureSystem {
public:
    static constexpr int none = -1;
    static constexpr int max_levels = 11;

    struct Row {
        Float4 weights{};  ///< Of the edges to the right, left, top and bottom.
        std::array<int, 4> neighbours{};
        float diagonal = 0;  ///< Without the edges, links and pushes.
        float target = 0;    ///< The right-hand side.
        float low = std::numeric_limits<float>::lowest();
        float high = std::numeric_limits<float>::max();
        glm::ivec2 place{0};  ///< On the grid.
        int first_link = none;
        int first_push = none;
    };

    void reserve(std::size_t rows, int levels = max_levels);
    void reset(int row_count);

    Row& operator[](int row) { return rows_[row]; }

    /// Adds an edge from a node to the one on its right (axis 0) or above it (axis 1).
    void add_edge(int from, int to, int axis, float weight) {
        Row& a = rows_[from];
        Row& b = rows_[to];
        const int forwards = 2 * axis;
        const int backwards = forwards + 1;
        const bool is_free = a.weights[forwards] + b.weights[backwards] == 0;
        if (!is_free && (a.neighbours[forwards] != to || a.weights[forwards] == 0))
            return add_link(from, to, weight);
        a.neighbours[forwards] = to;
        b.neighbours[backwards] = from;
        b.weights[backwards] = a.weights[forwards] += weight;
    }

    /// Links from one row to another that are added one after another are merged.
    void add_link(int from, int to, float weight);

    /// Lets a row push a free body. A unit of the unknown gives it this linear and angular impulse.
    void add_push(int row, int solid, glm::vec3 impulse);

    /// Returns the unknowns. Unless `may_stop_early` is set, each connected set of rows gets the same result
    /// whatever other rows there are.
    std::span<const float> solve(const Solids& solids, bool may_stop_early);

private:
    struct Link {
        int from;
        int to;
        float weight;
        int next;
    };

    struct Push {
        int row;
        int solid;
        glm::vec3 impulse;
        int next;
        glm::vec3 velocity{0};  ///< The change that the impulse makes.
    };

    /// A row with only edges, scaled so that its new value is a sum of products.
    struct PlainRow {
        Float4 weights;
        std::array<int, 4> neighbours;
        int index;
        float target;
        float low;
        float high;
    };

    void prepare(const Solids& solids);
    void relax(int sweeps);
    float residual_of(int index) const;
    void correct_from_coarser(const Solids& solids, int depth, bool may_stop_early);
    bool find_parents();
    void build_coarser();
    void weaken_edges();

    std::vector<Row> rows_;
    std::vector<Link> links_;  ///< `prepare` appends the reverse of each.
    std::vector<Push> pushes_;
    std::vector<PlainRow> plain_rows_;
    std::vector<std::pair<int, float>> other_rows_;  ///< With the inverse of the whole diagonal.
    std::vector<float> unknowns_;
    std::vector<glm::vec3> velocities_;  ///< For each solid, the change that the unknowns make.

    std::unique_ptr<PressureSystem> coarser_;
    DisjointSets blocks_;
    std::vector<int> parents_;      ///< For each row, that of the coarser system, or `none`.
    std::vector<int> merged_rows_;  ///< Those that have a parent.
    int parent_count_ = 0;
    std::vector<Vec2> inner_weights_;  ///< For each row, the edges that were merged into it, along x and y.
};

}  // namespace slosh::physics
