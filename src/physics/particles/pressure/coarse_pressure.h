#pragma once

// The particles alone are soft: a deep pool would be squeezed, and its loaded lattice would grip bodies. So a
// standing pressure F on a coarse mesh carries the weight, and the particles only keep their distance. This
// follows Raveendran, Wojtan and Turk, "Hybrid Smoothed Particle Hydrodynamics", 2011.
//
// Once in each tick, the strain that each particle is heading for is gathered at the nodes. A Poisson
// equation gives the impulse of pressure that would bring it back to the allowed strain. The particles and
// the bodies feel F and that impulse for one tick, and a part of the impulse stays in F.
//
// Without air F is never negative, so liquid that is hardly squeezed is left alone. With air it may fall to a
// vacuum, and also keeps the liquid from being stretched.
//
// F is scaled so that a particle of water accelerates by -grad F.

#include "physics/particles/air/air.h"
#include "physics/particles/collision/impulse_accumulator.h"
#include "physics/particles/pressure/pressure_mesh.h"
#include "physics/particles/pressure/pressure_system.h"
#include "physics/particles/solver/kernels.h"

namespace slosh::physics {

class CoarsePressure {
public:
    /// What an update reads and writes. `air` is null if there is none.
    struct World {
        Particles& particles;
        const SleepingParticles& sleeping;
        Scratch& scratch;
        const StepParams& params;
        const Solids& solids;
        BodySurfaces& surfaces;
        Air* air;

        /// Without air, a solve in every second tick is as good, and saves a third of the cost.
        float ticks_per_solve() const { return air == nullptr ? 2 : 1; }

        /// Returns the rate of expansion that a unit of strain asks for.
        float gain() const {
            return pressure_tuning.gain * ticks_per_solve() /
                   (pressure_tuning.lookahead_ticks * static_cast<float>(params.substeps));
        }
    };

    explicit CoarsePressure(Vec2 board_size) : mesh_(board_size) {}
    void reserve(int particles);
    void forget_walls_in(const Aabb& box) { mesh_.forget_walls_in(box); }

    /// Returns whether the next update needs the rates of density, and gives kicks.
    bool solves_next() const { return solves_next_; }

    /// Sets the field of the particles, and the coarse force of the facets. `scratch` must hold the densities
    /// and the strains. Returns false, and sets nothing, if the pressure is zero everywhere.
    bool update(const World& world, bool is_first_substep);

    /// Makes F follow a falling load more closely, in the next tick.
    void expect_unloading() { is_unloading_ = true; }

    /// Returns F at a point, roughly.
    float at(Vec2 point) const { return mesh_.stored_at(point); }

    /// Returns the impulse on a solid in each substep.
    const ImpulseAccumulator& impulse_on(std::size_t solid) const { return impulses_[solid]; }

    void save(ByteWriter& out) const {
        mesh_.save(out);
        out.put(solves_next_);
    }
    void load(ByteReader& in) {
        mesh_.load(in);
        solves_next_ = in.get<bool>();
    }

private:
    /// Sums over the particles of an element, with the weight of each corner.
    struct ElementSums {
        Float4 weight{};
        Float4 inverse_mass{};
        Float4 strain{};
        Float4 surface{};
        int last_air_contact = PressureMesh::none;
        bool is_asleep = false;
        bool touches_solid = false;
    };

    struct Node {
        static constexpr float no_edge = 1e30f;

        /// Of F, to the right, left, top and bottom.
        std::array<float, 4> rises{no_edge, no_edge, no_edge, no_edge};
        float weight = 0;
        float inverse_mass = 0;
        float strain = 0;
        float surface = 0;
        Vec2 bend{0};             ///< The second differences of F along x and y.
        float stored_weight = 0;  ///< Zero until the node has a pressure.
        bool is_asleep = false;
    };

    /// The faces between one pocket and one element.
    struct AirContact {
        Float4 weights;  ///< For each corner.
        int pocket;
        int element;
    };

    /// Sums over the nodes of a connected body of liquid.
    struct Vessel {
        float lowest = std::numeric_limits<float>::max();
        float highest = std::numeric_limits<float>::lowest();
        float weight = 0;
        float surface = 0;
        float target = 0;
        bool has_air = false;
        bool is_supported = false;
    };

    /// Sums over the rows that liquid, air and free bodies connect.
    struct PartSums {
        float target = 0;
        float diagonal = 0;
        int pockets = 0;
        bool is_held = false;  ///< It has an open pocket, or a node of sleeping liquid.
    };

    /// The lowest pressure round one loop of a body.
    struct LoopPressure {
        int solid;
        const Facet* end;  ///< Of the loop's facets.
        float lowest;
    };

    enum class Sums : std::uint8_t { weights, water, multi_material };

    template <Sums kind>
    void gather(const World& world);
    void recall_pressures(const World& world);
    std::span<const float> solve(const World& world);
    void add_wet_patches(BodySurfaces& surfaces);
    void find_air_contacts(const World& world);
    void assemble_elements();
    void guess_new_pressures(const World& world);
    void find_bends();
    void smooth();
    void assemble_nodes(const World& world);
    void find_vessels(const World& world);
    void leave_out_drops(const World& world);
    void soften_full_vessels(const World& world);
    void assemble_air(const World& world);
    void assemble_bodies(const World& world);
    void shift_sealed_parts(const World& world);
    void set_field(const World& world) const;
    void set_kicks(const World& world, std::span<const float> impulses) const;
    void apply_to_bodies(const World& world, std::span<const float> impulses);
    void apply_between_bodies(const World& world);
    const PressureMesh::Element& element_of(const AirContact& contact) const {
        return mesh_.elements()[contact.element];
    }
    int row_of_pocket(int pocket) const { return static_cast<int>(nodes_.size()) + pocket; }

    // These members hold the saved state.
    PressureMesh mesh_;
    bool solves_next_ = true;

    bool is_unloading_ = false;
    std::vector<float> no_impulses_;
    PressureSystem system_;
    std::vector<ElementSums> sums_;
    std::vector<Node> nodes_;
    std::vector<int> new_elements_;  ///< Those that have no stored pressures.
    std::vector<BodyPatch> patches_;
    std::vector<AirContact> air_contacts_;
    std::vector<float> standing_;  ///< F, for each node and then for each pocket.
    std::vector<ImpulseAccumulator> impulses_;
    std::vector<float> patch_pressures_;
    std::vector<LoopPressure> loop_pressures_;  ///< Only with air.
    std::vector<float> lowest_on_solids_;
    std::vector<Vessel> vessels_;  ///< For each node that is the root of a part.
    DisjointSets parts_;
    std::vector<PartSums> part_sums_;
};

}  // namespace slosh::physics
