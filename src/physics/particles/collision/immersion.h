#pragma once

// Particles fail a floating body in two ways, which are both made good here, once in each tick.
//
// Seepage: they cannot get under a block that lies on the floor, so the liquid above would hold it down. Real
// water seeps into any such gap. So the pressure in a gap is interpolated between its two ends, and acts on
// both of its sides.
//
// Shear: resting particles form a lattice, which is strong enough to hold a body that should sink or rise. So
// the surface of such a body pushes the particles that touch it from its front towards its back, until it
// moves. The body gets the opposite of each push.

#include "physics/particles/collision/impulse_accumulator.h"
#include "physics/particles/collision/solid.h"
#include "physics/particles/particles.h"

#include <limits>
#include <span>
#include <vector>

namespace slosh::physics {

/// A particle that presses on a free body.
struct BodyContact {
    int solid;
    int particle;
    int key;
    Vec2 position;
    float force;
    float mass;
    std::pair<float, std::size_t> nearest_facet{std::numeric_limits<float>::max(),
                                                0};  ///< With its squared distance first.
};

/// Finds how the free bodies lie in the liquid.
class Immersion {
public:
    /// Sets the bodies' `shear`, and finds the seepage. The contacts may be in any order.
    void update(std::vector<BodyContact>& contacts, Solids& solids, Vec2 gravity);

    /// Returns the impulse of the seepage on a solid in each substep.
    const ImpulseAccumulator& seepage_on(std::size_t solid) const { return seepage_[solid]; }

private:
    static constexpr int no_solid = -1;

    /// A short piece of a body's outline, in the board's frame.
    struct Facet {
        Vec2 middle;
        Vec2 normal;
        float length;
        int opposite = no_solid;  ///< The solid on the other side of a narrow gap.
        float gap = 0;
        float gap_pressure = 0;
        float squared_clearance = square(immersion_tuning.wet_distance);  ///< To the nearest particle.
        float force = 0;                                                  ///< From the particles.

        bool is_in_gap() const { return opposite != no_solid; }
        bool is_wet() const { return emptiness() < 1; }
        bool is_open_and_wet() const { return is_wet() && !is_in_gap(); }

        /// This goes smoothly from 0 to 1 as the particles leave. A sudden change would shake the body.
        float emptiness() const {
            constexpr float low = square(0.5f);
            return positive_part(squared_clearance - low) / (square(immersion_tuning.wet_distance) - low);
        }
    };

    void list_facets(const Solid& body);
    void add_contacts(std::span<BodyContact> contacts);

    /// Returns the shear for this tick, and counts the tick towards a stall.
    Vec2 update_shear(Solid& body, float liquid_density, Vec2 gravity) const;

    // `forwards` is the way that the body should sink or rise.
    void find_gaps(const Solids& solids, int body, Vec2 forwards);
    static float seepage_force_on(const Facet& facet, Vec2 forwards);
    void add_seepage(const Solids& solids, int body, Vec2 forwards);

    // These take one loop of the outline. `gradient` is that of the pressure in liquid at rest.
    static void find_gap_pressures(std::span<Facet> loop, Vec2 gradient);
    static std::optional<float> fit_pressure(std::span<const Facet> loop, std::ptrdiff_t first,
                                             std::ptrdiff_t step, Vec2 gap_normal, Vec2 gradient);

    std::vector<Facet> facets_;
    std::vector<ImpulseAccumulator> seepage_;
};

}  // namespace slosh::physics
