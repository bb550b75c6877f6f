#pragma once

#include "blend.h"
#include "particles.h"

#include <optional>
#include <vector>

namespace slosh {

/// The per-particle values that one pass of a substep leaves for the next. ParticleContacts resets the
/// entries that it writes.
struct Scratch {
    Column<float> wall_density;
    Column<float> wall_grip;
    Column<float> deepest;  ///< The largest overlap of any contact.
    Column<float> density;
    Column<float> pressure;
    Column<float> kick_x, kick_y;  ///< Changes of velocity from contacts.

    // These are used only with a MaterialTable.
    Column<float> mass;
    Column<float> strain;  ///< The pressure before it was scaled for the material.

    void resize(int count, bool blended);
};

/// Neighbour lists as index offsets. For each vector of particles, a list holds a count and then that many
/// offsets.
struct Offsets {
    static constexpr int chunk = 512;

    std::vector<int> possible;  ///< The offsets to test, for one chunk of particles at a time.
    std::vector<int> useful;    ///< The offsets at which some lane has a neighbour, for the whole batch.

    void reserve(int particles, int lanes);
};

/// The parameters that apply to every particle in a substep, in solver units.
struct StepParams {
    Vec2 board{0};
    Vec2 gravity{0};
    float firmness = 1;
    bool thick = false;  ///< The fields below apply only if this is set. Plain water has a faster loop.
    float viscosity = 0;
    float tension = 0;
    float drag = 0;
    float wall_drag = 0;
    float friction = 0;
    float pull = 0;

    /// This is set when some liquid moves differently from water. It replaces the viscosity, tension and
    /// drags above.
    std::optional<Blend> blend = std::nullopt;
};

/// The vectorised passes, for one instruction set. A range must begin at a multiple of `widest_vector`.
struct Kernels {
    int lanes;

    /// Finds neighbours, density and pressure. Writes the new filtered pressure to `next`.
    void (*find_pressure)(const Particles& now, Range range, const StepParams& flow, Scratch& scratch,
                          Offsets& offsets, Particles& next);

    /// Sums the forces from neighbours, and stores the sums in the velocities of `next`.
    void (*find_forces)(const Particles& now, Range range, const Offsets& offsets, const StepParams& flow,
                        const Scratch& scratch, Particles& next);

    /// Integrates velocity and position without collision. Writes the remaining arrays of `next`.
    void (*advance)(const Particles& now, Range range, const Scratch& scratch, const StepParams& flow,
                    Particles& next);
};

/// Returns the kernels that this machine can run, widest first.
std::vector<Kernels> usable_kernels();

}  // namespace slosh
