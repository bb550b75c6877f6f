#include "sounder.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

constexpr double pitch_in_tolerances = 0.66;  // under 1/√2, so that a disc of that width holds a point
constexpr double most_points = 6e7;
constexpr double most_rows = 30'000;
constexpr double least_depth = 1e-4;  // of the threshold; a shallower hollow is lost in rounding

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
    unsure_from_.resize(first_from(bounds.size().x) + 1);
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
        const int end = std::min(first_from(crossing.x), static_cast<int>(unsure_from_.size()));
        if (winding_ <= 0) column_ = std::max(column_, end);
        while (column_ < end) {
            const int column = column_++;
            if (unsure_from_[column] <= row_ && is_hollow(column)) return origin_ + pitch_ * DVec2(column, row_);
        }
    }
    return std::nullopt;
}

bool Sounder::is_hollow(int column) {
    const DVec2 point = origin_ + pitch_ * DVec2(column, row_);
    if (lead_ > pitch_ / 2) sound(point + lead_);
    return unsure_from_[column] <= row_ && sound(point).value < (1 - least_depth) * isoline_.threshold;
}

Probe Sounder::sound(DVec2 point) {
    if (footprints_ != nullptr) footprints_->soundings.emplace_back(point);
    const Probe probe = walker_.probe(point);
    const Cover cover = walker_.cover_from(point, probe);
    const DVec2 centre = cover.centre - origin_;
    lead_ = 0.45 * cover.half_chord(0);
    const double half = cover.half_chord(row_ * pitch_ - centre.y);
    const int end = std::min(first_from(centre.x + half), static_cast<int>(unsure_from_.size()));
    for (int column = std::max(first_from(centre.x - half), 0); column < end; ++column) {
        const double top = centre.y + cover.half_chord(column * pitch_ - centre.x);
        unsure_from_[column] = std::max(unsure_from_[column], first_from(top));
    }
    return probe;
}

}  // namespace slosh
