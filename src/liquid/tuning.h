#pragma once

// The solver's units: length is in reaches (how far particles feel each other), time is in substeps, and a
// particle's mass is 1. For two particles r apart, their overlap q is max(0, 1 - r).

namespace slosh {

struct Tuning {
    float reach = 1.9f;  ///< In spacings. At 1.82 liquid never rests; at 1.95 small waves die.

    // Pressure, from the density: the sum of q² over the neighbours.
    float rest_density = 1.145f;      ///< At 1.13 a winding pipe keeps trembling.
    float stiffness = 0.5f;           ///< More is unstable; less loses volume.
    float density_floor = 0.1f;       ///< Keeps a lone particle's pressure finite.
    float least_pressure = -0.0042f;  ///< Holds a puddle together. Lower damps shallow waves.
    float most_pressure = 0.09f;      ///< Without it, a dam break explodes.
    float memory_gain = 0.2f;         ///< Damps sound. At 0 a deep pool rings; at 0.3 it boils.
    float memory_rate = 0.02f;        ///< How fast the memory follows the pressure.

    // Between neighbours.
    float core = 0.025f;           ///< Repulsion with no pressure. At 0.01 the lattice grips.
    float damping = 0.017f;        ///< Of closing speed. More makes the water thick.
    float impact_damping = 0.5f;   ///< Of its square, so that streams do not pass through each other.
    float least_distance = 1e-6f;  ///< Divisor for particles in one place.
    float top_speed = 0.6f;        ///< Under the longest move, to leave room for pushback.
    float crushed_density = 3;     ///< Past this, the many pushes are scaled down, or they would boil.

    // Against solids.
    float contact_reach = 0.767f;  ///< A reach, less the depth of the wall's own first row.
    float wall_density = 1.548f;   ///< Stands in for the neighbours that a wall displaces.
    float wall_core = 0.16f;       ///< Repulsion that needs no pressure,
    float wall_core_from = 0.4f;   ///< from this overlap on. At 0, films hover.
    float wall_damping = 0.05f;    ///< Of closing speed.
    float wall_drag = 0.08f;       ///< Of sliding speed squared. At 0, a stream loops round a cup.
    float body_drag = 0.01f;       ///< Of sliding speed. At 0, a floating ball spins for ever.
    float least_weight = 0.02f;    ///< A contact that nearer ones hide this well is dropped.
    int most_contacts = 3;
    float grid_cell = 0.5f;  ///< Must divide a row, and be whole columns.

    // Ray-cast pushback.
    float skin = 0.008f;         ///< Many times the gap between floats on the largest board.
    float longest_move = 0.7f;   ///< Of a particle or a body's surface. Under the contacts' reach.
    float longest_drive = 0.5f;  ///< Of a driven surface. There are as many substeps as this takes.
    int most_pushes = 5;

    // Substeps.
    int fewest_substeps = 4;
    int most_added_substeps = 8;
    float most_gravity = 0.0026f;     ///< There are as many substeps as this takes.
    float relaxed_pressure = 0.081f;  ///< One substep fewer must keep the pressure under this.
    int ticks_to_add = 45;            ///< At 30, a passing splash adds one.
    int ticks_to_drop = 180;          ///< At 60 the number hunts, and the liquid never rests.
    int ticks_to_stiffen = 60;        ///< After one is added. At once, a deep pool leaps like a spring.
    int few_particles = 20;           ///< So many may be over a bound,
    float few_share = 0.02f;          ///< or this share if that is more.

    // Pools, in spacings.
    float jitter = 0.02f;  ///< A perfect lattice would stand like a crystal.
    float pour_clearance = 0.3f;
};

/// What makes a puddle on a tray roll like a ball, where plain water would be too slippery to steer.
struct TrayTuning {
    float drag = 1.5f;           ///< 1/s. Sets the speed that a tilt gives.
    float friction = 0.3f;       ///< m/s². Lets a puddle stop dead.
    float viscosity = 0.045f;    ///< This and the next two are for the fewest substeps.
    float wall_drag = 0.05f;     ///< Of all speed, near a wall.
    float tension = 0.1f;        ///< Between neighbours. Alone it leaves a doughy sausage.
    float tension_rest = 0.45f;  ///< The overlap at which tension turns to repulsion.
    float pull = 25;             ///< m/s². Reaches further than tension, and makes puddles round.
    float pull_cell = 2;
    float pull_weight = 1.0f / 16;
};

/// From a Material to what the kernels use. These are for the fewest substeps.
struct BlendTuning {
    float viscosity = 0.15f;  ///< Between neighbours. At twice this, a heavy liquid is unstable.
    float softening = 0.4f;   ///< Of pressure, by viscosity. Without it a deep pool of honey boils.
    float drag = 2;           ///< 1/s, times the viscosity.
    float wall_drag = 1;      ///< Times the viscosity squared. This is what makes honey slow.
    float cling = 0.01f;      ///< Towards a wall, likewise.
    float tension = 0.2f;     ///< Times the cohesion.
    float gas_gravity = -0.3f;
    float gas_drag = 1;  ///< 1/s.

    /// Neighbours of unlike liquids trade weight, or the lattice would hold oil under water for ever.
    float full_lift_at = 0.05f;  ///< This difference in density.
};

struct ChemistryTuning {
    float touch = 0.8f;          ///< Neighbours this near react.
    float dye_rate = 0.2f;       ///< In a tick, times the overlap. Above 0.4 it overshoots.
    float stone_radius = 0.29f;  ///< Discs a spacing apart overlap, and none covers a liquid neighbour.
    float stone_bond = 0.9f;     ///< Discs this near are joined, so that no pressure forces liquid between.
    float body_room =
        0.5f;  ///< Nothing sets this near a free body, which would be wedged in a thousand discs.
    float setting_speed = 0.32f;  ///< In a tick. With no limit, spray would hang in the air as stone.
    float spurt_room = 0.33f;     ///< A tap adds nothing this near a particle, so a drowned one pauses.
};

/// When a puddle freezes and wakes. Speeds are shares of the root of gravity times reach, which is 0.84 m/s
/// by default.
struct FreezeTuning {
    int ticks_between_checks = 15;
    int checks = 5;           ///< Running. With too few, a wave freezes as it turns.
    float flow = 0.012f;      ///< More leaves the arms of a U-tube unequal.
    float trembling = 0.04f;  ///< Less, and wide lakes are slow to freeze.
    float fastest = 0.3f;     ///< Keeps a lake with a small leak awake.

    float waking_gravity = 0.003f;  ///< A change, as a share of full gravity.
    float waking_density = 0.02f;   ///< A change. Much less, and a float wakes its pool by settling.
};

inline constexpr Tuning tuning;
inline constexpr TrayTuning tray_tuning;
inline constexpr BlendTuning blend_tuning;
inline constexpr ChemistryTuning chemistry_tuning;
inline constexpr FreezeTuning freeze_tuning;

}  // namespace slosh
