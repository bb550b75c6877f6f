#include "sorter.h"

#include <utility>

namespace slosh {
namespace {

// Returns the total.
int counts_to_starts(std::vector<int>& counts) {
    int total = 0;
    for (int& count : counts) total += std::exchange(count, total);
    return total;
}

}  // namespace

Sorter::Sorter(Vec2 board)
    : columns_(CellKey::column(CellKey::of(board)) + 1), rows_(CellKey::row(CellKey::of(board)) + 1) {}

void Sorter::survey(const Particles& particles, Range range, int low, int high) {
    range_ = range;
    low_ = low;
    high_ = high;
    strays_.clear();
    std::fill(columns_.begin(), columns_.end(), 0);
    int* const columns = columns_.data();
    const int* const keys = particles.key.data();
    for (int i = range.begin; i < range.end; ++i) {
        if (keys[i] >= low && keys[i] < high) {
            ++columns[CellKey::column(keys[i])];
        } else {
            strays_.push_back(int{i});
        }
    }
}

void Sorter::sort(std::span<const Sorter> all, const Particles& from, Particles& to) {
    const int* const keys = from.key.data();
    int first = 0;
    for (const Sorter& part : all) {
        if (&part < this)
            first += part.range_.end - part.range_.begin - static_cast<int>(part.strays_.size());
        for (const int i : part.strays_) {
            if (keys[i] < low_) ++first;
            if (owns(keys[i])) ++columns_[CellKey::column(keys[i])];
        }
    }
    const int count = counts_to_starts(columns_);
    by_column_.resize(count);
    order_.resize(count);

    const auto place = [keys, low = low_, high = high_, columns = columns_.data(),
                        items = by_column_.data()](int i) {
        const int key = keys[i];
        if (key >= low && key < high) items[columns[CellKey::column(key)]++] = {CellKey::row(key), i};
    };
    for (const Sorter& part : all) {
        if (&part == this) {
            for (int i = range_.begin, end = range_.end; i < end; ++i) place(i);
        } else {
            for (const int i : part.strays_) place(i);
        }
    }

    std::fill(rows_.begin(), rows_.end(), 0);
    int* const rows = rows_.data();
    int* const order = order_.data();
    for (const Item item : by_column_) ++rows[item.row];
    counts_to_starts(rows_);
    for (const Item item : by_column_) order[rows[item.row]++] = item.index;

    to.zip(from, [&](auto& sorted, const auto& unsorted) {
        auto* const out = sorted.data() + first;
        const auto* const in = unsorted.data();
        for (int i = 0; i < count; ++i) out[i] = in[order[i]];
    });
}

}  // namespace slosh
