#include "physics/particles/air/air_regions.h"

#include <glm/gtc/type_precision.hpp>

namespace slosh::physics {
namespace {

using Word = BitGrid::Word;

// Calls `visit(i, j, cells)` for the runs of two sorted lists that overlap once `a` is raised by some rows.
template <class Visit>
void for_each_overlap(std::span<const AirRegions::Run> a, std::span<const AirRegions::Run> b, int rise,
                      const Visit& visit) {
    for (int i = 0, j = 0; i < std::ssize(a) && j < std::ssize(b);) {
        const int row = a[i].row + rise;
        const int cells = std::min(a[i].end, b[j].end) - std::max(a[i].begin, b[j].begin);
        if (row == b[j].row && cells > 0) visit(i, j, cells);
        ++(row < b[j].row || (row == b[j].row && a[i].end < b[j].end) ? i : j);
    }
}

}  // namespace

void AirRegions::update(const AirRaster& raster) {
    std::swap(runs_, previous_runs_);
    find_passable(raster);
    find_runs();
    label_runs(raster.air());
    measure(raster);
    find_overlaps();
}

void AirRegions::find_passable(const AirRaster& raster) {
    const BitGrid& air = raster.air();
    const BitGrid& liquid = raster.liquid();
    const int stride = air.stride();
    passable_ = air;
    for (int index = stride; index < air.word_count() - stride; ++index) {
        // The bits that are left in `film` have air below them, and liquid all the way up to this row.
        Word film = air.word(index - stride) & liquid.word(index);
        for (int rows = 1; rows <= air_tuning.max_film_cells && film != 0; ++rows) {
            const Word crossed = film & air.word(index + rows * stride);
            for (int row = 0; row < rows; ++row) passable_.word(index + row * stride) |= crossed;
            film &= liquid.word(index + rows * stride);
        }
        for_each_bit(air.left_of(index) & liquid.word(index), [&](int bit) {
            const glm::ivec2 first = air.cell_of(index, bit);
            glm::ivec2 end = first;
            while (end.x - first.x < air_tuning.max_film_cells && liquid[end]) ++end.x;
            if (air[end]) passable_.set_span(first.y, first.x, end.x);
        });
    }
}

void AirRegions::find_runs() {
    runs_.clear();
    bool is_inside = false;
    for (int index = passable_.stride(); index < passable_.word_count(); ++index) {
        for_each_bit(passable_.word(index) ^ passable_.left_of(index), [&](int bit) {
            const glm::i16vec2 cell = passable_.cell_of(index, bit);
            is_inside = !is_inside;
            if (is_inside) runs_.push_back({cell.y, cell.x, cell.x});
            runs_.back().end = cell.x;
        });
    }
}

void AirRegions::label_runs(const BitGrid& air) {
    sets_.reset(static_cast<int>(runs_.size()));
    for_each_overlap(runs_, runs_, 1, [&](int below, int above, int /*cells*/) { sets_.join(below, above); });
    labels_.assign(sets_.number_sets(), none);
    int count = 0;
    for (int i = 0; i < std::ssize(runs_); ++i) {
        int& label = labels_[sets_.number_of(i)];
        if (label != none) continue;
        air.for_each_word(runs_[i].row, runs_[i].begin, runs_[i].end, [&](int index, Word mask) {
            const int above = index + air.stride();
            const Word squares = air.word(index) & air.left_of(index) & air.word(above) & air.left_of(above);
            if (label == none && (squares & mask) != 0) label = count++;
        });
    }
    for (int i = 0; i < std::ssize(runs_); ++i) runs_[i].region = labels_[sets_.number_of(i)];
    std::erase_if(runs_, [](const Run& run) { return run.region == none; });
    regions_.assign(count, {});
    find_row_starts();
}

void AirRegions::find_row_starts() {
    row_starts_.assign(passable_.size().y + 1, 0);
    for (const Run& run : runs_) ++row_starts_[run.row + 1];
    std::partial_sum(row_starts_.begin(), row_starts_.end(), row_starts_.begin());
}

void AirRegions::measure(const AirRaster& raster) {
    const BitGrid& air = raster.air();
    for (const Run& run : runs_) {
        Region& region = regions_[run.region];
        air.for_each_word(run.row, run.begin, run.end, [&](int index, Word mask) {
            const Word cells = air.word(index) & mask;
            region.cells += std::popcount(cells);
            // Each row and column of air has two ends.
            region.edges += 2 * (std::popcount(cells & ~air.left_of(index)) +
                                 std::popcount(cells & ~air.word(index - air.stride())));
            region.has_drain = region.has_drain || (cells & raster.drains().word(index)) != 0;
        });
        const Vec2 first = AirRaster::centre_of({run.begin, run.row});
        const Vec2 last = AirRaster::centre_of({run.end - 1, run.row});
        region.bounds.add(first);
        region.bounds.add(last);
        if (run.end - run.begin <= region.longest_run) continue;
        region.longest_run = run.end - run.begin;
        region.inner_point = (first + last) / 2.0f;
    }
}

void AirRegions::find_overlaps() {
    overlaps_.clear();
    const auto pair_of = [](const Overlap& overlap) { return std::pair(overlap.before, overlap.now); };
    const auto add = [&](const Overlap& overlap, std::vector<Overlap>& list) {
        if (list.empty() || pair_of(list.back()) != pair_of(overlap)) return list.push_back(overlap);
        list.back().cells += overlap.cells;
    };
    unsorted_overlaps_.clear();
    for_each_overlap(previous_runs_, runs_, 0, [&](int i, int j, int cells) {
        add({previous_runs_[i].region, runs_[j].region, cells}, unsorted_overlaps_);
    });
    std::sort(unsorted_overlaps_.begin(), unsorted_overlaps_.end(),
              [&](const Overlap& a, const Overlap& b) { return pair_of(a) < pair_of(b); });
    for (const Overlap& overlap : unsorted_overlaps_) add(overlap, overlaps_);
}

int AirRegions::region_at(glm::ivec2 cell) const {
    const auto last = runs_.begin() + row_starts_[cell.y + 1];
    const auto run = std::partition_point(runs_.begin() + row_starts_[cell.y], last,
                                          [&](const Run& each) { return each.end <= cell.x; });
    return run != last && run->begin <= cell.x ? run->region : none;
}

}  // namespace slosh::physics
