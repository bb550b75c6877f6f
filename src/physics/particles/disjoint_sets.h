#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace slosh::physics {

/// Union-find. The root of a set is its lowest member.
class DisjointSets {
public:
    void reserve(std::size_t count) { parents_.reserve(count); }

    void reset(int count) {
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int root_of(int member) {
        // Most paths are this short, so the loop is seldom entered and is easy to predict.
        int root = parents_[parents_[member]];
        while (parents_[root] != root) root = parents_[root] = parents_[parents_[root]];
        return parents_[member] = root;
    }

    /// Returns whether they were in different sets.
    bool join(int a, int b) {
        a = root_of(a);
        b = root_of(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

    void join_all(std::array<int, 4> members) {
        for (int& member : members) member = root_of(member);
        const int root = *std::min_element(members.begin(), members.end());
        for (const int member : members) parents_[member] = root;
    }

    /// Numbers the sets from 0 and returns their count. After this, only `number_of` and `reset` may be used.
    int number_sets() {
        int count = 0;
        for (int member = 0; member < std::ssize(parents_); ++member)
            parents_[member] = parents_[member] == member ? count++ : parents_[parents_[member]];
        return count;
    }
    int number_of(int member) const { return parents_[member]; }

private:
    std::vector<int> parents_;
};

}  // namespace slosh::physics
