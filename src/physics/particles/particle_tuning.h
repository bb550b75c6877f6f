#pragma once

// These constants are in solver units unless they say otherwise. The unit of length is the support radius
// (the distance within which particles interact), the unit of time is one substep, and a particle's mass is
// 1. Two particles a distance r apart overlap by q = max(0, 1 - r).

namespace slosh::physics {

/// The constants of the particle solver. Every level uses the same values.
struct Tuning {
    float support_radius =
        1.9f;  ///< In spacings. At 1.82 the liquid never rests; at 1.95 small waves die out.

    // Pressure is computed from the density, which is the sum of q² over the neighbours.
    float rest_density = 1.145f;    ///< At 1.13, liquid in a winding pipe keeps jittering.
    float stiffness = 0.5f;         ///< A higher value is unstable; a lower one loses volume.
    float density_floor = 0.1f;     ///< This keeps a lone particle's pressure finite.
    float min_pressure = -0.0042f;  ///< This holds a puddle together. A lower value damps shallow waves.
    float max_pressure = 0.09f;     ///< Without this limit, a dam break explodes.
    /// This damps sound waves. At 0 a deep pool rings; at 0.3 it is unstable.
    float filter_gain = 0.2f;
    float filter_rate = 0.02f;  ///< How fast the filtered pressure follows the pressure.

    // These forces act between neighbours.
    float core_repulsion = 0.025f;  ///< Repulsion at zero pressure. At 0.01 the particles lock in a lattice.
    float damping = 0.017f;         ///< A factor on closing speed. More makes the water viscous.
    /// A factor on closing speed squared. It keeps streams from passing through each other.
    float impact_damping = 0.5f;
    float min_distance = 1e-6f;  ///< This avoids division by zero for coincident particles.
    float max_speed = 0.6f;      ///< This is below `max_move`, to leave room for collision corrections.
    /// Above this density, forces are scaled down, or their sum would be unstable.
    float crushed_density = 3;

    // These forces act between particles and solids.
    /// The support radius, minus the depth at which the first row of particles would lie inside the wall.
    float contact_radius = 0.767f;
    float wall_density = 1.548f;        ///< This replaces the neighbours that a wall displaces.
    float wall_repulsion = 0.16f;       ///< Repulsion from a wall at zero pressure.
    float wall_repulsion_start = 0.4f;  ///< That repulsion starts at this overlap. At 0, thin films hover.
    float wall_damping = 0.05f;         ///< A factor on closing speed.
    float wall_drag = 0.08f;  ///< A factor on sliding speed squared. At 0, a stream loops round a cup.
    float body_drag = 0.01f;  ///< A factor on sliding speed. At 0, a floating ball never stops spinning.
    float min_contact_weight = 0.02f;  ///< A contact is dropped if nearer ones reduce its weight to this.
    int max_contacts = 3;
    float thin_wall = 0.9f;       ///< Particles on both sides of a thinner wall could be neighbours.
    float grid_cell_size = 0.5f;  ///< This must divide the row height, and be a whole number of columns.

    // These control continuous collision detection.
    float skin = 0.008f;  ///< This is many times the float precision on the largest board.
    /// The limit per substep for a particle or a body's surface. It is below `contact_radius`.
    float max_move = 0.7f;
    /// The limit per substep for a driven surface. Substeps are added to meet it.
    float max_driven_move = 0.5f;
    int max_pushes = 5;

    // These control the number of substeps.
    int min_substeps = 4;
    int max_added_substeps = 8;
    float max_gravity = 0.0026f;      ///< Substeps are added until gravity is below this.
    float relaxed_pressure = 0.081f;  ///< A substep is dropped only if the pressure would stay below this.
    int ticks_to_add = 45;            ///< At 30, a brief splash adds a substep.
    int ticks_to_drop = 180;          ///< At 60, the count oscillates and the liquid never rests.
    /// Stiffness ramps up for this long after a substep is added. Without the ramp, a deep pool leaps like a
    /// spring.
    int ticks_to_stiffen = 60;
    int outlier_count = 20;          ///< This many particles may exceed a pressure limit without effect.
    float outlier_fraction = 0.02f;  ///< This fraction of the particles may do so, if that is more.

