#pragma once

#include "slosh/level/event.h"
#include "slosh/level/level.h"
#include "slosh/physics/grid/cpu_grid_solver.h"
#include "slosh/physics/particles/liquid.h"
#include "slosh/physics/rigid/bodies.h"

namespace slosh::sim {

/// The water and inks of a flooded level, on the grid that decides the outcome. Lengths are in metres. Ink is
/// counted in particles, where one particle is a square spacing of ink at full concentration, so the rules
/// can treat ink and liquid alike.
class Flood {
public:
    Flood(const level::Level& level, const physics::Bodies& bodies);

    // These apply to the next step only.
    void set_drain_open(std::size_t drain, bool is_open) { drains_[drain].is_open = is_open; }
    void run_jet(std::size_t zone);
    void pour(std::size_t tap, int particles);

    void step(Vec2 gravity, const physics::Bodies& bodies, std::vector<level::Event>& events);

    /// Returns the water's impulse on each body in the last step, divided by the number of substeps.
    std::span<const physics::BodyImpulse> substep_impulses(int substeps);

    physics::ParticleCount count_in(const geometry::Region& region,
                                    const physics::ParticleFilter& filter) const;
    physics::PerMaterial<int> count_by_material() const;
    int count() const;

    /// Returns particles that represent the ink, one for each particle's worth.
    std::vector<physics::Particle> particles() const;

    /// Returns the conservation error in particles: the ink poured, minus the ink drained, faded or still
    /// present.
    double missing_ink() const;

    const physics::GridState& grid_state() const { return solver_.state(); }
    float cell() const { return cell_size_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in, const physics::Bodies& bodies);

private:
    struct Drain {
        Float4 shares;  ///< It is 1 for each ink that the drain takes.
        std::vector<int> cells;
        bool is_open = true;
    };

    /// The shape and mass properties of one body.
    struct BodyShape {
        geometry::Outline outline;  ///< In the body's own frame.
        geometry::AreaMoments moments;
        bool driven;
    };

    /// The push that the pressure keeps giving to the water at one face inside a free body.
    struct FacePush {
        int face;  ///< Twice the face's index, plus its axis.
        float delta_v;
    };

    /// A tap, in grid coordinates.
    struct GridTap {
        int cell;
        Vec2 mouth;
        float radius;
        Vec2 velocity;  ///< In m/s.
        std::size_t channel;
        /// The particles to pour in the next step, if the tap is open.
        std::optional<int> pending = std::nullopt;
    };

    Vec2 to_cells(Vec2 point) const { return point / cell_size_ + 0.5f; }
    Vec2 to_board(Vec2 point) const { return (point - 0.5f) * cell_size_; }
    physics::ShapeRaster rasterize(geometry::Outline outline) const;
    std::size_t channel_of(physics::ParticleMaterial material) const;
    void fill(const geometry::Outline& pool, std::size_t channel);
    void add_jet(std::span<const int> cells, Vec2 velocity);
    int cell_at_mouth(Vec2 mouth, const geometry::Region& walls) const;
    void run_tap(GridTap& tap);
    void drain_and_fade_ink(std::vector<level::Event>& events);
    std::array<double, level::GridFluidDef::max_inks> ink_totals() const;

    // These methods are in flood_bodies.cpp.
    void rasterize_bodies(const physics::Bodies& bodies);
    void impose_body_velocities(const physics::Bodies& bodies, bool driven);
    void compute_body_impulses(const physics::Bodies& bodies, Vec2 gravity);
    float push_at(int axis, int face) const;
    void evict_ink();
    void spread_excess_ink();
    Vec2 face_position(int axis, int face) const;

    float cell_size_;
    float particles_per_cell_;
    std::vector<physics::MaterialId> inks_;
    physics::GridStepParams params_;
    physics::PerMaterial<float> densities_{};
    physics::MacField walls_;  ///< The level's walls only. The solver's own walls include the driven bodies.
    std::vector<Drain> drains_;
    std::vector<std::pair<std::vector<int>, Vec2>> jets_;  ///< The cells and the velocity of each zone.
    std::vector<GridTap> taps_;
    std::vector<BodyShape> body_shapes_;

    // These members are the saved state.
    physics::CpuGridSolver solver_;
    double drained_remainder_ = 0;  ///< The fraction of a drained particle that is not yet reported.
    double expected_ink_ = 0;       ///< The amount of ink that should be on the grid.
    std::vector<FacePush> pushes_;  ///< Sorted by face.

    // These members are working data for one step.
    std::vector<physics::ShapeRaster> body_rasters_;
    physics::MacField barriers_;  ///< The faces that stop ink: the walls and every body.
    std::vector<physics::BodyImpulse> impulses_;
    std::vector<physics::BodyImpulse> substep_impulses_;
};

}  // namespace slosh::sim
