#pragma once

#include "physics/particles/collision/thin_walls.h"
#include "physics/particles/particles.h"
#include "slosh/base/rng.h"
#include "slosh/physics/particles/liquid.h"

#include <vector>

namespace slosh::physics {

/// Mixes dye and runs chemical reactions, once per tick. A particle that can still change is kept awake.
class Chemistry {
public:
    /// The solids must outlive this object.
    Chemistry(const LiquidWorldDef& def, const Solids& solids, int substeps);

    /// Exposes a particle to heat or cold. Any change is queued until `react`.
    void apply_agent(Particles& particles, int i, MaterialId agent, Rng& rng);

    /// Removes the particles that reactions consume, and appends those that turn to stone to `stones`. The
    /// particles must be sorted.
    ReactionStats react(Particles& particles, Rng& rng, std::vector<Vec2>& stones);

private:
    /// A reaction, as seen by one of its two reactants.
    struct Rule {
        float probability = 0;  ///< Per tick.
        MaterialId product = 0;
        MaterialId other_product = 0;
    };

    /// Two neighbours whose reaction would turn the first to stone.
    struct CrustPair {
        int setting;
        int partner;
        MaterialId partner_product;
    };

    void spread_crust(const Particles& particles);
    bool can_set(const Particles& particles, int i) const;
    void mix_dye(Particles& particles, int i, int j, float overlap);
    void react_pair(Particles& particles, int i, int j, float distance, Rng& rng);
    bool is_hidden(const Particles& particles, int i, int j);
    bool is_slow(const Particles& particles, int i) const;
    bool can_become(const Particles& particles, int i, MaterialId material_id) const;
    void queue_change(int i, MaterialId material_id, const Particles& particles);

    /// Indexed by a particle's material, then by what it meets.
    PerMaterial<std::array<Rule, materials::cold + 1>> rules_{};
    MaterialSet reactive_ = 0;  ///< Materials that react with another liquid.
    MaterialSet decaying_ = 0;  ///< Materials that change with time alone.
    bool dyed_;
    bool top_down_;
    const Solids& solids_;
    int substeps_;

    static constexpr MaterialId unchanged = 255;
    std::vector<MaterialId> changes_;  ///< Each particle's next material, applied at the end of the tick.
    std::vector<int> consumed_;
    std::vector<CrustPair> crust_pairs_;
    std::vector<int> crust_front_;
    NearbyThinWalls thin_walls_;
    int thin_walls_particle_ = -1;  ///< The particle that `thin_walls_` is near.
};

}  // namespace slosh::physics
