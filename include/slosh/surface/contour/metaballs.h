#pragma once

#include "slosh/base/float4.h"
#include "slosh/surface/contour/scalar_field.h"

#include <span>

namespace slosh::surface {

struct Metaball {
    Vec2 centre{0};
    float strength = 1;  ///< It must be positive.
};

/// The classic metaball field. Each ball adds strength / distance^exponent, at any distance. The exponent is
/// from 1 to 5, and the unit of length is about a ball's radius.
class Metaballs final : public ScalarField {
public:
    Metaballs(std::span<const Metaball> balls, float exponent);

    Sample at(DVec2 point) const override;
    std::vector<DVec2> seed_points(double threshold) const override;

    /// Returns the radius that a ball has when no others are near.
    double isolated_radius(const Metaball& ball, double threshold) const;

private:
    struct Pack {
        Float4 x, y, strength;
    };

    template <class Falloff>
    Sample sum_at(DVec2 point, const Falloff& falloff) const;

    std::vector<Metaball> balls_;
    std::vector<Pack> packs_;
    float exponent_;
};

}  // namespace slosh::surface
