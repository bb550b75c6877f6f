#pragma once

#include "slosh/core/four.h"
#include "slosh/field/potential.h"

#include <span>

namespace slosh {

struct Metaball {
    Vec2 centre{0};
    float strength = 1;  ///< Over zero.
};

/// The classic field: each ball adds its strength over the distance to the power of the gooiness, however far
/// away it is. The gooiness is from 1 to 5, and the unit of length is about a ball's radius.
class Metaballs final : public Potential {
public:
    Metaballs(std::span<const Metaball> balls, float gooiness);

    Probe at(DVec2 point) const override;
    std::vector<DVec2> outposts(double threshold) const override;

    /// Of a ball that is alone.
    double radius_of(const Metaball& ball, double threshold) const;

private:
    struct Pack {
        Four x, y, strength;
    };

    template <class Falloff>
    Probe sum_at(DVec2 point, const Falloff& falloff) const;

    std::vector<Metaball> balls_;
    std::vector<Pack> packs_;
    float gooiness_;
};

/// The game's field: a particle adds (1 − d²/r²)² within the radius r. The threshold must be under 1.
class Droplets final : public Potential {
public:
    Droplets(std::span<const Vec2> centres, float radius);

    Probe at(DVec2 point) const override;
    std::vector<DVec2> outposts(double threshold) const override;

private:
    /// Of `x_` and `y_`.
    struct Run {
        int begin;
        int end;
    };

    /// It holds all that are in reach of the point. Up to three past its end may be read, and are not.
    Run run_near(Vec2 point) const;
    int band_of(float y) const;
    int column_of(float x) const;

    std::vector<Vec2> centres_;
    float radius_;
    float bands_per_unit_;
    Box bounds_;
    int bands_ = 0;
    int columns_ = 0;
    float columns_per_unit_ = 0;

    // A band is one radius high, and lists its neighbours' particles too, so that a probe reads one run.
    std::vector<int> starts_;  ///< Of each column of each band.
    std::vector<float> x_, y_;
};

}  // namespace slosh
