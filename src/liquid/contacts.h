#pragma once

#include "kernels.h"
#include "reaction.h"
#include "shore.h"
#include "solid.h"

#include <span>
#include <vector>

namespace slosh {

/// Soft contacts between one range of particles and the solids. They carry the weight of resting liquid, so
/// that rays are rarely needed.
class Contacts {
public:
    /// Finds the contacts, and gives the walls' share of the density to `scratch`.
    void find(const Particles& particles, Range range, const Solids& solids, const Shore& shore,
              Scratch& scratch);

    /// Once the pressure is known: kicks the particles, and adds what the solids feel to `reactions`.
    void push(const Particles& particles, const Solids& solids, Vec2 gravity, Scratch& scratch,
              std::span<Reaction> reactions) const;

    /// The particles that have a contact.
    std::span<const int> touching() const { return touching_; }

private:
    struct Candidate {
        Vec2 normal;  ///< In the board's frame.
        float distance;
        float weight;
        int solid;
    };

    struct Link {
        Candidate candidate;
        int next;  ///< Another for the same particle, or `no_link`.
    };

    struct Contact {
        int particle;
        Candidate with;
    };

    static constexpr int no_link = -1;

    void link_bodies(const Particles& particles, Range range, const Solids& solids);
    void gather(const Particles& particles, int particle, int first_link, const Solid& walls,
                Scratch& scratch);
    void choose(int particle, std::span<Candidate> candidates, Scratch& scratch);

    std::vector<int> first_link_;  ///< For each particle of the range. All are `no_link` between calls.
    std::vector<Link> links_;
    std::vector<int> linked_;  ///< The particles that have links.
    std::vector<Candidate> candidates_;
    std::vector<Contact> contacts_;
    std::vector<int> touching_;
};

}  // namespace slosh
