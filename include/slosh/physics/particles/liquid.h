#pragma once

#include "slosh/base/bytes.h"
#include "slosh/base/profile_sink.h"
#include "slosh/base/thread_pool.h"
#include "slosh/geometry/capsule.h"
#include "slosh/geometry/region.h"
#include "slosh/geometry/terrain.h"
#include "slosh/physics/common/air.h"
#include "slosh/physics/common/coupling.h"
#include "slosh/physics/common/material.h"
#include "slosh/physics/common/particle.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace slosh::physics {

/// The settings from which a Liquid is created, in metres and seconds.
struct LiquidWorldDef {
    struct Body {
        geometry::Shape shape;  ///< In the body's own frame.
        bool driven;
        bool gate = false;  ///< While a gate stands still, it holds liquid as a wall does.
        float density = 1;
    };

    Vec2 size{0};
    float spacing = 0;
    float gravity = 0;          ///< The strongest gravity that will be applied.
    float max_drive_speed = 0;  ///< The top speed of any point of a driven body.
    bool top_down = false;      ///< The liquid lies on a tray, which drags on it.
    geometry::Shape walls;
    std::vector<Body> bodies;
    float max_zone_acceleration = 0;  ///< The largest acceleration from a fan or a magnet, in m/s².

    PerMaterial<Material> materials{};
    MaterialSet material_set = material_bit(materials::water);  ///< Every material that can ever appear.
    bool dyed = false;                                          ///< Whether any particle can carry dye.
    std::vector<Reaction> reactions{};

    AirMode air = AirMode::none;
    std::vector<geometry::Outline> drains{};  ///< Air that reaches one is open to the outside.
    std::shared_ptr<const geometry::Terrain> sand{};

    /// Tension and viscosity grow with the spacing. They are weakened to act as at a spacing this many times
    /// smaller.
    float coarsening = 1;
};

/// The number of particles in a region.
struct ParticleCount {
    int all = 0;
    int matching = 0;  ///< The particles that pass the filter.
    double mass = 0;   ///< The sum of the densities of the matching particles.

    ParticleCount operator+(const ParticleCount& other) const {
        return {all + other.all, matching + other.matching, mass + other.mass};
    }
};

/// The number of particles that reactions changed in one tick.
struct ReactionStats {
    int reacted = 0;
    int consumed = 0;  ///< The reacted particles that are no longer liquid.
};

/// Returns the acceleration of a particle with the given position and velocity.
using ForceField = std::function<Vec2(Vec2, Vec2)>;

/// A row of particles that comes out of a tap.
struct Emission {
    Vec2 origin;
    Vec2 velocity;
    float travelled;  ///< How far the row has already moved from the origin.
    int particle_count;
    ParticleMaterial material;
    /// Every second particle is this many spacings ahead. Perfectly regular rows would stack like a crystal.
    float stagger = 0.04f;
    /// If this is not empty, the particles that have room get these materials in turn, in place of
    /// `material`.
    std::span<const ParticleMaterial> materials{};
};

/// Run-time options of the solver. They are not part of a level.
struct LiquidOptions {
    int threads = 1;          ///< This does not change the result.
    int max_lanes = 64;       ///< The widest SIMD vectors to use, in floats. This does not change the result.
    bool allow_sleep = true;  ///< Whether resting liquid falls asleep. This changes the result.
    ProfileSink* profiler = nullptr;
};

/// The number of particles in each sleep state, and the number of substeps.
struct Stats {
    int active = 0;
    int border = 0;  ///< Sleeping particles that were in the border in the last tick.
    int asleep = 0;  ///< All other sleeping particles.
    int substeps = 0;
};

/// The geometry that the debug views show, in metres and in the board's frame.
struct DebugGeometry {
    std::vector<geometry::Capsule> colliders;
    std::vector<Segment> rays;  ///< The collision rays of the last tick.
    std::vector<Vec2> border;
    std::vector<Particle> loaded;  ///< Every particle, with the coarse pressure added to its own.
};

/// The particle liquid. It takes the motion of the bodies and returns the impulses on them.
/// docs/methods.md explains the method.
///
/// To run a tick, call `begin_tick`, then `compute_pressure` and `integrate` for each substep, then
/// `end_tick`. Step the bodies between `compute_pressure` and `integrate`.
class Liquid {
public:
    Liquid(const LiquidWorldDef& def, const LiquidOptions& options);
    ~Liquid();
    Liquid(Liquid&& other) noexcept;
    Liquid& operator=(Liquid&& other) noexcept;

    /// Fills each pool with particles, except where a solid or an earlier pool is.
    void fill_pools(std::span<const std::pair<geometry::Outline, ParticleMaterial>> pools,
                    std::span<const BodyState> bodies);

    /// Adds copies of these stones, and of the particles of another liquid on a board of the same size. It
    /// skips any particle that lies inside a solid. The pressures of the liquid and of the air carry over.
    void copy_from(const Liquid& other, std::span<const Vec2> stones, std::span<const BodyState> bodies);

