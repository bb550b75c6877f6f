#pragma once

// An explicit SPH-style solver that takes several cheap substeps per tick. A substep finds the contacts,
// computes density and pressure, lets the caller step the bodies, applies forces and integrates, corrects the
// moves with ray casts, and sorts the particles. kernels.cpp has the equations, and docs/methods.md the
// overview.
//
// Every pass reads old values and writes only its own particles, so threads need no locks. Between substeps,
// the particles are always sorted by cell.

#include "physics/particles/collision/particle_ccd.h"
#include "physics/particles/collision/particle_contacts.h"
#include "physics/particles/collision/seepage.h"
#include "physics/particles/collision/thin_walls.h"
#include "physics/particles/materials/chemistry.h"
#include "physics/particles/materials/cohesion_field.h"
#include "physics/particles/pressure/coarse_pressure.h"
#include "physics/particles/sleep/sleep_manager.h"
#include "physics/particles/solver/cell_sorter.h"
#include "slosh/base/thread_pool.h"
#include "slosh/physics/particles/liquid.h"

namespace slosh::physics {

/// The implementation of Liquid. It owns the particles and runs the passes in order.
class Liquid::Solver {
public:
    Solver(const LiquidWorldDef& def, const LiquidOptions& options);

    void fill_pools(std::span<const std::pair<geometry::Outline, ParticleMaterial>> pools,
                    std::span<const BodyState> bodies);
    int begin_tick(Vec2 gravity, std::span<const BodyState> bodies);
    std::span<const BodyImpulse> compute_pressure();
    void integrate(std::span<const BodyState> bodies);
    void end_tick();
    int remove_in(const geometry::Region& region, MaterialSet material_set);

    // Machines act on the liquid through these methods, which are in effectors.cpp.
    void apply_acceleration(const geometry::Region& region, const ForceField& acceleration_at);
    void attract(const ForceField& acceleration_at, const Aabb& within);
    void paint(const geometry::Region& region, Dye dye);
    void apply_agent(const geometry::Region& region, MaterialId agent, int tick);
    ReactionStats react(int tick);
    int emit(const Emission& emission, int max_count);
    void copy_from(std::span<const Particle> particles, std::span<const Vec2> stones,
                   std::span<const BodyState> bodies);
    void copy_pressures_from(const Solver& other);
    void let_air_in();
    void wake_in(const Aabb& box);
    void expect_unloading() { coarse_pressure_.expect_unloading(); }
    void apply_drag(const geometry::Region& region, float rate);
    std::vector<Particle> extract(const geometry::Region& region, MaterialSet material_set);
    std::vector<Particle> extract_in_sight(const geometry::Capsule& disc, MaterialSet material_set,
                                           std::size_t max_count);
    void update_sand(const Aabb& changed);
    void set_drain_open(std::size_t drain, bool is_open);
    bool has_room_at(Vec2 point) const;
    bool any_in(const geometry::Capsule& capsule, MaterialSet material_set, bool only_in_sight) const;
    void insert(std::span<const Particle> particles);
    void add_body(const geometry::Shape& shape, float density, const BodyState& state);
    void remove_body(std::size_t body);
    void set_absent(std::size_t body, bool absent) { solids_[body + 1].absent = absent; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in, std::span<const BodyState> bodies);

    SolverUnits units() const { return {spacing_, params_.substeps}; }
    int substeps() const { return params_.substeps; }
    Particle particle(int i, const SolverUnits& unit) const {
        return {now_.position(i) * unit.length, now_.velocity(i) * unit.speed(),
                now_.filtered_pressure[i] / tuning.max_pressure, now_.material_of(i)};
    }
    const std::shared_ptr<ThreadPool>& thread_pool() const { return thread_pool_; }
    const Particles& active() const { return now_; }
    const SleepManager& sleep_manager() const { return sleep_manager_; }
    const CoarsePressure& coarse_pressure() const { return coarse_pressure_; }
    const std::optional<Air>& air() const { return air_; }
    const Solids& solids() const { return solids_; }
    std::vector<Segment> rays() const;
    const PerMaterial<Material>& materials() const { return materials_; }
    std::span<const Vec2> stones() const { return stones_; }

private:
    /// A range of particles that one thread works on at a time. It is small enough to stay in that thread's
    /// cache.
    struct alignas(64) Batch {
        Range range;
        NeighbourOffsets offsets;
        ParticleContacts contacts;
        ScreenedParticles screened;
        ParticleCcd ccd;
        std::vector<ImpulseAccumulator> impulses;  ///< For each solid.
        std::vector<int> disturbed;                ///< The sleeping islands that must wake.
    };

    /// Calls `job(part, profiler)` for each batch, on any thread. Only the calling thread gets a profiler.
    template <class Job>
    void for_each_batch(const Job& job);

    /// Calls `visit(i)` for the active particles in a region, which is in metres.
    template <class Visit>
    void for_each_in(const geometry::Region& region, const Visit& visit);

    std::span<Solid> body_solids() { return std::span(solids_).subspan(1, impulses_.size()); }
    void reserve();
    void split_into_batches();
    void find_pressure(Batch& batch, ProfileSink* profiler);
    void set_body_states(std::span<const BodyState> bodies);
    BodyImpulse take_impulse(std::size_t body);
    void add_stones_from(std::size_t first);
    void find_forces(Batch& batch, float* density_rates);
    void update_fields();
    void keep_moving_bodies_awake();
    void resize_body_arrays();
    bool is_hidden(Vec2 position, Vec2 from) const;
    std::vector<Particle> take_removed();
    void append(const Particle& particle, std::uint32_t tag);

    void sort_all();
    void add_border();
    void wake_under_air();
    void wake_all();
    void wake_disturbed();
    void sleep_resting_islands();

    float spacing_;
    float gravity_;
    PerMaterial<Material> materials_;
    bool multi_material_;  ///< Whether any liquid moves differently from water.
    MaterialSet material_set_;
    bool has_chemistry_;
    bool allow_sleep_;
    ProfileSink* profiler_;
    Solids solids_;
    WallCellIndex wall_cells_;
    std::optional<WallCellIndex> thin_wall_cells_;
    Kernels kernels_;
    std::shared_ptr<ThreadPool> thread_pool_;
    StepParams params_;

    // These members are the saved state, with the `progress` of each body's solid.
    Particles now_;
    SleepManager sleep_manager_;
    CoarsePressure coarse_pressure_;
    std::optional<Air> air_;
    std::vector<Vec2> stones_;  ///< In metres.
    std::vector<BodyImpulse>
        deferred_impulses_;  ///< Impulses from ray casts. Bodies receive them in the next substep.

    // These members are working data for one tick.
    CohesionField cohesion_field_;
    BodySurfaces body_surfaces_;
    Seepage seepage_;
    std::vector<BodyContact> body_contacts_;
    int substeps_left_ = 0;
    bool needs_fields_ = true;
    bool has_forces_ = false;  ///< Whether `compute_pressure` has already found the forces of this substep.
    Chemistry chemistry_;
    Particles next_;
    Scratch scratch_;
    std::vector<Batch> batches_;
    std::vector<CellSorter> sorters_;  ///< One for each batch.
    int batch_count_ = 1;              ///< How many batches are in use.
    std::vector<BodyImpulse> impulses_;
    std::vector<int> removed_;
    std::vector<int> disturbed_;
    std::vector<Aabb> disturbed_boxes_;
};

}  // namespace slosh::physics
