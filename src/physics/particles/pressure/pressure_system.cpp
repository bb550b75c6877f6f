#include "physics/particles/pressure/pressure_system.h"

#include <utility>

namespace slosh::physics {

void PressureSystem::reserve(std::size_t rows, int levels) {
    rows_.reserve(rows);
    links_.reserve(rows / 16 + 32);
    pushes_.reserve(rows / 16 + 32);
    plain_rows_.reserve(rows);
    other_rows_.reserve(rows / 16 + 32);
    unknowns_.reserve(rows);
    blocks_.reserve(rows);
    parents_.reserve(rows);
    merged_rows_.reserve(rows);
    inner_weights_.reserve(rows);
    velocities_.reserve(32);
    if (!coarser_ && levels > 1) coarser_ = std::make_unique<PressureSystem>();
    if (levels > 1) coarser_->reserve(rows / 3 + 30, levels - 1);
}

void PressureSystem::reset(int row_count) {
    rows_.clear();
    rows_.resize(row_count);
    links_.clear();
    pushes_.clear();
}

void PressureSystem::add_link(int from, int to, float weight) {
    int& first = rows_[from].first_link;
    if (first != none && links_[first].to == to) {
        links_[first].weight += weight;
    } else {
        links_.push_back({from, to, weight, std::exchange(first, static_cast<int>(links_.size()))});
    }
}

void PressureSystem::add_push(int row, int solid, glm::vec3 impulse) {
    int& first = rows_[row].first_push;
    if (first != none && pushes_[first].solid == solid) {
        pushes_[first].impulse += impulse;
    } else {
        pushes_.push_back({row, solid, impulse, std::exchange(first, static_cast<int>(pushes_.size()))});
    }
}

std::span<const float> PressureSystem::solve(const Solids& solids, bool may_stop_early) {
    prepare(solids);
    relax(pressure_tuning.min_sweeps);  // This finds the rows that are at a bound.
    correct_from_coarser(solids, 0, may_stop_early);
    return unknowns_;
}

// The plain rows are ordered like the squares of a chessboard. Those of one colour do not depend on each
// other, so the processor can work on several at once.
void PressureSystem::prepare(const Solids& solids) {
    unknowns_.assign(rows_.size(), 0);
    velocities_.assign(solids.size(), glm::vec3(0));
    for (Push& push : pushes_) push.velocity = push.impulse * solids[push.solid].inverse_mass;
    for (std::size_t i = 0, count = links_.size(); i < count; ++i) {
        const Link link = links_[i];
        links_.push_back({link.to, link.from, link.weight,
                          std::exchange(rows_[link.to].first_link, static_cast<int>(links_.size()))});
    }
    plain_rows_.resize(rows_.size());
    other_rows_.clear();
    std::array<std::ptrdiff_t, 2> ends{0, std::ssize(rows_) - 1};
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        if (row.low == row.high) continue;
        float diagonal = row.diagonal + hsum(row.weights);
        if (row.first_link == none && row.first_push == none) {
            const int colour = (row.place.x + row.place.y) & 1;
            const float scale = 1 / diagonal;
            plain_rows_[ends[colour]] = {row.weights * scale, row.neighbours, index,
                                         row.target * scale,  row.low,        row.high};
            ends[colour] += 1 - 2 * colour;
            continue;
        }
        for (int link = row.first_link; link != none; link = links_[link].next)
            diagonal += links_[link].weight;
        for (int push = row.first_push; push != none; push = pushes_[push].next)
            diagonal += glm::dot(pushes_[push].impulse, pushes_[push].velocity);
        other_rows_.emplace_back(index, 1 / diagonal);
    }
    plain_rows_.erase(plain_rows_.begin() + ends[0], plain_rows_.begin() + (ends[1] + 1));
}

inline float PressureSystem::residual_of(int index) const {
    const Row& row = rows_[index];
    const float* const x = unknowns_.data();
    const auto& near = row.neighbours;
    float residual = row.target - row.diagonal * x[index] +
                     hsum(row.weights * (Float4{x[near[0]], x[near[1]], x[near[2]], x[near[3]]} - x[index]));
    for (int link = row.first_link; link != none; link = links_[link].next)
        residual += links_[link].weight * (x[links_[link].to] - x[index]);
    for (int push = row.first_push; push != none; push = pushes_[push].next)
        residual -= glm::dot(pushes_[push].impulse, velocities_[pushes_[push].solid]);
    return residual;
}

void PressureSystem::relax(int sweeps) {
    float* const x = unknowns_.data();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [weights, near, index, target, low, high] : plain_rows_) {
            const float sum = (weights[0] * x[near[0]] + weights[1] * x[near[1]]) +
                              (weights[2] * x[near[2]] + weights[3] * x[near[3]]);
            x[index] = std::min(std::max(sum + target, low), high);
        }
        for (const auto& [index, scale] : other_rows_) {
            const Row& row = rows_[index];
            const float before = x[index];
            x[index] = std::min(std::max(before + scale * residual_of(index), row.low), row.high);
            for (int push = row.first_push; push != none; push = pushes_[push].next)
                velocities_[pushes_[push].solid] += pushes_[push].velocity * (x[index] - before);
        }
    }
}

