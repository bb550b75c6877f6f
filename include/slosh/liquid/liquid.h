#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/coupling.h"
#include "slosh/core/material.h"
#include "slosh/core/particle.h"
#include "slosh/core/stopwatch.h"
#include "slosh/geometry/capsule.h"
#include "slosh/geometry/region.h"
#include "slosh/geometry/shape.h"

#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace slosh {

/// The settings from which a Liquid is created, in metres and seconds.
struct Vessel {
    struct Body {
        Shape shape;  ///< In the body's own frame.
        bool driven;
        bool gate = false;  ///< While a gate stands still, it holds liquid as a wall does.
    };

    Vec2 size{0};
    float spacing = 0;
    float gravity = 0;        ///< The strongest gravity that will be applied.
    float fastest_drive = 0;  ///< The top speed of any point of a driven body.
    bool from_above = false;  ///< The liquid lies on a tray, which drags on it.
    Shape walls;
    std::vector<Body> bodies;
    float strongest_push = 0;  ///< The largest acceleration from a fan or a magnet, in m/s².

    ByKind<Material> materials{};
    Kinds kinds = only(kind::water);  ///< Every material that can ever appear.
    bool dyed = false;                ///< Whether any particle can carry dye.
    std::vector<Recipe> recipes{};
};

/// The number of particles in a region.
struct Count {
    int all = 0;
    int picked = 0;   ///< The particles that pass the filter.
    double mass = 0;  ///< The sum of the densities of the matching particles.

    Count operator+(const Count& other) const {
        return {all + other.all, picked + other.picked, mass + other.mass};
    }
};

/// The number of particles that reactions changed in one tick.
struct Yield {
    int reacted = 0;
    int consumed = 0;  ///< The reacted particles that are no longer liquid.
};

/// Returns the acceleration of a particle with the given position and velocity.
using ForceField = std::function<Vec2(Vec2, Vec2)>;

/// A row of particles that comes out of a tap.
struct Spurt {
    Vec2 mouth;
    Vec2 velocity;
    float ahead;  ///< How far the row has already moved from the origin.
    int across;
    Stuff stuff;
    /// Every second particle is this many spacings ahead. Perfectly regular rows would stack like a crystal.
    float stagger = 0.04f;
};

/// Run-time options of the solver. They are not part of a level.
struct LiquidOptions {
    int threads = 1;      ///< This does not change the result.
    int most_lanes = 64;  ///< The widest SIMD vectors to use, in floats. This does not change the result.
    bool freeze = true;   ///< Whether resting liquid falls asleep. This changes the result.
    Stopwatch* stopwatch = nullptr;
};

/// The number of particles in each sleep state, and the current number of substeps.
struct Census {
    int active = 0;
    int border = 0;  ///< Sleeping particles that were in the border in the last tick.
    int frozen = 0;  ///< All other sleeping particles.
    int substeps = 0;
};

/// The geometry that the debug views show, in metres and in the board's frame.
struct Innards {
    std::vector<Capsule> colliders;
    std::vector<Segment> rays;  ///< The collision rays of the last tick.
    std::vector<Vec2> border;
};

/// The particle liquid. It takes the motion of the bodies and returns the impulses on them. docs/solver.md
/// explains the method.
///
/// To run a tick, call `begin_tick`, then `compute_pressure` and `integrate` for each substep, then
/// `end_tick`. Step the bodies between `compute_pressure` and `integrate`.
class Liquid {
public:
    Liquid(const Vessel& vessel, const LiquidOptions& options);
    ~Liquid();
    Liquid(Liquid&& other) noexcept;
    Liquid& operator=(Liquid&& other) noexcept;

    /// Fills each pool with particles, except where a solid or an earlier pool is.
    void pour(std::span<const std::pair<Outline, Stuff>> pools, std::span<const Motion> bodies);

    /// Adds copies of these particles and stones. It skips any particle that lies inside a solid.
    void adopt(std::span<const Particle> particles, std::span<const Vec2> stones,
               std::span<const Motion> bodies);

    /// Returns the number of substeps to take.
    int begin_tick(Vec2 gravity, std::span<const Motion> bodies);
    std::span<const Load> press();
    void move(std::span<const Motion> bodies);
    void end_tick();

    /// Returns how far any point of a body may move in one substep, in metres.
    float longest_body_move() const;

    int count() const;
    Count count_active_in(const Region& region, const Sieve& sieve) const;
    Count count_frozen_in(const Region& region, const Sieve& sieve) const;
    ByKind<int> count_by_kind() const;

    /// Returns whether any particle of these materials lies in the capsule.
    bool touches(const Capsule& capsule, Kinds kinds) const;

    /// Returns a counter that changes whenever the sleeping particles do, so that callers can cache results.
    /// It is not part of the saved state.
    std::uint64_t frozen_edition() const;

    /// Removes the particles whose path met the region in the last substep, and returns their number.
    int remove_in(const Region& region);

    // Call these in each substep, before `compute_pressure`. Accelerations are in m/s² and rates in 1/s.
    // `apply_acceleration` (a fan) moves a denser liquid less. `attract` (a magnet) moves only magnetic
    // liquids.
    void blow(const Region& region, Vec2 acceleration);
    void brake(const Region& region, float rate);
    void attract(const ForceField& acceleration_at, const Box& within);

    // Call these between ticks. Like the three above, they skip sleeping liquid; use `wake_in` to include it.
    void paint(const Region& region, Dye dye);
    void expose(const Region& region, Kind agent, int tick);

    /// Mixes dye, lets liquids react with each other, and applies the changes that `apply_agent` queued.
    Yield react(int tick);

    /// Emits the particles of the row that have room, up to `max_count`, and returns their number.
    int spurt(const Spurt& spurt, int most);

    void wake_in(const Box& box);

    /// Removes and returns the particles of these materials in the region, and wakes the liquid around them.
    std::vector<Particle> take_in(const Region& region, Kinds kinds);

    /// Returns whether the point is on the board and clear of the walls and stones.
    bool has_room_at(Vec2 point) const;

    /// Adds particles, each at a point where `has_room_at` is true. The solver moves them out of any body.
    void give_back(std::span<const Particle> particles);

    // Call these whenever a rigid body is added or removed, so that the indices stay the same.
    void add_body(const Shape& shape, const Motion& motion);
    void remove_body(std::size_t body);

    /// An absent body does not collide with liquid. This flag is not saved, so set it again after `load`.
    void set_absent(std::size_t body, bool absent);

    /// Returns the particles that turned to stone, oldest first. They are solid discs that never move.
    std::span<const Vec2> stones() const;
    float stone_radius() const;

    /// Returns the active particles, followed by the sleeping ones.
    std::vector<Particle> particles() const;

    /// These append to `particles`.
    void list_active(std::vector<Particle>& particles) const;
    void list_frozen(std::vector<Particle>& particles) const;

    Census census() const;
    Innards innards() const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in, std::span<const Motion> bodies);

private:
    class Solver;
    std::unique_ptr<Solver> solver_;
};

/// Returns the SIMD widths that this machine supports, in floats, widest first. The last is 1.
std::vector<int> lane_counts();

}  // namespace slosh
