#pragma once

#include "kernels.h"
#include "reaction.h"
#include "solid.h"

#include <span>
#include <vector>

namespace slosh {

/// Soft contacts between one range of particles and the solids. They carry the weight of resting liquid, so
/// that rays are rarely needed.
class Contacts {
public:
    /// Finds the contacts, and gives the walls' share of the density to `scratch`.
    void find(const Particles& particles, Range range, const Solids& solids, Scratch& scratch);

    /// Once the pressure is known: kicks the particles, and adds what the solids feel to `reactions`.
    void push(const Particles& particles, const Solids& solids, Vec2 gravity, Scratch& scratch,
              std::span<Reaction> reactions) const;

    /// The particles that have a contact.
    std::span<const int> touching() const { return touching_; }

private:
    struct Candidate {
        Gap gap;  ///< In the board's frame.
        int solid;
        float weight;
    };

    struct Link {
        Candidate candidate;
        int next;  ///< Another for the same particle, or `no_link`.
    };

    struct Contact {
        int particle;
        int solid;
        Vec2 normal;
        float overlap;
        float weight;
    };

    static constexpr int no_link = -1;

    void link_bodies(const Particles& particles, Range range, const Solids& solids);
    void choose(int particle, Scratch& scratch);

    std::vector<int> first_link_;  ///< For each particle of the range.
    std::vector<Link> links_;
    std::vector<Candidate> candidates_;
    std::vector<Contact> contacts_;
    std::vector<int> touching_;
};

}  // namespace slosh
