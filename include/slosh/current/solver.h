#pragma once

#include "slosh/current/footprint.h"

// This solves the incompressible Navier-Stokes equations on a staggered (MAC) grid:
//
//     du/dt = -(u · grad) u - grad p + viscosity * laplacian u + forces,    div u = 0
//
// Each step advects the velocity, adds viscosity and forces, projects out the divergence, and then moves the
// ink. This is the splitting of Stam, "Stable Fluids" (1999). See docs/currents.md. Lengths are in cells, and
// times are in seconds.

namespace slosh {

/// There are four inks, one in each lane. 1 is full strength.
using InkPlane = Plane<Four>;

/// The velocity, the ink and the walls of the grid.
struct GridState {
    Faces velocity;  ///< The velocity through each face. A closed face has the wall's velocity.
    InkPlane ink;
    Faces open;

    explicit GridState(Cells size = Cells(0)) : velocity(size), ink(size), open(open_faces(size)) {}

    Cells size() const { return ink.size(); }
    Vec2 velocity_at(Vec2 point) const;
};

/// The jets and the ink sources that act on each cell in every step.
struct Fixtures {
    Faces jets;         ///< Each cell's target velocity, multiplied by its jet strength.
    Plane<float> grip;  ///< From 0 to 1.
    InkPlane sources;   ///< A cell's ink is raised to at least this value.

    explicit Fixtures(Cells size) : jets(size), grip(size), sources(size) {}
};

/// A brush stroke that adds velocity or ink for one step.
struct Dab {
    Segment line{Vec2(0), Vec2(0)};
    float radius = 1;
    Vec2 velocity{0};
    float grip = 0;
    Four ink{};

    /// Returns a weight that falls from 1 on the line to 0 at the radius.
    float share_at(Vec2 point) const;
};

/// The parameters of one step.
struct Stride {
    static constexpr int multigrid = 0;

    float seconds = 1.0f / 60;
    float viscosity = 0;  ///< In cells²/s.
    float drag = 0;       ///< In 1/s. It models the two panes that the fluid lies between.
    Vec2 gravity{0};
    Four weights{};   ///< The weight of each ink, minus that of the clear fluid.
    Four decay{};     ///< The fraction of each ink that fades in a second.
    float noise = 0;  ///< The fraction of the grid that gets a speck of ink in this step.
    int seed = 0;
    Dab dab{};

    bool advects = true;
    bool projects = true;
    int sweeps = multigrid;
    int cycles = 2;
};

/// Returns the width of a speck of ink noise, in cells.
inline int speck_width(Cells size) {
    return 1 + size.y / 160;
}

/// Runs the kernels of a step in order. Subclasses implement the kernels on the CPU or in shaders, and their
/// results agree to within rounding error.
class CurrentSolver {
public:
    virtual ~CurrentSolver() = default;

    virtual void set_walls(const Faces& open) = 0;
    virtual void set_fixtures(const Fixtures& fixtures) = 0;

    void step(const Stride& stride);

    // These are the parts of a step.
    void move_fluid(const Stride& stride);
    void project(const Stride& stride);
    void sweep(int rung, int times);
    void cycle(int rung = 0);

    // Subclasses implement these kernels.
    virtual void advect(float seconds) = 0;
    virtual void diffuse(float amount) = 0;
    virtual void stir(const Stride& stride) = 0;
    virtual void find_divergence() = 0;
    virtual void relax(int rung, int colour) = 0;
    virtual void restrict_from(int rung) = 0;
    virtual void prolong_to(int rung) = 0;
    virtual void apply_pressure() = 0;
    virtual void feed_ink(const Stride& stride) = 0;
    virtual void pull_ink(float seconds) = 0;

    virtual int rungs() const = 0;
};

}  // namespace slosh
