#pragma once

// Pressure does not travel through frozen liquid, so a puddle freezes whole, once it is still, and thaws
// whole. For each tick, the frozen particles that something could reach are copied in among the active ones
// as the border. They keep their places, but they push back, bear floating bodies, and wake their puddle when
// their density changes.

#include "kernels.h"
#include "puddles.h"
#include "sleepers.h"
#include "solid.h"

namespace slosh {

class Freezer {
public:
    explicit Freezer(Vec2 board);

    void reserve(int particles);
    const Sleepers& sleepers() const { return sleepers_; }

    /// Returns whether gravity has changed enough, since it last did, to stir still liquid.
    bool feels(Vec2 gravity, float full_gravity);

    /// For the end of each tick. Returns whether some puddle is ready to freeze. `scale` is a typical speed.
    bool find_still(Particles& active, const Solids& solids, float scale);

    /// Takes those puddles out of `active`, for which `scratch` has the densities.
    void freeze(Particles& active, const Scratch& scratch);

    /// Appends the sleepers that particles or bodies could reach by moving so far.
    void add_border(Particles& particles, const Solids& solids, float travel);

    /// Lists the puddles whose border was disturbed in the substep that led to `next`.
    void watch(const Particles& next, Range range, const Scratch& scratch, std::vector<int>& disturbed) const;

    void remove_border(Particles& particles);

    /// Takes the border out, and appends the particles of these puddles, whose numbers must be sorted.
    void thaw(Particles& particles, std::span<const int> puddles);
    void thaw_all(Particles& particles);

    /// Nothing freezes until it has been still for the whole time from now.
    void restart_wait() { still_ticks_ = 0; }

    /// The tiles of the border in the last tick.
    std::span<const int> border_tiles() const { return border_tiles_; }

    void save(ByteWriter& out, bool mixed) const;
    void load(ByteReader& in, bool mixed);

private:
    enum class Duty : std::uint8_t { none, backing, watching };

    template <class Wakes>
    void thaw_where(Particles& particles, const Wakes& wakes);
    void dismiss_border();
    void call_up(const Box& box, float travel);

    // The state.
    Sleepers sleepers_;
    Vec2 still_gravity_{0};
    int still_ticks_ = 0;
    int next_puddle_ = 0;

    Puddles puddles_;
    std::vector<int> calm_;     ///< For each puddle: for how many checks running it has been calm.
    std::vector<Duty> duties_;  ///< For each tile.
    std::vector<int> border_tiles_;
    std::vector<int> leaving_;
};

}  // namespace slosh
