#pragma once

#include "particles.h"
#include "slosh/core/chance.h"
#include "slosh/liquid/liquid.h"
#include "solid.h"

#include <vector>

namespace slosh {

/// Mixes dye and runs chemical reactions, once per tick. A particle that can still change is kept awake.
class Chemistry {
public:
    /// The solids must outlive this object.
    Chemistry(const Vessel& vessel, const Solids& solids);

    void set_substeps(int substeps) { substeps_ = substeps; }

    /// Exposes a particle to heat or cold. Any change is queued until `react`.
    void expose(Particles& particles, int i, Kind agent, Chance& chance);

    /// Removes the particles that reactions consume, and appends those that turn to stone to `stones`. The
    /// particles must be sorted.
    Yield react(Particles& particles, Chance& chance, std::vector<Vec2>& stones);

private:
    /// A reaction, as seen by one of its two reactants.
    struct Fate {
        float chance = 0;  ///< Per tick.
        Kind gives = 0;
        Kind other_gives = 0;
    };

    void meet(Particles& particles, int i, int j, float distance, Chance& chance);
    bool can_become(const Particles& particles, int i, Kind kind) const;
    void become(int i, Kind kind, const Particles& particles);

    /// Indexed by a particle's material, then by what it meets.
    ByKind<std::array<Fate, kind::cold + 1>> fates_{};
    Kinds reactive_ = 0;                                ///< Materials that react with another liquid.
    Kinds fleeting_ = 0;                                ///< Materials that change with time alone.
    bool dyed_;
    const Solids& solids_;
    int substeps_ = 1;

    static constexpr Kind unchanged = 255;
    std::vector<Kind> changes_;  ///< Each particle's next material, applied at the end of the tick.
    std::vector<int> leaving_;
};

}  // namespace slosh
