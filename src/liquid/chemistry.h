#pragma once

#include "particles.h"
#include "slosh/core/chance.h"
#include "slosh/liquid/liquid.h"
#include "solid.h"

#include <vector>

namespace slosh {

/// Dye and reactions, once a tick. A particle with a change still to come is roused, so none is ever frozen.
class Chemistry {
public:
    /// The solids must outlive it.
    Chemistry(const Vessel& vessel, const Solids& solids);

    void set_substeps(int substeps) { substeps_ = substeps; }

    /// For a particle in heat or cold.
    void expose(Particles& particles, int i, Kind agent, Chance& chance);

    /// The particles must be sorted. Takes out those that are consumed, and appends those that set to
    /// `stones`.
    Yield react(Particles& particles, Chance& chance, std::vector<Vec2>& stones);

private:
    /// A recipe from one side.
    struct Fate {
        float chance = 0;  ///< In a tick.
        Kind gives = 0;
        Kind other_gives = 0;
    };

    void meet(Particles& particles, int i, int j, float distance, Chance& chance);
    bool can_become(const Particles& particles, int i, Kind kind) const;
    void become(int i, Kind kind, const Particles& particles);

    ByKind<std::array<Fate, kind::cold + 1>> fates_{};  ///< By a particle's kind, and what it meets.
    Kinds reactive_ = 0;                                ///< With another liquid.
    Kinds fleeting_ = 0;                                ///< With nothing.
    bool dyed_;
    const Solids& solids_;
    int substeps_ = 1;

    static constexpr Kind unchanged = 255;
    std::vector<Kind> changes_;  ///< For each particle. They wait for the end of the tick.
    std::vector<int> leaving_;
};

}  // namespace slosh
