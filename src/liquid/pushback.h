#pragma once

#include "kernels.h"
#include "reaction.h"
#include "solid.h"

#include <span>
#include <vector>

namespace slosh {

/// Ray-cast pushback: the guarantee that no particle passes into or through a solid.
///
/// A ray runs in a solid's own frame, from the old position in its old pose to the new position in its new
/// pose, so a body that moves onto a particle is met just as a particle that moves onto a wall.
class Pushback {
public:
    void reserve(int near_solids);

    /// Corrects the moves from `now` to `next`, and adds what the solids feel to `reactions`.
    /// `touching` lists the particles that have a contact.
    void correct(const Particles& now, Range range, std::span<const int> touching, const Scratch& scratch,
                 const Solids& solids, Particles& next, std::span<Reaction> reactions);

    /// The moves that were checked since `forget_rays`, up to about a thousand.
    std::span<const Segment> rays() const { return rays_; }
    void forget_rays() { rays_.clear(); }

private:
    void find_suspects(const Particles& now, Range range, std::span<const int> touching,
                       const Scratch& scratch, const Solids& solids, const Particles& next);

    std::vector<Box>
        swept_;  ///< For each solid, all places from which a particle could meet it in this substep.
    std::vector<int> suspects_;
    std::vector<Segment> rays_;
};

}  // namespace slosh
