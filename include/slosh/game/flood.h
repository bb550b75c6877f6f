#pragma once

#include "slosh/current/current.h"
#include "slosh/level/event.h"
#include "slosh/level/level.h"
#include "slosh/liquid/liquid.h"
#include "slosh/rigid/bodies.h"

namespace slosh {

/// The water and inks of a flooded level, on the grid that decides the outcome. Lengths are in metres. Ink is
/// counted in particles, where one particle is a square spacing of ink at full concentration, so the rules
/// can treat ink and liquid alike.
class Flood {
public:
    Flood(const Level& level, const Bodies& bodies);

    // These apply to the next step only.
    void jet(std::size_t zone);
    void pour(std::size_t tap, int particles);

    void step(Vec2 gravity, const Bodies& bodies, std::vector<Event>& events);

    /// Returns the water's impulse on each body in the last step, divided by the number of substeps.
    std::span<const Load> loads(int substeps);

    Count count_in(const Region& region, const Sieve& sieve) const;
    ByKind<int> count_by_kind() const;

    /// Returns particles that represent the ink, one for each particle's worth.
    std::vector<Particle> particles() const;

    /// Returns the conservation error in particles: the ink poured, minus the ink drained, faded or still
    /// present.
    double unaccounted() const;

    const GridState& flow() const { return current_.flow(); }
    float cell() const { return cell_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in, const Bodies& bodies);

private:
    /// The shape and mass properties of one body.
    struct Hull {
        Outline outline;  ///< In the body's own frame.
        Moments moments;
        bool driven;
    };

    /// A tap, in grid coordinates.
    struct Spout {
        int cell;
        Vec2 mouth;
        float radius;
        Vec2 velocity;  ///< In m/s.
        std::size_t lane;
        /// The particles to pour in the next step, if the tap is open.
        std::optional<int> due = std::nullopt;
    };

    Vec2 to_cells(Vec2 point) const { return point / cell_ + 0.5f; }
    Vec2 to_board(Vec2 point) const { return (point - 0.5f) * cell_; }
    Footprint footprint_of(Outline outline) const;
    std::size_t lane_of(Stuff stuff) const;
    void fill(const Outline& pool, std::size_t lane);
    void hold(std::span<const int> cells, Vec2 velocity);
    int cell_at_mouth(Vec2 mouth, const Region& walls) const;
    void run_spout(Spout& spout);
    void lose_ink(std::vector<Event>& events);
    std::array<double, Flooding::most_inks> sums() const;

    // These methods are in flood_bodies.cpp.
    void place_bodies(const Bodies& bodies);
    void carry_water(const Bodies& bodies, bool driven);
    void feel_water(const Bodies& bodies, Vec2 gravity);
    void evict_ink();
    void spill_ink();
    Vec2 place_of(int axis, int face) const;

    float cell_;
    float particles_in_cell_;
    std::vector<Kind> inks_;
    Stride stride_;
    ByKind<float> densities_{};
    Faces walls_;  ///< The level's walls only. The solver's own walls include the driven bodies.
    std::vector<int> drains_;
    std::vector<std::pair<std::vector<int>, Vec2>> jets_;  ///< The cells and the velocity of each zone.
    std::vector<Spout> spouts_;
    std::vector<Hull> hulls_;

    // These members are the saved state.
    Current current_;
    double drained_ = 0;  ///< The fraction of a drained particle that is not yet reported.
    double owed_ = 0;     ///< The amount of ink that should be on the grid.

    // These members are working data for one step.
    std::vector<Footprint> footprints_;
    Faces barriers_;  ///< The faces that stop ink: the walls and every body.
    std::vector<Load> loads_;
    std::vector<Load> shares_;
};

}  // namespace slosh
