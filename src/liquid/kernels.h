#pragma once

#include "blend.h"
#include "particles.h"

#include <optional>
#include <vector>

namespace slosh {

/// What one pass of a substep leaves for the next, for each particle. Contacts clear their own part.
struct Scratch {
    Column<float> wall_density;
    Column<float> wall_grip;
    Column<float> deepest;  ///< The largest overlap of any contact.
    Column<float> density;
    Column<float> pressure;
    Column<float> kick_x, kick_y;  ///< Changes of velocity from contacts.

    // Only in a blend.
    Column<float> mass;
    Column<float> strain;  ///< The pressure before it was softened.

    void resize(int count, bool blended);
};

/// For each vector of particles in turn: a count, and then that many offsets.
struct Offsets {
    static constexpr int chunk = 512;

    std::vector<int> possible;  ///< For a chunk of particles at a time.
    std::vector<int> useful;    ///< For all: those at which some lane has a neighbour.

    void reserve(int particles, int lanes);
};

/// What acts on every particle in a substep, in the solver's units.
struct StepParams {
    Vec2 board{0};
    Vec2 gravity{0};
    float firmness = 1;
    bool thick = false;  ///< Whether the rest apply. Plain water has a faster loop.
    float viscosity = 0;
    float tension = 0;
    float drag = 0;
    float wall_drag = 0;
    float friction = 0;
    float pull = 0;

    /// Where there is more than water. It takes the place of the viscosity, tension and drags above.
    std::optional<Blend> blend = std::nullopt;
};

/// The vectorised passes, for one instruction set. A range must begin at a multiple of `widest_vector`.
struct Kernels {
    int lanes;

    /// Finds neighbours, density and pressure. Writes the new memory to `next`.
    void (*find_pressure)(const Particles& now, Range range, const StepParams& flow, Scratch& scratch,
                          Offsets& offsets, Particles& next);

    /// Adds up the pushes of neighbours, and leaves the sums in the velocities of `next`.
    void (*find_forces)(const Particles& now, Range range, const Offsets& offsets, const StepParams& flow,
                        const Scratch& scratch, Particles& next);

    /// Moves, heedless of walls. Writes the rest of `next`.
    void (*advance)(const Particles& now, Range range, const Scratch& scratch, const StepParams& flow,
                    Particles& next);
};

/// Those that this machine can run, widest first.
std::vector<Kernels> usable_kernels();

}  // namespace slosh
