#pragma once

#include "physics/particles/materials/material_table.h"
#include "physics/particles/particles.h"

#include <optional>
#include <vector>

namespace slosh::physics {

/// The per-particle values that one pass of a substep leaves for the next. ParticleContacts resets the
/// entries that it writes.
struct Scratch {
    PaddedArray<float> wall_density;
    PaddedArray<float> wall_overlap;
    PaddedArray<float> max_overlap;  ///< The largest overlap of any contact.
    PaddedArray<float> density;
    PaddedArray<float> density_rate;  ///< Its change in one substep. It is found only once in each tick.
    PaddedArray<float> pressure;
    PaddedArray<float> kick_x,
        kick_y;  ///< Changes of velocity from the coarse pressure, if `has_kicks` is set.
    PaddedArray<float> contact_dvx, contact_dvy;  ///< Changes of velocity from contacts.

    // These are used only with a MaterialTable.
    PaddedArray<float> mass;
    PaddedArray<float> unscaled_pressure;  ///< The pressure before it was scaled for the material.

    void resize(int count, bool multi_material);
};

/// Neighbour lists as index offsets. For each vector of particles, a list holds a count and then that many
/// offsets.
struct NeighbourOffsets {
    static constexpr int chunk_size = 512;

    std::vector<int> candidates;  ///< The offsets to test, for one chunk of particles at a time.
    std::vector<int> confirmed;   ///< The offsets at which some lane has a neighbour, for the whole batch.

    void reserve(int particles, int lanes);
};

/// The parameters that apply to every particle in a substep, in solver units.
struct StepParams {
    Vec2 board_size{0};
    Vec2 gravity{0};
    int substeps = 1;
    bool has_kicks = false;
    bool top_down = false;  ///< The fields below apply only if this is set. Plain water has a faster loop.
    float viscosity = 0;
    float tension = 0;
    float drag = 0;
    float wall_drag = 0;
    float friction = 0;
    float cohesion = 0;

    /// This is set when some liquid moves differently from water. It replaces the viscosity, tension and
    /// drags above.
    std::optional<MaterialTable> material_table = std::nullopt;
};

/// The vectorised passes, for one instruction set. A range must begin at a multiple of `max_vector_width`.
struct Kernels {
    int lanes;

    /// Finds neighbours, density and pressure. Writes the new filtered pressure to `next`.
    void (*find_pressure)(const Particles& now, Range range, const StepParams& params, Scratch& scratch,
                          NeighbourOffsets& offsets, Particles& next);

    /// Sums the forces from neighbours, and stores the sums in the velocities of `next`. `list` is the
    /// start of the confirmed offsets. `rates`, unless it is null, gets the rates of change of density.
    void (*find_forces)(const Particles& now, Range range, const int* list, const StepParams& params,
                        const Scratch& scratch, Particles& next, float* rates);

    /// Integrates velocity and position without collision. Writes the remaining arrays of `next`.
    void (*advance)(const Particles& now, Range range, const Scratch& scratch, const StepParams& params,
                    Particles& next);
};

/// The neighbours of one particle, where a wall hides some.
struct VisibleNeighbours {
    /// A neighbour round a corner. It acts along the shortest path, as a force that came and went at once
    /// would keep the liquid there boiling.
    struct Indirect {
        int index;
        float distance;
        Vec2 away;  ///< The direction from the path's first corner to the particle.
    };

    const int* list;  ///< Those in plain view, in the form of a list of NeighbourOffsets.
    std::span<const Indirect> indirect;
};

// These repeat the first two passes for one particle.
void find_pressure_of(const Particles& now, int i, const VisibleNeighbours& neighbours,
                      const StepParams& params, Scratch& scratch, Particles& next);
void find_forces_on(const Particles& now, int i, const VisibleNeighbours& neighbours,
                    const StepParams& params, const Scratch& scratch, Particles& next, float* rates);

/// Returns the kernels that this machine can run, widest first.
std::vector<Kernels> usable_kernels();

}  // namespace slosh::physics
