// This file builds the coarse levels for the multigrid pressure solver.
//
// Plain multigrid merges each 2x2 block of cells into one, even if a wall runs through the block, and then it
// cannot tell the two sides of the wall apart. Here, a cell that a wall separates from the rest of its block
// (an orphan) joins a neighbouring block instead. That moves the wall to the edge of the coarse cell.
//
// Face weights combine like electrical conductances, so a narrow opening is neither lost nor widened. Fine
// faces in parallel add up, and the path between two coarse centres is three parts in series:
//
//     1 / w = 1 / w_face + 1 / (2 w_inside_a) + 1 / (2 w_inside_b)
//
// Briggs, Henson and McCormick, "A Multigrid Tutorial", 2000, has the plain method. The handling of walls is
// our own.

#include "slosh/physics/grid/multigrid.h"

#include <array>

namespace slosh::physics {
namespace {

constexpr int coarsest_size = 3;
constexpr std::array<CellCoord, 4> neighbour_offsets{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

CellCoord block_of(CellCoord cell) {
    return (cell + 1) / 2;
}

float weight_towards(const MacField& weights, CellCoord cell, CellCoord offset) {
    return weights[offset.x != 0 ? 0 : 1][cell + glm::max(offset, 0)];
}

MultigridLevel make_level(MacField weights) {
    MultigridLevel level{std::move(weights), Grid<float>(), Grid<int>()};
    const MacField& face_weights = level.weights;
    level.inverse_diagonal = Grid<float>(face_weights.size());
    level.parents = Grid<int>(face_weights.size());
    for (int i = face_weights.x.begin(); i < face_weights.x.end(); i += 4) {
        const Float4 sum = face_weights.x.get4(i) + face_weights.x.get4(i + 1) + face_weights.y.get4(i) +
                           face_weights.y.get4(i + face_weights.step(1));
        level.inverse_diagonal.set4(i, sum > 0 ? 1 / max(sum, splat(1e-20f)) : 0);
    }
    return level;
}

class Coarsener {
public:
    explicit Coarsener(MultigridLevel& fine)
        : fine_(fine), size_(block_of(fine.weights.size())), between_(size_), within_(size_) {}

    MacField run() {
        std::vector<CellCoord> orphans;
        for (int y = 1; y <= size_.y; ++y) {
            for (int x = 1; x <= size_.x; ++x) assign_parents({x, y}, orphans);
        }
        std::vector<int> new_parents;
        new_parents.reserve(orphans.size());
        for (const CellCoord orphan : orphans) new_parents.push_back(parent_for(orphan));
        for (std::size_t i = 0; i < orphans.size(); ++i) fine_.parents[orphans[i]] = new_parents[i];
        for (int axis = 0; axis < 2; ++axis) add_links(axis);
        return series_weights();
    }

private:
    // The block becomes the parent of its connected component with the largest total weight. Its other cells
    // become orphans.
    void assign_parents(CellCoord block, std::vector<CellCoord>& orphans) {
        const CellCoord first = 2 * block - 1;
        const std::array<CellCoord, 4> ring{first, first + CellCoord(1, 0), first + 1,
                                            first + CellCoord(0, 1)};
        std::array<int, 4> components{0, 1, 2, 3};
        for (int turn = 0; turn < 6; ++turn) {
            if (weight_towards(fine_.weights, ring.at(turn % 4), neighbour_offsets.at(turn % 4)) > 0)
                components.at((turn + 1) % 4) = components.at(turn % 4);
        }
        std::array<float, 4> strengths{};
        for (int i = 0; i < 4; ++i) {
            if (const float inverse = fine_.inverse_diagonal[ring.at(i)]; inverse > 0)
                strengths.at(components.at(i)) += 1 / inverse;
        }
        const auto kept = std::max_element(strengths.begin(), strengths.end()) - strengths.begin();
        for (int i = 0; i < 4; ++i) {
            if (fine_.inverse_diagonal[ring.at(i)] == 0) continue;
            if (components.at(i) == kept) {
                fine_.parents[ring.at(i)] = between_.x.index(block);
            } else {
                orphans.push_back(ring.at(i));
            }
        }
    }

    // An orphan joins the neighbour with the strongest link. If it has none, it stays in its own block. That
    // lets pressure through the wall on the coarse level, which slows convergence but is safe.
    int parent_for(CellCoord orphan) const {
        int parent = between_.x.index(block_of(orphan));
        float best = 0;
        for (const CellCoord offset : neighbour_offsets) {
            const float weight = weight_towards(fine_.weights, orphan, offset);
            if (weight <= best || fine_.parents[orphan + offset] == 0) continue;
            best = weight;
            parent = fine_.parents[orphan + offset];
        }
        return parent;
    }

    void add_links(int axis) {
        const Grid<float>& weights = fine_.weights[axis];
        for (int i = weights.begin(); i < weights.end(); ++i) {
            if (weights[i] == 0) continue;
            const int from = fine_.parents[i - fine_.weights.step(axis)];
            const int to = fine_.parents[i];
            if (from == to) {
                within_[axis][to] += weights[i];
            } else if (to - from == between_.step(axis)) {
                between_[axis][to] += weights[i];
            } else {
                add_detour(between_.x.cell(from), between_.x.cell(to), block_of(weights.cell(i)),
                           block_of(weights.cell(i - fine_.weights.step(axis))), weights[i]);
            }
        }
    }

    // Links two parents that are not adjacent by an L-shaped path. The path avoids the corner that is an
    // orphan's own block.
    void add_detour(CellCoord from, CellCoord to, CellCoord one_block, CellCoord other_block, float weight) {
        const CellCoord corner{to.x, from.y};
        const int first = corner == one_block || corner == other_block ? 1 : 0;
        const auto links = static_cast<float>(std::abs(to.x - from.x) + std::abs(to.y - from.y));
        for (const int axis : {first, 1 - first}) {
            while (from[axis] != to[axis]) {
                const CellCoord before = from;
                from[axis] += to[axis] > from[axis] ? 1 : -1;
                between_[axis][glm::max(before, from)] += links * weight;
            }
        }
    }

    // The link between two coarse centres is half of one cell, the face, and half of the other cell, in
    // series. A cell's inner weight is taken to be at least the face's, because a link that is too weak makes
    // the V-cycle overshoot.
    MacField series_weights() const {
        MacField coarse(size_);
        for (int axis = 0; axis < 2; ++axis) {
            for (int i = coarse.x.begin(); i < coarse.x.end(); ++i) {
                const float face = between_[axis][i];
                if (face == 0) continue;
                const auto half = [&](float inner) { return inner > 0 ? 0.5f / std::max(inner, face) : 0; };
                coarse[axis][i] =
                    1 / (1 / face + half(within_[axis][i]) + half(within_[axis][i - coarse.step(axis)]));
            }
        }
        return coarse;
    }

    MultigridLevel& fine_;
    CellCoord size_;
    MacField between_;  ///< The sums of the fine weights between coarse cells.
    MacField within_;   ///< The sums of the fine weights inside each coarse cell.
};

}  // namespace

std::vector<MultigridLevel> build_multigrid(const MacField& open) {
    std::vector<MultigridLevel> levels;
    levels.push_back(make_level(open));
    for (CellCoord size = open.size(); std::max(size.x, size.y) > coarsest_size; size = block_of(size))
        levels.push_back(make_level(Coarsener(levels.back()).run()));
    return levels;
}

}  // namespace slosh::physics