    /// Returns the number of substeps to take.
    int begin_tick(Vec2 gravity, std::span<const BodyState> bodies);
    std::span<const BodyImpulse> compute_pressure();
    void integrate(std::span<const BodyState> bodies);
    void end_tick();

    /// Returns how far any point of a body may move in one substep, in metres.
    float max_body_move() const;

    int count() const;
    ParticleCount count_active_in(const geometry::Region& region, const ParticleFilter& filter) const;
    ParticleCount count_sleeping_in(const geometry::Region& region, const ParticleFilter& filter) const;
    PerMaterial<int> count_by_material() const;

    /// Returns whether any particle of these materials lies in the capsule.
    bool touches(const geometry::Capsule& capsule, MaterialSet material_set) const;

    /// Like `touches`, but a particle does not count if a solid hides the capsule's axis from it. A body that
    /// the axis lies in hides nothing.
    bool reaches(const geometry::Capsule& capsule, MaterialSet material_set) const;

    /// Returns a counter that changes whenever the sleeping particles do, so that callers can cache results.
    /// It is not part of the saved state.
    std::uint64_t sleep_revision() const;

    /// Removes the particles of these materials whose path met the region in the last substep, and returns
    /// their number.
    int remove_in(const geometry::Region& region, MaterialSet material_set = any_liquid);

    /// Call this between ticks, for each box in which the sand has changed. It wakes no liquid.
    void update_sand(const Aabb& changed);

    /// A closed drain lets no air in or out. This flag is not saved, so set it before each tick.
    void set_drain_open(std::size_t drain, bool is_open);

    // Call these in each substep, before `compute_pressure`. Accelerations are in m/s² and rates in 1/s.
    // `apply_acceleration` (a fan) moves a denser liquid less. `attract` (a magnet) moves only magnetic
    // liquids.
    void apply_acceleration(const geometry::Region& region, const ForceField& acceleration_at);
    void apply_drag(const geometry::Region& region, float rate);
    void attract(const ForceField& acceleration_at, const Aabb& within);

    // Call these between ticks. Like the three above, they skip sleeping liquid; use `wake_in` to include it.
    void paint(const geometry::Region& region, Dye dye);
    void apply_agent(const geometry::Region& region, MaterialId agent, int tick);

    /// Mixes dye, lets liquids react with each other, and applies the changes that `apply_agent` queued.
    ReactionStats react(int tick);

    /// Emits the particles of the row that have room, up to `max_count`, and returns their number.
    int emit(const Emission& emission, int max_count);

    void wake_in(const Aabb& box);

    /// Returns the solver's threads, which other work may use between ticks.
    const std::shared_ptr<ThreadPool>& thread_pool() const;

    /// Call this before each tick in which a strong force on the liquid is fading.
    void expect_unloading();

    /// Removes and returns the particles of these materials in the region, and wakes the liquid around them.
    std::vector<Particle> extract(const geometry::Region& region, MaterialSet material_set);

    /// This does the same for up to `max_count` particles in a disc, which no solid hides from its centre.
    std::vector<Particle> extract_in_sight(const geometry::Capsule& disc, MaterialSet material_set,
                                           std::size_t max_count);

    /// Returns whether the point is on the board and clear of the walls and stones.
    bool has_room_at(Vec2 point) const;

    /// Adds particles, each at a point where `has_room_at` is true. The solver moves them out of any body.
    void insert(std::span<const Particle> particles);

    // Call these whenever a rigid body is added or removed, so that the indices stay the same.
    void add_body(const geometry::Shape& shape, float density, const BodyState& state);
    void remove_body(std::size_t body);

    /// An absent body does not collide with liquid. This flag is not saved, so set it again after `load`.
    void set_absent(std::size_t body, bool absent);

    /// Returns the particles that turned to stone, oldest first. They are solid discs that never move.
    std::span<const Vec2> stones() const;
    float stone_radius() const;

    /// Returns the active particles, followed by the sleeping ones.
    std::vector<Particle> particles() const;

    /// The first replaces the contents of `particles`, and the second appends to it.
    void list_active(std::vector<Particle>& particles) const;
    void list_sleeping(std::vector<Particle>& particles) const;

    /// These find nothing before the first tick, or in a level without air.
    std::vector<AirPocket> air_pockets() const;
    void list_bubbles(Bubbles& bubbles) const;

    /// Returns the largest bubble that broke away from other air in the last tick.
    std::optional<AirPocket> released_air() const;

    /// Lets air fill the space that has been cleared of liquid, which would otherwise be a vacuum.
    void let_air_in();

    Stats stats() const;
    DebugGeometry debug_geometry() const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in, std::span<const BodyState> bodies);

private:
    class Solver;
    std::unique_ptr<Solver> solver_;
};

/// Returns the SIMD widths that this machine supports, in floats, widest first. The last is 1.
std::vector<int> lane_counts();

}  // namespace slosh::physics
