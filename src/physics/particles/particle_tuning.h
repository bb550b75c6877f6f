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
    float max_gravity = 0.0026f;  ///< A level takes enough substeps to keep gravity below this.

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
    float cohesion_density = 0.025f;  ///< How far a unit of cohesion raises the density at rest.
    float max_tension_mass = 3;       ///< A heavier liquid gets no more tension, which would crush it.
    float gas_gravity = -0.3f;
    float gas_drag = 1;  ///< In 1/s.

    /// Neighbours of different materials exchange weight; otherwise the particle lattice would hold oil under
    /// water for ever. The exchange reaches full strength at this difference in density.
    float full_buoyancy_difference = 0.05f;
};

/// The constants for gaps between solids. See seepage.h.
struct SeepageTuning {
    float wet_distance = 0.85f;  ///< A facet is dry if no particle is this near its middle.
    float body_overlap = 0.06f;  ///< Bodies in contact overlap by less than this.
    float max_gap = 0.95f;       ///< Particles do not fill a narrower gap between two solids.
    float closed_gap = 0.04f;    ///< No particle gets into a gap of up to twice this.
    /// A facet is on a body's front or back if the cosine of its angle exceeds this.
    float min_facing = 0.3f;
    float extra_pressure = 0.1f;  ///< Without it, noise in the pressure keeps a thin block in a corner.
};

/// See surface_shear.h. Speeds are fractions of sqrt(gravity * support radius).
struct ShearTuning {
    float strength = 6;                    ///< In weights of a particle.
    float max_dry_share = 0.1f;            ///< A body is submerged if less of its outline than this is dry.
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

/// The constants of the coarse pressure. See coarse_pressure.h.
struct PressureTuning {
    float density_per_strain = 1.5f;
    float per_particle_pressure =
        2.1f;  ///< The F that does as much as a unit of the particles' own pressure.
    /// The load that is left to the particles, which is that of about ten rows. At 0.002 waves die sooner.
    float max_strain = 0.01f;
    float crushed_strain = 0.1f;  ///< Liquid that a machine crushes further counts as only this.
    float lookahead_ticks = 25;   ///< The strain is predicted this far ahead.
    float wall_rate = 1.75f;      ///< On the closing speed at a wall. At 1 or 2.5, a narrow pipe rings.
    float gain = 0.4f;         ///< The share of the predicted error that one tick mends. At 0.2 a pool bobs.
    float kept_share = 0.12f;  ///< Of each impulse, in F. More makes splashes last longer.
    float unloading_share = 0.6f;  ///< The same, while a fan or a magnet fades out.
    float smoothing = 0.004f;      ///< Of F, in each solve. More feeds waves.
    float lag_drag = 5;            ///< At 1 it just cancels the lag. At 3, a round bowl rocks on.
    float max_lag_drag = 0.1f;
    float compliance = 4e-5f;  ///< This keeps the system regular. At 5e-4, a winding pipe rings.

    // Loose particles let pressure escape. Froth that kept it would do work as it expanded.
    float surface_density = 1.1f;
    float surface_ramp = 0.1f;  ///< A particle is wholly loose at this much less.
    float surface_weight = 0.4f;

    float sealed_stiffness =
        4;  ///< F for each unit of strain in a sealed vessel. The particles have about 1.3.
    float sealed_share = 0.1f;  ///< A factor on the gain for the mean strain in a sealed vessel.

    float min_vessel_weight = 12;  ///< Fewer particles than this get no pressure of their own.
    float max_loose_share = 0.2f;  ///< A vessel with more loose particles is not full.

    float min_pressure = 1e-5f;  ///< Less is rounded to zero, so that the solve can stop.
    float max_pressure = 2;      ///< This is about 1,500 rows.
    float min_node_weight = 0.01f;
    float wet_margin = 0.3f;      ///< A facet is wet this far past the last particle.
    float carried_layer = 0.25f;  ///< The depth of the liquid that counts towards a body's mass in the solve.
    int max_fill_passes = 4;
    int min_sweeps = 2;  ///< On the finest level. Each coarser one has one more, or long pipes would ring.
    int coarsest_sweeps = 3;  ///< These are added where only links are left.
};

/// The constants for air. See air.h. Volumes are in particles.
struct AirTuning {
    float atmosphere = 100;     ///< In m²/s². It holds up 10 m of water at a gravity of 10.
    float solid_margin = 0.3f;  ///< Over half a cell of the raster, so that any wall is airtight.
    int max_film_cells = 4;     ///< Air passes through liquid up to this thick, which is three particles.

    float edge_volume = 0.45f;      ///< In cells, for each edge of a region.
    float volume_tolerance = 0.1f;  ///< For each edge. Within this, the count of cells is ignored.
    float volume_correction = 0.2f;

    float min_strain = 0.005f;   ///< Looser liquid is pulled together.
    float min_pressure = 0.02f;  ///< In atmospheres. Boyle's law is linear below this.
    float lookahead_ticks = 5;
    float gain = 0.7f;
    float face_weight = 0.7f;  ///< How firmly the liquid at a surface is held to the air's pressure.

    float full_vacuum_volume = 60;  ///< A smaller vacuum closes more gently.
    float min_vacuum_share = 0.33f;

    float max_pressure = 30;  ///< In atmospheres.
    float tap_pressure = 1;   ///< In atmospheres above the outside's. A tap stops against more.
    float vapour_volume = 3;  ///< The room that a particle of steam or fire takes when nothing presses on it.
    int settling_ticks = 45;
    /// This damps the first squeeze, whose rebound would blow air out from under a deep bell.
    float settling_lookahead_ticks = 24;
    float sealed_slack = 0.04f;  ///< A full sealed vessel may be stretched this much before it sucks.

    float min_pocket_volume = 12;  ///< A small bubble with this much gas opens a pocket.
    float max_bubble_volume = 24;
    float max_round_radius = 1.4f;  ///< A larger bubble is drawn with its true shape.
    float max_wall_bubble_volume = 100;
    float bubble_push = 0.05f;
    float wake_head = 0.15f;          ///< A change in the air's pressure, as a depth, that wakes the liquid.
    float min_wake_pressure = 2e-4f;  ///< In atmospheres, for weak gravity.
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
inline constexpr SeepageTuning seepage_tuning;
inline constexpr ShearTuning shear_tuning;
inline constexpr PressureTuning pressure_tuning;
inline constexpr AirTuning air_tuning;
inline constexpr ChemistryTuning chemistry_tuning;
inline constexpr SleepTuning sleep_tuning;

inline constexpr float particle_area = 1 / (tuning.support_radius * tuning.support_radius);
inline constexpr float pressure_cell_size = 2;
inline constexpr int expected_facets = 256;

/// Returns a generous guess at the number of elements in the pressure mesh.
inline constexpr int expected_elements(int particles) {
    return particles / 13 + 300;
}

}  // namespace slosh::physics
