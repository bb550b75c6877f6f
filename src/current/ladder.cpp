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

#include "slosh/current/ladder.h"

#include <array>

namespace slosh {
namespace {

constexpr int coarsest = 3;
constexpr std::array<Cells, 4> four_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Cells block_of(Cells cell) {
    return (cell + 1) / 2;
}

float weight_towards(const Faces& weights, Cells cell, Cells way) {
    return weights[way.x != 0 ? 0 : 1][cell + glm::max(way, 0)];
}

Rung rung_with(Faces weights) {
    Rung rung{std::move(weights), Plane<float>(), Plane<int>()};
    const Faces& own = rung.weights;
    rung.inverse = Plane<float>(own.size());
    rung.parents = Plane<int>(own.size());
    for (int i = own.x.begin(); i < own.x.end(); i += 4) {
        const Four sum = own.x.four(i) + own.x.four(i + 1) + own.y.four(i) + own.y.four(i + own.step(1));
        rung.inverse.set_four(i, sum > 0 ? 1 / greater(sum, spread(1e-20f)) : 0);
    }
    return rung;
}

class Coarsener {
public:
    explicit Coarsener(Rung& fine)
        : fine_(fine), size_(block_of(fine.weights.size())), across_(size_), within_(size_) {}

    Faces run() {
        std::vector<Cells> orphans;
        for (int y = 1; y <= size_.y; ++y) {
            for (int x = 1; x <= size_.x; ++x) gather({x, y}, orphans);
        }
        std::vector<int> homes;
        homes.reserve(orphans.size());
        for (const Cells orphan : orphans) homes.push_back(home_for(orphan));
        for (std::size_t i = 0; i < orphans.size(); ++i) fine_.parents[orphans[i]] = homes[i];
        for (int axis = 0; axis < 2; ++axis) add_links(axis);
        return in_series();
    }

private:
    // The block becomes the parent of its connected component with the largest total weight. Its other cells
    // become orphans.
    void gather(Cells block, std::vector<Cells>& orphans) {
        const Cells first = 2 * block - 1;
        const std::array<Cells, 4> ring{first, first + Cells(1, 0), first + 1, first + Cells(0, 1)};
        std::array<int, 4> parts{0, 1, 2, 3};
        for (int turn = 0; turn < 6; ++turn) {
            if (weight_towards(fine_.weights, ring.at(turn % 4), four_ways.at(turn % 4)) > 0)
                parts.at((turn + 1) % 4) = parts.at(turn % 4);
        }
        std::array<float, 4> strengths{};
        for (int i = 0; i < 4; ++i) {
            if (const float inverse = fine_.inverse[ring.at(i)]; inverse > 0)
                strengths.at(parts.at(i)) += 1 / inverse;
        }
        const auto kept = std::max_element(strengths.begin(), strengths.end()) - strengths.begin();
        for (int i = 0; i < 4; ++i) {
            if (fine_.inverse[ring.at(i)] == 0) continue;
            if (parts.at(i) == kept) {
                fine_.parents[ring.at(i)] = across_.x.index(block);
            } else {
                orphans.push_back(ring.at(i));
            }
        }
    }

    // An orphan joins the neighbour with the strongest link. If it has none, it stays in its own block. That
    // lets pressure through the wall on the coarse level, which slows convergence but is safe.
    int home_for(Cells orphan) const {
        int home = across_.x.index(block_of(orphan));
        float best = 0;
        for (const Cells way : four_ways) {
            const float weight = weight_towards(fine_.weights, orphan, way);
            if (weight <= best || fine_.parents[orphan + way] == 0) continue;
            best = weight;
            home = fine_.parents[orphan + way];
        }
        return home;
    }

    void add_links(int axis) {
        const Plane<float>& weights = fine_.weights[axis];
        for (int i = weights.begin(); i < weights.end(); ++i) {
            if (weights[i] == 0) continue;
            const int from = fine_.parents[i - fine_.weights.step(axis)];
            const int to = fine_.parents[i];
            if (from == to) {
                within_[axis][to] += weights[i];
            } else if (to - from == across_.step(axis)) {
                across_[axis][to] += weights[i];
            } else {
                add_detour(across_.x.cell(from), across_.x.cell(to), block_of(weights.cell(i)),
                           block_of(weights.cell(i - fine_.weights.step(axis))), weights[i]);
            }
        }
    }

    // Links two parents that are not adjacent by an L-shaped path. The path avoids the corner that is an
    // orphan's own block.
    void add_detour(Cells from, Cells to, Cells one_block, Cells other_block, float weight) {
        const Cells corner{to.x, from.y};
        const int first = corner == one_block || corner == other_block ? 1 : 0;
        const auto links = static_cast<float>(std::abs(to.x - from.x) + std::abs(to.y - from.y));
        for (const int axis : {first, 1 - first}) {
            while (from[axis] != to[axis]) {
                const Cells before = from;
                from[axis] += to[axis] > from[axis] ? 1 : -1;
                across_[axis][glm::max(before, from)] += links * weight;
            }
        }
    }

    // The link between two coarse centres is half of one cell, the face, and half of the other cell, in
    // series. A cell's inner weight is taken to be at least the face's, because a link that is too weak makes
    // the V-cycle overshoot.
    Faces in_series() const {
        Faces coarse(size_);
        for (int axis = 0; axis < 2; ++axis) {
            for (int i = coarse.x.begin(); i < coarse.x.end(); ++i) {
                const float face = across_[axis][i];
                if (face == 0) continue;
                const auto half = [&](float inner) { return inner > 0 ? 0.5f / std::max(inner, face) : 0; };
                coarse[axis][i] =
                    1 / (1 / face + half(within_[axis][i]) + half(within_[axis][i - coarse.step(axis)]));
            }
        }
        return coarse;
    }

    Rung& fine_;
    Cells size_;
    Faces across_;  ///< The sums of the fine weights between coarse cells.
    Faces within_;  ///< The sums of the fine weights inside each coarse cell.
};

}  // namespace

std::vector<Rung> ladder_for(const Faces& open) {
    std::vector<Rung> ladder;
    ladder.push_back(rung_with(open));
    for (Cells size = open.size(); std::max(size.x, size.y) > coarsest; size = block_of(size))
        ladder.push_back(rung_with(Coarsener(ladder.back()).run()));
    return ladder;
}

}  // namespace slosh
