#pragma once

#include "slosh/surface/contour/scalar_field.h"

#include <span>

namespace slosh::surface {

/// The field of the game's particles. Each adds (1 − d²/r²)² within the radius r. The threshold must be below
/// 1.
class ParticleField final : public ScalarField {
public:
    ParticleField(std::span<const Vec2> centres, float radius);

    Sample at(DVec2 point) const override;
    std::vector<DVec2> seed_points(double threshold) const override;

private:
    /// A range of indices into `x_` and `y_`.
    struct IndexRange {
        int begin;
        int end;
    };

    /// Returns a range with every particle within the radius of the point. It is safe to read up to three
    /// entries past its end, because they are outside the radius.
    IndexRange range_near(Vec2 point) const;
    int band_of(float y) const;
    int column_of(float x) const;

    std::vector<Vec2> centres_;
    float radius_;
    float bands_per_unit_;
    Aabb bounds_;
    int bands_ = 0;
    int columns_ = 0;
    float columns_per_unit_ = 0;

    // A band is a row of cells that is one radius high. It also lists the particles of the two adjacent
    // bands, so a sample reads one contiguous range.
    std::vector<int> starts_;  ///< The first index of each column in each band.
    std::vector<float> x_, y_;
};

}  // namespace slosh::surface
