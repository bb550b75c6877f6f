#pragma once

#include "physics/particles/collision/body_surfaces.h"
#include "physics/particles/collision/impulse_accumulator.h"
#include "physics/particles/collision/wall_cell_index.h"
#include "physics/particles/solver/kernels.h"

#include <span>
#include <vector>

namespace slosh::physics {

/// Soft contacts between one range of particles and the solids. They carry the weight of resting liquid, so
/// that ray casts are rarely needed.
class ParticleContacts {
public:
    void reserve(int particles, int near_solids, bool has_bodies);

    /// Finds the contacts, and adds the walls' contribution to the density to `scratch`.
    void find(const Particles& particles, Range range, const Solids& solids, const WallCellIndex& wall_cells,
              Scratch& scratch);

    /// Adds the solids' share to the rates of change of density.
    void add_density_rates(const Particles& particles, const Solids& solids, Scratch& scratch) const;

    /// Appends the contacts with bodies. The pressure must be known.
    void list_body_contacts(const Particles& particles, const Solids& solids, const StepParams& params,
                            const Scratch& scratch, std::vector<BodyContact>& list) const;

    /// Writes each particle's change of velocity to `scratch`, and adds the impulses on the solids to
    /// `impulses`. The pressure must be known.
    void apply(const Particles& particles, const Solids& solids, const StepParams& params, Scratch& scratch,
               std::span<ImpulseAccumulator> impulses) const;

    /// Gives the bodies the rest of the reaction to the viscous drag. That drag is implicit, so `next` must
    /// hold the new velocities. `apply` has given them most of it, because a light body shakes if it all
    /// comes a substep late.
    void add_viscous_reactions(const Particles& now, const Particles& next, const Solids& solids,
                               const StepParams& params, std::span<ImpulseAccumulator> impulses) const;

    /// Resets the entries of `scratch` that the contacts wrote. Few particles have a contact, so this is
    /// faster than clearing every entry.
    void clear(Scratch& scratch) const;

    /// Returns the particles that have a contact.
    std::span<const int> touching() const { return touching_; }

private:
    /// Four surfaces of one solid, in the board's frame.
    struct Candidates {
        geometry::DistanceResult4 distances;
        Float4 weight;
        int solid;
    };

    /// A node in one particle's linked list of nearby body surfaces.
    struct Link {
        Candidates candidates;
        int next;  ///< The next node for the same particle, or `no_link`.
    };

    struct Contact {
        int particle;
        int solid;
        Vec2 normal;
        float overlap;
        float weight;
    };

    static constexpr int no_link = -1;

    void link_body_surfaces(const Particles& particles, Range range, const Solids& solids);
    void add(int particle, int solid, geometry::DistanceResult surface, float weight, Scratch& scratch);
    void gather(const Particles& particles, int particle, int first_link, const Solid& walls,
                Scratch& scratch);
    template <std::size_t extent>
    void select_contacts(int particle, std::span<Candidates, extent> candidates, Scratch& scratch);

    std::vector<int> first_link_;  ///< The head of each particle's list. All are `no_link` between calls.
    std::vector<Link> links_;
    std::vector<int> linked_;  ///< The particles that have links.
    std::vector<Candidates> candidates_;
    std::vector<Contact> contacts_;
    std::vector<int> touching_;
};

}  // namespace slosh::physics
