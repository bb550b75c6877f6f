#pragma once

// Air has no particles. Each connected region of it is a pocket with one pressure, which is one more unknown
// of the coarse pressure (Goldade and Batty, "Constraint Bubbles", 2017). A pocket keeps its gas from tick to
// tick, and shares it out as it splits and joins.
//
// Volumes are in particles. Pressures are in the units of the coarse pressure, and are zero at one
// atmosphere.

#include "physics/particles/air/air_patches.h"
#include "physics/particles/air/small_bubbles.h"
#include "slosh/physics/common/air.h"

namespace slosh::physics {

struct Pocket {
    float gas = 0;  ///< The volume that it would have at one atmosphere.
    float volume = 0;
    float pressure = 0;
    float wake_pressure = 0;  ///< The pressure when the liquid round it was last all awake.
    Vec2 inner_point{0};
    float bubble_radius = 0;    ///< This is 0 unless liquid lies nearly all round it.
    ParticleMaterial liquid{};  ///< Of some particle that touches it.
    std::int32_t is_room = 0;   ///< See AirMode::open_room.
};

class Air {
public:
    /// A side of a cell of air that is against an active particle.
    struct Face {
        int pocket;
        int particle;
    };

    /// What is known of a pocket only during a tick.
    struct Boundary {
        float growth = 0;  ///< Of the volume in a substep.
        float vapour = 0;  ///< The gas that the particles of steam and fire in it stand for.
        int wet_edges = 0;
        bool is_new = true;  ///< It has no pressure yet.
        bool is_open = false;
        bool is_dug = false;
        bool is_driven = false;  ///< A moving driven body touches it.
        bool touches_sleeping = false;
    };

    /// `atmosphere` is the absolute pressure of the air outside.
    Air(AirRaster raster, float atmosphere, AirMode mode);

    /// Finds the pockets, and the patches of the bodies that air or liquid presses on. `substeps` is the time
    /// since the last update, which is 0 when liquid has woken during a tick.
    void update(const Particles& particles, const SleepingParticles& sleeping, const Solids& solids,
                BodySurfaces& surfaces, Vec2 gravity, int substeps);

    /// A pool that has just been drawn settles by a percent or two of its volume, which would be a large
    /// share of the air in a nearly full jar. While it does so, this gives a pocket the gas that keeps its
    /// pressure. Returns whether it did.
    bool allow_for_settling(int pocket);

    /// Returns nothing if the point is not in a pocket.
    std::optional<float> pressure_at(Vec2 point) const;

    bool is_settling() const { return settling_ticks_ > 0; }
    float atmosphere() const { return atmosphere_; }
    std::span<Pocket> pockets() { return pockets_; }
    std::span<const Pocket> pockets() const { return pockets_; }
    std::span<const Boundary> boundaries() const { return boundaries_; }
    std::span<const Face> faces() const { return faces_; }
    std::span<const BodyPatch> patches() const { return patch_finder_.patches(); }
    std::span<const CoveredPatch> covered_patches() const { return patch_finder_.covered_patches(); }
    const SmallBubbles& small_bubbles() const { return small_bubbles_; }

    // See Liquid. `length` is the solver's unit, in metres.
    std::vector<AirPocket> describe(float length) const;
    void list_bubbles(float length, Bubbles& bubbles) const;
    std::optional<AirPocket> released(float length) const;

    /// Lists the bounds of the air that has begun to push or pull on sleeping liquid.
    void find_disturbed(float tolerance, std::vector<Aabb>& boxes);

    void forget_stones() { raster_.forget_stones(); }

    void set_drain_open(std::size_t drain, bool is_open) { raster_.set_drain_open(drain, is_open); }

    /// Call this when sand has changed in a box. What is dug out held air, so it leaves no vacuum.
    void update_walls(const Aabb& box, const Solid& walls) { raster_.update_walls(box, walls, dug_cells_); }

    /// Makes the next `update` keep each pocket's pressure, by adding or removing gas, and fill any new hole.
    void let_in() { keeps_pressures_ = true; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    static constexpr int none = -1;

    AirPocket describe(const Pocket& pocket, float length) const;
    void find_open_pockets();
    void count_vapour(const Particles& particles);
    float measured_volume_of(int pocket) const;
    void share_gas();
    void find_faces(const Particles& particles);
    void add_body_growth(const Solids& solids, Vec2 gravity);
    void set_gas_from_pressure(int pocket);
    void update_volume(int index, int substeps);

    float atmosphere_;
    AirMode mode_;
    AirRaster raster_;

    // These members are the saved state.
    AirRegions regions_;
    std::vector<Pocket> pockets_;  ///< One for each region.
    SmallBubbles small_bubbles_;
    bool keeps_pressures_ = true;
    int settling_ticks_ = air_tuning.settling_ticks;

    std::vector<glm::ivec2> dug_cells_;  ///< Since the last update.
    std::vector<Pocket> previous_;
    std::vector<Boundary> boundaries_;
    std::vector<Face> faces_;
    std::vector<AirRegions::Overlap> parents_;
    std::vector<int> largest_overlaps_;
    std::vector<float> child_volumes_;
    int released_index_ = none;
    std::optional<Pocket> released_;  ///< The largest bubble that broke away in this tick.
    AirPatchFinder patch_finder_;
};

}  // namespace slosh::physics