void PressureSystem::correct_from_coarser(const Solids& solids, int depth, bool may_stop_early) {
    const int sweeps = pressure_tuning.min_sweeps + depth;
    const bool has_edges = find_parents();
    if (merged_rows_.empty()) return relax(sweeps);
    if (depth + 1 == max_levels || (may_stop_early && !has_edges))
        return relax(sweeps + pressure_tuning.coarsest_sweeps);
    build_coarser();
    coarser_->prepare(solids);
    coarser_->correct_from_coarser(solids, depth + 1, may_stop_early);
    for (const int index : merged_rows_) unknowns_[index] += coarser_->unknowns_[parents_[index]];
    for (std::size_t solid = 0; solid < velocities_.size(); ++solid)
        velocities_[solid] += coarser_->velocities_[solid];
    relax(sweeps);
}

// A row is left out if it is at a bound, or if its neighbours matter so little that relaxation solves it.
// Returns false if no edge joins two of the rest.
bool PressureSystem::find_parents() {
    const int count = static_cast<int>(rows_.size());
    parents_.resize(count);
    merged_rows_.resize(count);
    int merged = 0;
    for (int index = 0; index < count; ++index) {
        const Row& row = rows_[index];
        const float x = unknowns_[index];
        const float edges = row.first_link == none ? hsum(row.weights) : 2 * row.diagonal;
        const Int4 fails = Float4{row.low, x, row.diagonal, 0} >= Float4{x, row.high, edges, 1};
        const int is_left_out = fails[0] | fails[1] | fails[2];
        parents_[index] = merged | is_left_out;
        merged_rows_[merged] = index;
        merged += 1 + is_left_out;
    }
    merged_rows_.resize(merged);
    blocks_.reset(merged);
    bool has_edges = false;
    for (const int index : merged_rows_) {
        const Row& row = rows_[index];
        for (int axis = 0; axis < 2; ++axis) {
            const int slot = 2 * axis;
            const int other = row.weights[slot] > 0 ? parents_[row.neighbours[slot]] : none;
            has_edges = has_edges || other != none;
            if ((other | -(row.place[axis] & 1)) != none) blocks_.join(parents_[index], other);
        }
    }
    parent_count_ = blocks_.number_sets();
    for (const int index : merged_rows_) parents_[index] = blocks_.number_of(parents_[index]);
    return has_edges;
}

void PressureSystem::build_coarser() {
    if (!coarser_) coarser_ = std::make_unique<PressureSystem>();
    PressureSystem& coarser = *coarser_;
    coarser.reset(parent_count_);
    coarser.inner_weights_.assign(parent_count_, Vec2(0));
    for (const int index : merged_rows_) {
        const int parent = parents_[index];
        const Row& row = rows_[index];
        const auto& near = row.neighbours;
        const Int4 near_parents{parents_[near[0]], parents_[near[1]], parents_[near[2]], parents_[near[3]]};
        coarser[parent].place = row.place / 2;
        coarser[parent].target += residual_of(index);
        coarser[parent].diagonal += row.diagonal + hsum(near_parents == none ? row.weights : 0);
        for (int axis = 0; axis < 2; ++axis) {
            const int slot = 2 * axis;
            if (row.weights[slot] == 0 || near_parents[slot] == none) continue;
            if (near_parents[slot] == parent) {
                coarser.inner_weights_[parent][axis] += row.weights[slot];
            } else {
                coarser.add_edge(parent, near_parents[slot], axis, row.weights[slot]);
            }
        }
    }
    for (const Link& link : std::span(links_).first(links_.size() / 2)) {
        const int from = parents_[link.from];
        const int to = parents_[link.to];
        if (from == to) continue;
        if (from != none && to != none) {
            coarser.add_link(from, to, link.weight);
        } else {
            coarser[std::max(from, to)].diagonal += link.weight;
        }
    }
    for (const Push& push : pushes_) {
        if (parents_[push.row] != none) coarser.add_push(parents_[push.row], push.solid, push.impulse);
    }
    coarser.weaken_edges();
}

// An edge between two blocks is in series with half of the edges inside each. In open liquid that halves it,
// but at a narrow neck it changes little.
void PressureSystem::weaken_edges() {
    for (Vec2& inner : inner_weights_)
        inner = {inner.x > 0 ? 0.5f / inner.x : 0, inner.y > 0 ? 0.5f / inner.y : 0};
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        Row& row = rows_[index];
        const auto& near = row.neighbours;
        const Vec2 own = inner_weights_[index];
        const Float4 resistance =
            Float4{own.x, own.x, own.y, own.y} + Float4{inner_weights_[near[0]].x, inner_weights_[near[1]].x,
                                                        inner_weights_[near[2]].y, inner_weights_[near[3]].y};
        row.weights /= min(1 + row.weights * resistance, splat(2));
    }
}

}  // namespace slosh::physics
