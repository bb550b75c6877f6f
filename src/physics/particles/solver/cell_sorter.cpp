// A two-pass, least-significant-digit radix sort: a counting sort by column, then one by row.

#include "physics/particles/solver/cell_sorter.h"

#include <utility>

namespace slosh::physics {
namespace {

// Replaces the counts by their exclusive prefix sums, and returns the total.
int counts_to_starts(std::vector<int>& counts) {
    int total = 0;
    for (int& count : counts) total += std::exchange(count, total);
    return total;
}

}  // namespace

CellSorter::CellSorter(Vec2 board_size)
    : columns_(CellKey::column(CellKey::of(board_size)) + 1),
      rows_(CellKey::row(CellKey::of(board_size)) + 1) {}

void CellSorter::reserve(int particles, int migrants) {
    by_column_.reserve(particles);
    order_.reserve(particles);
    migrants_.reserve(migrants);
}

void CellSorter::count_keys(const Particles& particles, Range range, int low, int high) {
    range_ = range;
    low_ = low;
    high_ = high;
    migrants_.clear();
    std::fill(columns_.begin(), columns_.end(), 0);
    int* const columns = columns_.data();
    const int* const keys = particles.key.data();
    for (int i = range.begin; i < range.end; ++i) {
        if (const int key = keys[i]; key >= low && key < high) {
            ++columns[CellKey::column(key)];
        } else {
            migrants_.push_back(int{i});
        }
    }
}

void CellSorter::sort(std::span<const CellSorter> all, const Particles& from, Particles& to) {
    const int first = count_migrants(all, from.key.data());
    order_by_column(all, from.key.data());

    order_.resize(by_column_.size());
    int* const rows = rows_.data();
    int* const order = order_.data();
    int* const keys = to.key.data() + first;

    counts_to_starts(rows_);
    for (const Item item : by_column_) {
        const int destination = rows[CellKey::row(item.key)]++;
        order[destination] = item.index;
        keys[destination] = item.key;
    }
    to.gather(first, from, order_);
}

int CellSorter::count_migrants(std::span<const CellSorter> all, const int* keys) {
    int first = 0;
    for (const CellSorter& part : all) {
        if (&part < this)
            first += part.range_.end - part.range_.begin - static_cast<int>(part.migrants_.size());
        for (const int i : part.migrants_) {
            first += keys[i] < low_ ? 1 : 0;
            if (keys[i] >= low_ && keys[i] < high_) ++columns_[CellKey::column(keys[i])];
        }
    }
    return first;
}

void CellSorter::order_by_column(std::span<const CellSorter> all, const int* keys) {
    by_column_.resize(counts_to_starts(columns_));
    std::fill(rows_.begin(), rows_.end(), 0);
    const auto place = [keys, low = low_, high = high_, columns = columns_.data(), rows = rows_.data(),
                        items = by_column_.data()](int i) {
        const int key = keys[i];
        if (key < low || key >= high) return;
        items[columns[CellKey::column(key)]++] = {key, i};
        ++rows[CellKey::row(key)];
    };
    for (const CellSorter& part : all) {
        if (&part == this) {
            for (int i = range_.begin, end = range_.end; i < end; ++i) place(i);
        } else {
            for (const int i : part.migrants_) place(i);
        }
    }
}

}  // namespace slosh::physics
