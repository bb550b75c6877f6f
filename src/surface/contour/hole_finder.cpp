#include "surface/contour/hole_finder.h"

#include "slosh/base/float4.h"

#include <algorithm>
#include <utility>

namespace slosh::surface {
namespace {

// This is below 1/√2, so any disc that is one tolerance wide contains a lattice point.
constexpr double pitch_in_tolerances = 0.66;
constexpr float look_ahead_in_radii = 0.5f;
constexpr double max_lattice_points = 6e7;
constexpr double max_lattice_rows = 30'000;
// As a fraction of the threshold. A shallower hole is lost in rounding error.
constexpr double min_hole_depth = 1e-4;

}  // namespace

HoleFinder::HoleFinder(ContourFollower& follower, const geometry::Outline& outline, const Isoline& isoline,
                       TraceDebug* debug)
    : follower_(follower), isoline_(isoline), debug_(debug) {
    Aabb bounds;
    double area = 0;
    for (const geometry::Loop& loop : outline) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            bounds.add(loop[i]);
            area += cross(DVec2(loop[i > 0 ? i - 1 : loop.size() - 1]), DVec2(loop[i])) / 2;
        }
    }
    if (bounds.empty()) return;
    origin_ = bounds.low;
    pitch_ =
        std::max({pitch_in_tolerances * isoline.tolerance, std::sqrt(std::abs(area) / max_lattice_points),
                  std::max(bounds.size().x, bounds.size().y) / max_lattice_rows});
    rows_per_unit_ = 1 / pitch_;
    covered_to_.resize(next_lattice_index(bounds.size().x) + 4);
    for (const geometry::Loop& loop : outline) add_crossings(loop);
    std::stable_sort(crossings_.begin(), crossings_.end());
}

void HoleFinder::add_crossings(const geometry::Loop& loop) {
    DVec2 from = DVec2(loop.back()) - origin_;
    int from_row = next_lattice_index(from.y);
    for (const Vec2 point : loop) {
        const DVec2 to = DVec2(point) - origin_;
        const int to_row = next_lattice_index(to.y);
        for (int row = std::max(std::min(from_row, to_row), row_); row < std::max(from_row, to_row); ++row) {
            const double x = from.x + (to.x - from.x) * (row * pitch_ - from.y) / (to.y - from.y);
            crossings_.push_back({row, static_cast<float>(x), to_row < from_row ? 1 : -1});
        }
        from = to;
        from_row = to_row;
    }
}

void HoleFinder::add(const geometry::Loop& loop) {
    const auto known = std::ssize(crossings_);
    add_crossings(loop);
    std::stable_sort(crossings_.begin() + known, crossings_.end());
    std::inplace_merge(crossings_.begin() + static_cast<std::ptrdiff_t>(next_), crossings_.begin() + known,
                       crossings_.end());
}

std::optional<DVec2> HoleFinder::next_hole_point() {
    for (; next_ < crossings_.size(); winding_ += crossings_[next_++].winding) {
        const Crossing& crossing = crossings_[next_];
        if (std::exchange(row_, crossing.row) != crossing.row) column_ = 0;
        const int end = std::min(next_lattice_index(crossing.x), static_cast<int>(covered_to_.size()));
        if (winding_ <= 0) column_ = std::max(column_, end);
        while (column_ < end) {
            const int column = column_++;
            if (!is_covered(column) && is_in_hole(column)) return origin_ + pitch_ * DVec2(column, row_);
        }
    }
    return std::nullopt;
}

bool HoleFinder::is_in_hole(int column) {
    const DVec2 point = origin_ + pitch_ * DVec2(column, row_);
    if (look_ahead_ > 0.4f) sample_and_cover(point + look_ahead_ * pitch_);
    return !is_covered(column) && sample_and_cover(point).value < (1 - min_hole_depth) * isoline_.threshold;
}

Sample HoleFinder::sample_and_cover(DVec2 point) {
    if (debug_ != nullptr) debug_->hole_samples.emplace_back(point);
    const Sample sample = follower_.evaluate(point);
    const InsideDisc inside_disc = follower_.inside_disc_at(point, sample);
    const Vec2 centre = (inside_disc.centre - origin_) * rows_per_unit_ - DVec2(0, row_);
    const auto squared = static_cast<float>(inside_disc.radius_squared * square(rows_per_unit_));
    const float radius = std::sqrt(positive_part(squared));
    look_ahead_ = look_ahead_in_radii * radius;

    // A column is updated only if the disc covers it in the current row, so that its covered range has no
    // gap.
    const auto last =
        static_cast<int>(std::min(centre.x + radius, static_cast<float>(covered_to_.size() - 4)));
    for (auto first = static_cast<int>(positive_part(centre.x - radius)); first <= last; first += 4) {
        const Float4 heights = squared - square(static_cast<float>(first) - centre.x + Float4{0, 1, 2, 3});
        const Float4 tops = static_cast<float>(row_) + centre.y + sqrt(max(heights, Float4{}));
        Float4 known = load4(&covered_to_[first]);
        known = heights > square(centre.y) ? max(known, tops) : known;
        std::memcpy(&covered_to_[first], &known, sizeof(known));
    }
    return sample;
}

}  // namespace slosh::surface
