#pragma once

// Pressure does not travel through sleeping liquid, so an island (a connected body of liquid) falls asleep as
// a whole once it is still, and wakes as a whole.
//
// In each tick, the sleeping particles that an active particle or a body could reach are copied into the
// active arrays. These copies are the border. They do not move, but they push back and carry floating bodies,
// and they wake their island when their density changes.

#include "kernels.h"
#include "puddles.h"
#include "sleepers.h"
#include "solid.h"

namespace slosh {

/// Puts resting liquid to sleep, and wakes it when it is disturbed.
class Freezer {
public:
    explicit Freezer(Vec2 board);

    void reserve(int particles);
    const Sleepers& sleepers() const { return sleepers_; }

    /// Returns whether gravity has changed enough to wake the liquid, since this last returned true.
    bool feels(Vec2 gravity, float full_gravity);

    /// Returns whether any island is ready to sleep. Call it at the end of each tick. `speed_scale` is the
    /// unit of the speed thresholds.
    bool find_still(Particles& active, const Solids& solids, float scale);

    /// Moves the islands that are ready out of `active`. `scratch` must hold the densities of `active`.
    void freeze(Particles& active, const Scratch& scratch);

    /// Appends the sleeping particles that active particles or bodies could reach by moving `travel`.
    void add_border(Particles& particles, const Solids& solids, float travel);

    /// Lists the islands whose border was disturbed in the substep that produced `next`.
    void watch(const Particles& next, Range range, const Scratch& scratch, std::vector<int>& disturbed) const;

    void remove_border(Particles& particles);

    /// Removes the border, and appends the particles of these islands. The island numbers must be sorted.
    void thaw(Particles& particles, std::span<const int> puddles);
    void thaw_all(Particles& particles);

    /// Makes every island wait the full time, from now, before it can sleep.
    void restart_wait() { still_ticks_ = 0; }

    /// Returns the tiles that were in the border in the last tick.
    std::span<const int> border_tiles() const { return border_tiles_; }

    void save(ByteWriter& out, bool mixed) const;
    void load(ByteReader& in, bool mixed);

private:
    enum class Duty : std::uint8_t { none, backing, watching };

    template <class Wakes>
    void thaw_where(Particles& particles, const Wakes& wakes);
    void dismiss_border();
    void call_up(const Box& box, float travel);

    // These members are the saved state.
    Sleepers sleepers_;
    Vec2 still_gravity_{0};
    int still_ticks_ = 0;
    int next_puddle_ = 0;

    Puddles puddles_;
    std::vector<int> calm_;     ///< For each island, the number of consecutive checks that found it calm.
    std::vector<Duty> duties_;  ///< For each tile.
    std::vector<int> border_tiles_;
    std::vector<int> leaving_;
};

}  // namespace slosh
