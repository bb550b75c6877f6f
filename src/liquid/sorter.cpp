// A two-pass, least-significant-digit radix sort: a counting sort by column, then one by row.

#include "sorter.h"

#include <utility>

namespace slosh {
namespace {

// Replaces the counts by their exclusive prefix sums, and returns the total.
int counts_to_starts(std::vector<int>& counts) {
    int total = 0;
    for (int& count : counts) total += std::exchange(count, total);
    return total;
}

}  // namespace

Sorter::Sorter(Vec2 board)
    : columns_(CellKey::column(CellKey::of(board)) + 1), rows_(CellKey::row(CellKey::of(board)) + 1) {}

void Sorter::reserve(int particles, int strays) {
    by_column_.reserve(particles);
    order_.reserve(particles);
    strays_.reserve(strays);
}

void Sorter::survey(const Particles& particles, Range range, int low, int high) {
    range_ = range;
    low_ = low;
    high_ = high;
    strays_.clear();
    std::fill(columns_.begin(), columns_.end(), 0);
    int* const columns = columns_.data();
    const int* const keys = particles.key.data();
    for (int i = range.begin; i < range.end; ++i) {
        if (const int key = keys[i]; key >= low && key < high) {
            ++columns[CellKey::column(key)];

        } else {
            strays_.push_back(int{i});
        }
    }
}

void Sorter::sort(std::span<const Sorter> all, const Particles& from, Particles& to) {
    const int first = count_strays(all, from.key.data());
    order_by_column(all, from.key.data());

    order_.resize(by_column_.size());
    int* const rows = rows_.data();
    int* const order = order_.data();
    int* const keys = to.key.data() + first;

    std::fill(rows_.begin(), rows_.end(), 0);
    for (const Item item : by_column_) ++rows[CellKey::row(item.key)];
    counts_to_starts(rows_);
    for (const Item item : by_column_) {
        const int place = rows[CellKey::row(item.key)]++;
        order[place] = item.index;
        keys[place] = item.key;
    }
    to.gather(first, from, order_);
}

int Sorter::count_strays(std::span<const Sorter> all, const int* keys) {
    int first = 0;
    for (const Sorter& part : all) {
        if (&part < this)
            first += part.range_.end - part.range_.begin - static_cast<int>(part.strays_.size());
        for (const int i : part.strays_) {
            first += keys[i] < low_ ? 1 : 0;
            if (keys[i] >= low_ && keys[i] < high_) ++columns_[CellKey::column(keys[i])];
        }
    }
    return first;
}

void Sorter::order_by_column(std::span<const Sorter> all, const int* keys) {
    by_column_.resize(counts_to_starts(columns_));
    const auto place = [keys, low = low_, high = high_, columns = columns_.data(),
                        items = by_column_.data()](int i) {
        const int key = keys[i];
        if (key >= low && key < high) items[columns[CellKey::column(key)]++] = {key, i};
    };
    for (const Sorter& part : all) {
        if (&part == this) {
            for (int i = range_.begin, end = range_.end; i < end; ++i) place(i);
        } else {
            for (const int i : part.strays_) place(i);
        }
    }
}

}  // namespace slosh
