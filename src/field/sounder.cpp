#include "sounder.h"

#include "slosh/core/four.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

// This is below 1/√2, so any disc that is one tolerance wide contains a lattice point.
constexpr double pitch_in_tolerances = 0.66;
constexpr float lead_in_radii = 0.5f;
constexpr double most_points = 6e7;
constexpr double most_rows = 30'000;
// As a fraction of the threshold. A shallower hole is lost in rounding error.
constexpr double least_depth = 1e-4;

}  // namespace

Sounder::Sounder(Walker& walker, const Outline& outline, const Isoline& isoline, Footprints* footprints)
    : walker_(walker), isoline_(isoline), footprints_(footprints) {
    Box bounds;
    double area = 0;
    for (const Loop& loop : outline) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            bounds.add(loop[i]);
            area += cross(DVec2(loop[i > 0 ? i - 1 : loop.size() - 1]), DVec2(loop[i])) / 2;
        }
    }
    if (bounds.empty()) return;
    origin_ = bounds.low;
    pitch_ = std::max({pitch_in_tolerances * isoline.tolerance, std::sqrt(std::abs(area) / most_points),
                       std::max(bounds.size().x, bounds.size().y) / most_rows});
    rows_per_unit_ = 1 / pitch_;
    covered_to_.resize(first_from(bounds.size().x) + 4);
    for (const Loop& loop : outline) add_crossings(loop);
    std::stable_sort(crossings_.begin(), crossings_.end());
}

void Sounder::add_crossings(const Loop& loop) {
    DVec2 from = DVec2(loop.back()) - origin_;
    int from_row = first_from(from.y);
    for (const Vec2 point : loop) {
        const DVec2 to = DVec2(point) - origin_;
        const int to_row = first_from(to.y);
        for (int row = std::max(std::min(from_row, to_row), row_); row < std::max(from_row, to_row); ++row) {
            const double x = from.x + (to.x - from.x) * (row * pitch_ - from.y) / (to.y - from.y);
            crossings_.push_back({row, static_cast<float>(x), to_row < from_row ? 1 : -1});
        }
        from = to;
        from_row = to_row;
    }
}

void Sounder::add(const Loop& loop) {
    const auto known = std::ssize(crossings_);
    add_crossings(loop);
    std::stable_sort(crossings_.begin() + known, crossings_.end());
    std::inplace_merge(crossings_.begin() + static_cast<std::ptrdiff_t>(next_), crossings_.begin() + known,
                       crossings_.end());
}

std::optional<DVec2> Sounder::next_hollow() {
    for (; next_ < crossings_.size(); winding_ += crossings_[next_++].winding) {
        const Crossing& crossing = crossings_[next_];
        if (std::exchange(row_, crossing.row) != crossing.row) column_ = 0;
        const int end = std::min(first_from(crossing.x), static_cast<int>(covered_to_.size()));
        if (winding_ <= 0) column_ = std::max(column_, end);
        while (column_ < end) {
            const int column = column_++;
            if (!is_covered(column) && is_hollow(column)) return origin_ + pitch_ * DVec2(column, row_);
        }
    }
    return std::nullopt;
}

bool Sounder::is_hollow(int column) {
    const DVec2 point = origin_ + pitch_ * DVec2(column, row_);
    if (lead_ > 0.4f) sound(point + lead_ * pitch_);
    return !is_covered(column) && sound(point).value < (1 - least_depth) * isoline_.threshold;
}

Probe Sounder::sound(DVec2 point) {
    if (footprints_ != nullptr) footprints_->soundings.emplace_back(point);
    const Probe probe = walker_.probe(point);
    const Cover cover = walker_.cover_from(point, probe);
    const Vec2 centre = (cover.centre - origin_) * rows_per_unit_ - DVec2(0, row_);
    const auto squared = static_cast<float>(cover.radius_squared * square(rows_per_unit_));
    const float radius = std::sqrt(positive(squared));
    lead_ = lead_in_radii * radius;

    // A column is updated only if the disc covers it in the current row, so that its covered range has no
    // gap.
    const auto last =
        static_cast<int>(std::min(centre.x + radius, static_cast<float>(covered_to_.size() - 4)));
    for (auto first = static_cast<int>(positive(centre.x - radius)); first <= last; first += 4) {
        const Four heights = squared - square(static_cast<float>(first) - centre.x + Four{0, 1, 2, 3});
        const Four tops = static_cast<float>(row_) + centre.y + root(greater(heights, Four{}));
        Four known = four_at(&covered_to_[first]);
        known = heights > square(centre.y) ? greater(known, tops) : known;
        std::memcpy(&covered_to_[first], &known, sizeof(known));
    }
    return probe;
}

}  // namespace slosh
