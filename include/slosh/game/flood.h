#pragma once

#include "slosh/current/current.h"
#include "slosh/level/event.h"
#include "slosh/level/level.h"
#include "slosh/liquid/liquid.h"
#include "slosh/rigid/bodies.h"

namespace slosh {

/// The water and the inks of a flooded level, on the grid that decides its outcome. All is in metres, and ink
/// is counted in particles, each a square spacing at full strength, so that the rules need know no
/// difference.
class Flood {
public:
    Flood(const Level& level, const Bodies& bodies);

    // These hold for the next step.
    void jet(std::size_t zone);
    void pour(std::size_t tap, int particles);

    void step(Vec2 gravity, const Bodies& bodies, std::vector<Event>& events);

    /// What the water did to each body in that step, as so many equal shares.
    std::span<const Load> loads(int substeps);

    Count count_in(const Region& region, const Sieve& sieve) const;
    ByKind<int> count_by_kind() const;

    /// Particles that stand in for the ink, one for each particle's worth.
    std::vector<Particle> particles() const;

    /// By how many particles there is less ink than was poured, less what drained or faded.
    double unaccounted() const;

    const GridState& flow() const { return current_.flow(); }
    float cell() const { return cell_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in, const Bodies& bodies);

private:
    struct Hull {
        Outline outline;  ///< In its own frame.
        Moments moments;
        bool driven;
    };

    /// A tap, in cells.
    struct Spout {
        int cell;
        Vec2 mouth;
        float radius;
        Vec2 velocity;  ///< In m/s.
        std::size_t lane;
        std::optional<int> due = std::nullopt;  ///< Particles, while it is open.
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

    // In flood_bodies.cpp.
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
    Faces walls_;  ///< The level's alone. The flow's own have the driven bodies too.
    std::vector<int> drains_;
    std::vector<std::pair<std::vector<int>, Vec2>> jets_;  ///< The cells and the velocity of each zone.
    std::vector<Spout> spouts_;
    std::vector<Hull> hulls_;

    // The state.
    Current current_;
    double drained_ = 0;  ///< What is left over from whole particles.
    double owed_ = 0;     ///< The ink that there should be.

    // For use within a step.
    std::vector<Footprint> footprints_;
    Faces barriers_;  ///< To ink: the walls, and every body.
    std::vector<Load> loads_;
    std::vector<Load> shares_;
};

}  // namespace slosh
