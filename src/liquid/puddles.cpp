// Connected-component labelling. Each row of the sorted particles is split into runs, and runs that touch in
// adjacent rows are merged by union-find with path halving.

#include "puddles.h"

#include <cmath>

namespace slosh {
namespace {

constexpr int group_size = 24;

}  // namespace

void Puddles::reserve(int particles) {
    // Only a fine spray has more runs than this.
    runs_.reserve(particles / 8 + 256);
    sums_.reserve(runs_.capacity());
}

void Puddles::find(const Particles& particles) {
    find_runs(particles);
    join_rows(particles);
    // So far, `island` has held the union-find parent: an earlier run of the same island, or the run itself.
    // This loop replaces it with the island's number.
    sums_.clear();
    for (int index = 0; index < std::ssize(runs_); ++index) {
        Run& run = runs_[index];
        if (run.puddle == index) {
            run.puddle = count();
            sums_.emplace_back();
        } else {
            run.puddle = runs_[run.puddle].puddle;
        }
        measure(particles, run.range, sums_[run.puddle]);
    }
}

Puddles::Stir Puddles::stir(int puddle) const {
    const Sums& sums = sums_[puddle];
    const auto rms = [&](double sum) { return static_cast<float>(std::sqrt(sum / sums.particles)); };
    return {std::sqrt(sums.fastest), rms(sums.trembling), rms(sums.flow)};
}

void Puddles::find_runs(const Particles& particles) {
    runs_.clear();
    for (int i = 0; i < particles.count; ++i) {
        if (i == 0 || particles.key[i] - particles.key[i - 1] > CellKey::columns_per_reach) {
            runs_.push_back({{i, i}, static_cast<int>(runs_.size())});
        }
        ++runs_.back().range.end;
    }
}

void Puddles::join_rows(const Particles& particles) {
    const auto first_key = [&](int run) { return particles.key[runs_[run].range.begin]; };
    const auto last_key = [&](int run) { return particles.key[runs_[run].range.end - 1]; };
    int below = 0;
    for (int run = 0; run < std::ssize(runs_); ++run) {
        const int least = first_key(run) - CellKey::next_row - CellKey::columns_per_reach;
        const int most = last_key(run) - CellKey::next_row + CellKey::columns_per_reach;
        while (last_key(below) < least) ++below;
        for (int other = below; first_key(other) <= most; ++other) {
            const int a = root_of(other);
            const int b = root_of(run);
            runs_[std::max(a, b)].puddle = std::min(a, b);
        }
    }
}

int Puddles::root_of(int run) {
    while (runs_[run].puddle != run) {
        runs_[run].puddle = runs_[runs_[run].puddle].puddle;
        run = runs_[run].puddle;
    }
    return run;
}

void Puddles::measure(const Particles& particles, Range range, Sums& sums) {
    for (int start = range.begin; start < range.end; start += group_size) {
        const int end = std::min(start + group_size, range.end);
        Vec2 total{0};
        float squares = 0;
        for (int i = start; i < end; ++i) {
            const float squared = glm::dot(particles.velocity(i), particles.velocity(i));
            total += particles.velocity(i);
            squares += squared;
            sums.fastest = std::max(sums.fastest, squared);
        }
        sums.particles += end - start;
        sums.trembling += squares;
        sums.flow += glm::dot(total, total) / static_cast<float>(end - start);
    }
}

}  // namespace slosh
