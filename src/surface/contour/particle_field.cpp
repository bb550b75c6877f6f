#include "slosh/surface/contour/particle_field.h"

#include "slosh/base/float4.h"
#include "surface/contour/split_point.h"

#include <algorithm>
#include <numeric>

namespace slosh::surface {
namespace {

constexpr int spare_lanes = 3;
constexpr float far_away = -1e15f;

}  // namespace

ParticleField::ParticleField(std::span<const Vec2> centres, float radius)
    : centres_(centres.begin(), centres.end()), radius_(radius), bands_per_unit_(1 / radius) {
    if (centres.empty()) return;
    for (const Vec2 centre : centres) bounds_.add(centre);
    bounds_ = bounds_.expanded(1.5f * radius);
    bands_ = band_of(bounds_.high.y) + 1;
    // Columns are made wider if a few particles lie far apart, so that the table's size depends on the number
    // of particles and not on the area.
    const float max_columns = (4 * static_cast<float>(centres.size()) + 4096) / static_cast<float>(bands_);
    columns_per_unit_ = std::min(2 / radius, max_columns / bounds_.size().x);
    columns_ = column_of(bounds_.high.x) + 2;  // The last column is padding between bands.

    const auto for_each_cell = [&](Vec2 centre, const auto& visit) {
        const int cell = band_of(centre.y) * columns_ + column_of(centre.x);
        visit(cell - columns_);
        visit(cell);
        visit(cell + columns_);
    };
    starts_.resize(static_cast<std::size_t>(bands_) * columns_ + 2);
    for (const Vec2 centre : centres) for_each_cell(centre, [&](int cell) { ++starts_[cell + 2]; });
    for (int band = 1; band <= bands_; ++band) starts_[band * columns_ + 1] = spare_lanes;
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    x_.assign(starts_.back(), far_away);
    y_.assign(starts_.back(), far_away);
    for (const Vec2 centre : centres) {
        for_each_cell(centre, [&](int cell) {
            const int slot = starts_[cell + 1]++;
            x_[slot] = centre.x;
            y_[slot] = centre.y;
        });
    }
    for (int band = 1; band <= bands_; ++band)
        starts_[static_cast<std::size_t>(band) * columns_] += spare_lanes;
}

int ParticleField::band_of(float y) const {
    return static_cast<int>((y - bounds_.low.y) * bands_per_unit_);
}

int ParticleField::column_of(float x) const {
    return static_cast<int>((std::clamp(x, bounds_.low.x, bounds_.high.x) - bounds_.low.x) *
                            columns_per_unit_);
}

inline ParticleField::IndexRange ParticleField::range_near(Vec2 point) const {
    if (!bounds_.contains(point)) return {0, 0};
    const int first = band_of(point.y) * columns_;
    return {starts_[first + column_of(point.x - radius_)], starts_[first + column_of(point.x + radius_) + 1]};
}

Sample ParticleField::at(DVec2 point) const {
    const SplitPoint from(point);
    const float scale = square(bands_per_unit_);
    Float4 value{};
    Float4 curvature{};
    Float4 gradient_x{};
    Float4 gradient_y{};
    for (auto [i, end] = range_near(point); i < end; i += 4) {
        const Float4 x = from.x_to(load4(&x_[i]));
        const Float4 y = from.y_to(load4(&y_[i]));
        const Float4 falloff = max(1 - (x * x + y * y) * scale, Float4{});
        value += falloff * falloff;
        curvature += falloff;
        gradient_x += falloff * x;
        gradient_y += falloff * y;
    }
    return {hsum(value), 4 * scale * Vec2(hsum(gradient_x), hsum(gradient_y)), 2 * scale * hsum(curvature)};
}

// The field is at least 1 between two particles that are within one radius of each other. So a particle needs
// no seed if it has such a neighbour to its right.
std::vector<DVec2> ParticleField::seed_points(double /*threshold*/) const {
    std::vector<DVec2> points;
    for (const Vec2 centre : centres_) {
        const auto joins = [&](int first) {
            const Float4 x = load4(&x_[first]) - centre.x;
            const Float4 y = load4(&y_[first]) - centre.y;
            const Int4 joined = (x * x + y * y < square(radius_)) & ((x > 0) | ((x == 0) & (y > 0)));
            return (joined[0] | joined[1] | joined[2] | joined[3]) != 0;
        };
        // One of the first few particles in the next column is nearly always such a neighbour.
        const int cell = band_of(centre.y) * columns_ + column_of(centre.x);
        if (joins(starts_[cell + 1] - 1)) continue;
        const int end = range_near(centre).end;
        int first = starts_[cell];
        while (first < end && !joins(first)) first += 4;
        if (first >= end) points.emplace_back(centre);
    }
    return points;
}

}  // namespace slosh::surface
