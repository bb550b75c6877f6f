#pragma once

// Pressure does not travel through sleeping liquid, so an island (a connected body of liquid) falls asleep as
// a whole once it is still, and wakes as a whole.
//
// In each tick, the sleeping particles that an active particle or a body could reach are copied into the
// active arrays. These copies are the border. They do not move, but they push back and carry floating bodies,
// and they wake their island when their density changes.

#include "physics/particles/collision/solid.h"
#include "physics/particles/sleep/islands.h"
#include "physics/particles/sleep/sleeping_particles.h"
#include "physics/particles/solver/kernels.h"

namespace slosh::physics {

/// Restarts the wait for sleep of the particles that touch a solid.
void keep_awake_on(const Solid& solid, Particles& active);

/// Puts resting liquid to sleep, and wakes it when it is disturbed.
class SleepManager {
public:
    explicit SleepManager(Vec2 board_size);

    void reserve(int particles);
    const SleepingParticles& sleeping() const { return sleeping_; }

    /// Returns whether gravity has changed enough to wake the liquid, since this last returned true.
    bool check_gravity_change(Vec2 gravity, float full_gravity);

    /// Call this at the end of each tick. If it returns true, call `find_resting_islands`.
    bool is_check_due() { return ++ticks_since_wake_ % sleep_tuning.ticks_between_checks == 0; }

    /// Returns whether any island is ready to sleep. `speed_scale` is the unit of the speed thresholds.
    bool find_resting_islands(Particles& active, float speed_scale);

    /// Moves the islands that are ready out of `active`. `scratch` must hold the densities of `active`.
    void put_to_sleep(Particles& active, const Scratch& scratch);

    /// Appends the sleeping particles that active particles or bodies could reach by moving `travel`.
    void add_border(Particles& particles, const Solids& solids, float travel);

    /// Lists the islands whose border was disturbed in the substep that produced `next`.
    void find_disturbed(const Particles& next, Range range, const Scratch& scratch,
                        std::vector<int>& disturbed) const;

    void remove_border(Particles& particles);

    /// Removes the border, and appends the particles of these islands. The island numbers must be sorted.
    void wake(Particles& particles, std::span<const int> islands);
    void wake_all(Particles& particles);

    /// Makes every island wait the full time, from now, before it can sleep.
    void restart_sleep_timer() { ticks_since_wake_ = 0; }

    /// Returns the tiles that were in the border in the last tick.
    std::span<const int> border_tiles() const { return border_tiles_; }

    void save(ByteWriter& out, bool mixed) const;
    void load(ByteReader& in, bool mixed);

private:
    enum class BorderRole : std::uint8_t { none, supporting, watching };

    template <class Predicate>
    void wake_where(Particles& particles, const Predicate& should_wake);
    void clear_border_tiles();
    void add_border_tiles(const Aabb& box, float travel);

    // These members are the saved state.
    SleepingParticles sleeping_;
    Vec2 reference_gravity_{0};
    int ticks_since_wake_ = 0;
    int next_island_ = 0;

    Islands islands_;
    std::vector<int> calm_checks_;  ///< For each island, the number of consecutive checks that found it calm.
    std::vector<BorderRole> border_roles_;  ///< For each tile.
    std::vector<int> border_tiles_;
    std::vector<int> removed_;
};

}  // namespace slosh::physics
