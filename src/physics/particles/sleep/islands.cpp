// Connected-component labelling. Each row of the sorted particles is split into runs, and runs that touch in
// adjacent rows are merged by union-find with path halving.

#include "physics/particles/sleep/islands.h"

#include <cmath>

namespace slosh::physics {
namespace {

constexpr int group_size = 24;

}  // namespace

void Islands::reserve(int particles) {
    // Only a fine spray has more runs than this.
    runs_.reserve(particles / 8 + 256);
    sums_.reserve(runs_.capacity());
}

void Islands::find(const Particles& particles) {
    find_runs(particles);
    join_rows(particles);
    // So far, `island` has held the union-find parent: an earlier run of the same island, or the run itself.
    // This loop replaces it with the island's number.
    sums_.clear();
    for (int index = 0; index < std::ssize(runs_); ++index) {
        Run& run = runs_[index];
        if (run.island == index) {
            run.island = count();
            sums_.emplace_back();
        } else {
            run.island = runs_[run.island].island;
        }
        measure(particles, run.range, sums_[run.island]);
    }
}

Islands::Speeds Islands::speeds(int island) const {
    const Sums& sums = sums_[island];
    const auto rms = [&](double sum) { return static_cast<float>(std::sqrt(sum / sums.particles)); };
    return {std::sqrt(sums.max_speed), rms(sums.rms_speed), rms(sums.flow_speed)};
}

void Islands::find_runs(const Particles& particles) {
    runs_.clear();
    for (int i = 0; i < particles.count; ++i) {
        if (i == 0 || particles.key[i] - particles.key[i - 1] > CellKey::columns_per_radius) {
            runs_.push_back({{i, i}, static_cast<int>(runs_.size())});
        }
        ++runs_.back().range.end;
    }
}

void Islands::join_rows(const Particles& particles) {
    const auto first_key = [&](int run) { return particles.key[runs_[run].range.begin]; };
    const auto last_key = [&](int run) { return particles.key[runs_[run].range.end - 1]; };
    int below = 0;
    for (int run = 0; run < std::ssize(runs_); ++run) {
        const int min_key = first_key(run) - CellKey::row_stride - CellKey::columns_per_radius;
        const int max_key = last_key(run) - CellKey::row_stride + CellKey::columns_per_radius;
        while (last_key(below) < min_key) ++below;
        for (int other = below; first_key(other) <= max_key; ++other) {
            const int a = root_of(other);
            const int b = root_of(run);
            runs_[std::max(a, b)].island = std::min(a, b);
        }
    }
}

int Islands::root_of(int run) {
    while (runs_[run].island != run) {
        runs_[run].island = runs_[runs_[run].island].island;
        run = runs_[run].island;
    }
    return run;
}

void Islands::measure(const Particles& particles, Range range, Sums& sums) {
    for (int start = range.begin; start < range.end; start += group_size) {
        const int end = std::min(start + group_size, range.end);
        Vec2 total{0};
        float squares = 0;
        for (int i = start; i < end; ++i) {
            const float squared = glm::dot(particles.velocity(i), particles.velocity(i));
            total += particles.velocity(i);
            squares += squared;
            sums.max_speed = std::max(sums.max_speed, squared);
        }
        sums.particles += end - start;
        sums.rms_speed += squares;
        sums.flow_speed += glm::dot(total, total) / static_cast<float>(end - start);
    }
}

}  // namespace slosh::physics
