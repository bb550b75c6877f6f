#pragma once

#include "physics/particles/collision/solid.h"
#include "physics/particles/particles.h"

#include <limits>
#include <span>
#include <vector>

namespace slosh::physics {

/// A particle that presses on a body.
struct BodyContact {
    int solid;
    int particle;
    int key;
    Vec2 position;
    float force;
    float mass;
    /// With its squared distance first.
    std::pair<float, std::size_t> nearest_facet{std::numeric_limits<float>::max(), 0};
};

/// A short piece of a body's outline, in the board's frame.
struct Facet {
    static constexpr int none = -1;

    Vec2 middle;
    Vec2 normal;
    float length;

    // These come from the particles that touch the body.
    int nearest_particle = none;
    float squared_clearance = square(seepage_tuning.wet_distance);  ///< To that particle.
    float wet_from = 1;  ///< This and the next are the extent of the particles along perp(normal).
    float wet_to = -1;
    float force = 0;

    float coarse_force = 0;  ///< From the coarse pressure and the air.

    // Seepage sets these.
    int opposite = none;  ///< The solid on the other side of a narrow gap.
    float gap = 0;
    float gap_pressure = 0;

    bool is_in_gap() const { return opposite != none; }
    bool is_wet() const { return nearest_particle != none; }
    bool is_wet_at(float along) const {
        return wet_from - pressure_tuning.wet_margin < along && along < wet_to + pressure_tuning.wet_margin;
    }
    bool is_open_and_wet() const { return is_wet() && !is_in_gap(); }

    /// This goes smoothly from 0 to 1 as the particles leave. A sudden change would shake the body.
    float emptiness() const {
        constexpr float low = square(0.5f);
        return positive_part(squared_clearance - low) / (square(seepage_tuning.wet_distance) - low);
    }
};

/// The outlines of the bodies, and how the particles touch them. They are found once in each tick.
class BodySurfaces {
public:
    struct Body {
        int solid;
        Range facets;
        float liquid_density;  ///< The mean of the particles that touch it, or 0 if none does.
    };

    BodySurfaces() { facets_.reserve(expected_facets); }

    /// The contacts may be in any order. Bodies that have none are left out, unless `with_dry_bodies` is set.
    void update(std::vector<BodyContact>& contacts, const Solids& solids, bool with_dry_bodies);

    std::span<const Body> bodies() const { return bodies_; }
    std::span<Facet> facets_of(const Body& body) {
        return std::span(facets_).subspan(body.facets.begin, body.facets.end - body.facets.begin);
    }

private:
    static void add_contacts(std::span<Facet> facets, std::span<BodyContact> contacts);

    std::vector<Body> bodies_;
    std::vector<Facet> facets_;
};

}  // namespace slosh::physics