    // These control how pools are filled, in spacings.
    float jitter = 0.02f;  ///< A perfect lattice would stand like a crystal.
    float spawn_clearance = 0.3f;
};

/// The constants for a tray. They make a puddle roll like a ball, because plain water would be too slippery
/// to steer.
struct TrayTuning {
    float drag = 1.5f;         ///< In 1/s. This sets the speed that a tilt gives.
    float friction = 0.3f;     ///< In m/s². This lets a puddle stop completely.
    float viscosity = 0.045f;  ///< This and the next two apply at the minimum number of substeps.
    float wall_drag = 0.05f;   ///< A factor on the whole speed of a particle near a wall.
    float tension = 0.1f;      ///< This acts between neighbours. Alone, it leaves puddles long and lumpy.
    float tension_rest_overlap = 0.45f;  ///< The overlap at which tension turns to repulsion.
    float cohesion = 25;  ///< In m/s². This acts further than tension, and makes puddles round.
    float cohesion_cell_size = 2;
    float cohesion_gradient_scale = 1.0f / 16;
};

/// The factors that convert a Material to a MaterialTable. They apply at the minimum number of substeps.
struct MaterialTuning {
    float viscosity = 0.15f;  ///< This acts between neighbours. At twice this, a heavy liquid is unstable.
    float softening = 0.4f;   ///< How much viscosity lowers pressure. At 0, deep honey is unstable.
    float wall_drag = 1;      ///< Multiplied by the viscosity squared. This is what makes honey slow.
    float tray_drag = 2;      ///< In 1/s, multiplied by the viscosity. It is the drag of a tray's floor.
    float adhesion = 0.01f;   ///< Attraction to a wall, multiplied by the viscosity squared.
    float tension = 0.2f;     ///< Multiplied by the cohesion.
    float gas_gravity = -0.3f;
    float gas_drag = 1;  ///< In 1/s.

    /// Neighbours of different materials exchange weight; otherwise the particle lattice would hold oil under
    /// water for ever. The exchange reaches full strength at this difference in density.
    float full_buoyancy_difference = 0.05f;
};

/// The constants for bodies in the liquid. See immersion.h.
struct ImmersionTuning {
    float wet_distance = 0.85f;  ///< A facet is dry if no particle is this near its middle.

    // These control seepage.
    float max_gap = 0.95f;     ///< Particles do not fill a narrower gap between two solids.
    float closed_gap = 0.04f;  ///< No particle gets into a gap of up to twice this.
    float min_facing =
        0.3f;  ///< A facet is on a body's front or back if the cosine of its angle exceeds this.
    float extra_pressure = 0.1f;  ///< Without it, noise in the pressure keeps a thin block in a corner.

    // These control the shear. Speeds are fractions of sqrt(gravity * support radius).
    float shear = 0.35f;         ///< The force along the surface, as a fraction of the force against it.
    float max_dry_share = 0.1f;  ///< A body is submerged if less of its outline than this is dry.
    float min_density_difference = 0.02f;  ///< Relative to the liquid's density.
    float full_density_difference = 0.2f;
    float max_speed =
        0.5f;  ///< The shear fades out as the body, or a particle that slides on it, nears this speed.
    float max_support = 0.1f;  ///< It ends if something holds this fraction of the body's net weight.

    // It also ends if the body has not advanced this far in this time, until the body is moved or gravity
    // turns.
    float min_progress = 0.1f;
    int ticks_to_stall = 240;
    float max_turn = 0.15f;  ///< In radians.
};

/// The constants for dye, reactions, stone and taps.
struct ChemistryTuning {
    float reaction_distance = 0.8f;  ///< Neighbours react within this distance.
    float dye_rate = 0.2f;           ///< Per tick, multiplied by the overlap. Above 0.4 it overshoots.
    float stone_radius = 0.29f;      ///< Discs one spacing apart overlap, but none covers a liquid neighbour.
    /// Discs within this distance are joined, so that pressure cannot force liquid between them.
    float stone_bond_distance = 0.9f;
    float stone_hold_distance = 0.6f;  ///< Stone sets only this near the surface of a wall or of other stone.
    int stones_round_pore = 4;         ///< A particle that is held by this many stones is in a pore.
    /// No stone forms within this distance of a free body, because the discs would wedge the body in place.
    float stone_body_clearance = 0.5f;
    /// Per tick. Faster particles do not turn to stone, or spray would hang in the air.
    float max_solidify_speed = 0.32f;
    /// A tap emits nothing within this distance of a particle, so a submerged tap pauses.
    float emission_clearance = 0.33f;
};

/// The thresholds at which an island sleeps and wakes. Speeds are fractions of sqrt(gravity * support
/// radius), which is 0.84 m/s by default.
struct SleepTuning {
    int ticks_between_checks = 15;
    /// Consecutive calm checks before sleep. With too few, a wave falls asleep as it reverses.
    int checks_to_sleep = 5;
    float max_flow_speed = 0.012f;  ///< A higher value leaves the arms of a U-tube unequal.
    float max_rms_speed = 0.04f;    ///< With a lower value, wide lakes are slow to fall asleep.
    float max_speed = 0.3f;         ///< This keeps a lake with a small leak awake.

    /// The liquid round a body stays awake if it rises or sinks this far, in support radii, during the
    /// checks.
    float max_body_drift = 0.02f;

    float wake_gravity_change = 0.003f;  ///< A change in gravity, as a fraction of full gravity.
    /// A change in density. With much less, a floating body wakes its pool as it settles.
    float wake_density_change = 0.02f;
};

inline constexpr Tuning tuning;
inline constexpr TrayTuning tray_tuning;
inline constexpr MaterialTuning material_tuning;
inline constexpr ImmersionTuning immersion_tuning;
inline constexpr ChemistryTuning chemistry_tuning;
inline constexpr SleepTuning sleep_tuning;

}  // namespace slosh::physics
