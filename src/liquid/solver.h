#pragma once

// An explicit SPH-style solver that takes several cheap substeps per tick. A substep finds the contacts,
// computes density and pressure, lets the caller step the bodies, applies forces and integrates, corrects the
// moves with ray casts, and sorts the particles. kernels.cpp has the equations, and docs/solver.md the
// overview.
//
// Every pass reads old values and writes only its own particles, so threads need no locks. Between substeps,
// the particles are always sorted by cell.

#include "chemistry.h"
#include "contacts.h"
#include "freezer.h"
#include "pace.h"
#include "pull.h"
#include "pushback.h"
#include "slosh/core/workers.h"
#include "slosh/liquid/liquid.h"
#include "sorter.h"

namespace slosh {

/// The implementation of Liquid. It owns the particles and runs the passes in order.
class Liquid::Solver {
public:
    Solver(const Vessel& vessel, const LiquidOptions& options);

    void pour(std::span<const std::pair<Outline, Stuff>> pools, std::span<const Motion> bodies);
    int begin_tick(Vec2 gravity, std::span<const Motion> bodies);
    std::span<const Load> press();
    void move(std::span<const Motion> bodies);
    void end_tick();
    int remove_in(const Region& region);

    // Machines act on the liquid through these methods, which are in effectors.cpp.
    void blow(const Region& region, Vec2 acceleration);
    void attract(const ForceField& acceleration_at, const Box& within);
    void paint(const Region& region, Dye dye);
    void expose(const Region& region, Kind agent, int tick);
    Yield react(int tick);
    int spurt(const Spurt& spurt, int most);
    void adopt(std::span<const Particle> particles, std::span<const Vec2> stones,
               std::span<const Motion> bodies);
    void wake_in(const Box& box);
    void brake(const Region& region, float rate);
    std::vector<Particle> take_in(const Region& region, Kinds kinds);
    bool has_room_at(Vec2 point) const;
    void give_back(std::span<const Particle> particles);
    void add_body(const Shape& shape, const Motion& motion);
    void remove_body(std::size_t body);
    void set_absent(std::size_t body, bool absent) { solids_[body + 1].absent = absent; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in, std::span<const Motion> bodies);

    Units units() const { return {spacing_, pace_.substeps()}; }
    int substeps() const { return pace_.substeps(); }
    Particle particle(int i, const Units& unit) const {
        return {now_.position(i) * unit.length, now_.velocity(i) * unit.speed(),
                now_.memory[i] / tuning.most_pressure, now_.stuff_of(i)};
    }
    const Particles& active() const { return now_; }
    const Freezer& freezer() const { return freezer_; }
    const Solids& solids() const { return solids_; }
    std::vector<Segment> rays() const;
    const ByKind<Material>& materials() const { return materials_; }
    std::span<const Vec2> stones() const { return stones_; }

private:
    /// A range of particles that one thread works on at a time. It is small enough to stay in that thread's
    /// cache.
    struct alignas(64) Batch {
        Range range;
        Offsets offsets;
        Contacts contacts;
        Pushback pushback;
        std::vector<Reaction> reactions;  ///< For each solid.
        std::vector<int> disturbed;       ///< The sleeping islands that must wake.
    };

    /// Calls `job(part, profiler)` for each batch, on any thread. Only the calling thread gets a profiler.
    template <class Job>
    void for_each_batch(const Job& job);

    /// Calls `visit(i)` for the active particles in a region, which is in metres.
    template <class Visit>
    void for_each_in(const Region& region, const Visit& visit);

    void reserve();
    void divide();
    void find_pressure(Batch& batch, Stopwatch* stopwatch);
    void place_bodies(std::span<const Motion> bodies);
    Load take_load(std::size_t body);
    void set_flow(Vec2 gravity);
    void change_pace();
    void place_stones();
    void recount_bodies();
    void append(const Particle& particle, std::uint32_t tag);

    void sort_all();
    void add_border();
    void wake_all();
    void wake_disturbed();
    void freeze_still();

    float spacing_;
    float gravity_;
    ByKind<Material> materials_;
    bool blended_;  ///< Whether any liquid moves differently from water.
    bool reacts_;
    bool freezes_;
    Stopwatch* stopwatch_;
    Solids solids_;
    Shore shore_;
    Kernels kernels_;
    Workers workers_;
    StepParams flow_;

    // These members are the saved state.
    Particles now_;
    Freezer freezer_;
    Pace pace_;
    std::vector<Vec2> stones_;      ///< In metres.
    std::vector<Load> late_loads_;  ///< Impulses from ray casts. Bodies receive them in the next substep.

    // These members are working data for one tick.
    std::vector<Pull> pulls_;
    Chemistry chemistry_;
    Particles next_;
    Scratch scratch_;
    std::vector<Batch> batches_;
    std::vector<Sorter> sorters_;  ///< One for each batch.
    int parts_ = 1;                ///< How many batches are in use.
    std::vector<Load> loads_;
    std::vector<int> doomed_;
    std::vector<int> disturbed_;
};

}  // namespace slosh
