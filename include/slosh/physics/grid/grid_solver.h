#pragma once

#include "slosh/physics/grid/shape_raster.h"

// This solves the incompressible Navier-Stokes equations on a staggered (MAC) grid:
//
//     du/dt = -(u · grad) u - grad p + viscosity * laplacian u + forces,    div u = 0
//
// Each step advects the velocity, adds viscosity and forces, projects out the divergence, and then moves the
// ink. This is the splitting of Stam, "Stable Fluids" (1999). See docs/methods.md. Lengths are in cells,
// and times are in seconds.

namespace slosh::physics {

/// There are four inks, one in each lane. 1 is full strength.
using InkGrid = Grid<Float4>;

/// The velocity, the ink and the walls of the grid.
struct GridState {
    MacField velocity;  ///< The velocity through each face. A closed face has the wall's velocity.
    InkGrid ink;
    MacField open;

    explicit GridState(CellCoord size = CellCoord(0)) : velocity(size), ink(size), open(open_faces(size)) {}

    CellCoord size() const { return ink.size(); }
    Vec2 velocity_at(Vec2 point) const;
};

/// The jets and the ink sources that act on each cell in every step.
struct Sources {
    MacField jets;             ///< Each cell's target velocity, multiplied by its jet strength.
    Grid<float> jet_strength;  ///< From 0 to 1.
    InkGrid ink;               ///< A cell's ink is raised to at least this value.

    explicit Sources(CellCoord size) : jets(size), jet_strength(size), ink(size) {}
};

/// A brush stroke that adds velocity or ink for one step.
struct BrushStroke {
    Segment line{Vec2(0), Vec2(0)};
    float radius = 1;
    Vec2 velocity{0};
    float strength = 0;
    Float4 ink{};

    /// Returns a weight that falls from 1 on the line to 0 at the radius.
    float falloff_at(Vec2 point) const;
};

/// The parameters of one step.
struct GridStepParams {
    static constexpr int multigrid = 0;

    float seconds = 1.0f / 60;
    float viscosity = 0;  ///< In cells²/s.
    float drag = 0;       ///< In 1/s. It models the two panes that the fluid lies between.
    Vec2 gravity{0};
    Float4 weights{};  ///< The weight of each ink, minus that of the clear fluid.
    Float4 decay{};    ///< The fraction of each ink that fades in a second.
    float noise = 0;   ///< The fraction of the grid that gets a speck of ink in this step.
    int seed = 0;
    BrushStroke brush{};

    bool advects = true;
    bool projects = true;
    int sweeps = multigrid;
    int cycles = 2;
};

/// Returns the width of a speck of ink noise, in cells.
inline int speck_width(CellCoord size) {
    return 1 + size.y / 160;
}

/// Runs the kernels of a step in order. Subclasses implement the kernels on the CPU or in shaders, and their
/// results agree to within rounding error.
class GridSolver {
public:
    virtual ~GridSolver() = default;

    virtual void set_walls(const MacField& open) = 0;
    virtual void set_sources(const Sources& sources) = 0;

    void step(const GridStepParams& params);

    // These are the parts of a step.
    void update_velocity(const GridStepParams& params);
    void project(const GridStepParams& params);
    void smooth(int level, int iterations);
    void v_cycle(int level = 0);

    // Subclasses implement these kernels.
    virtual void advect(float seconds) = 0;
    virtual void diffuse(float amount) = 0;
    virtual void apply_forces(const GridStepParams& params) = 0;
    virtual void compute_divergence() = 0;
    virtual void relax(int level, int colour) = 0;
    virtual void restrict_from(int level) = 0;
    virtual void prolong_to(int level) = 0;
    virtual void apply_pressure() = 0;
    virtual void apply_ink_sources(const GridStepParams& params) = 0;
    virtual void advect_ink(float seconds) = 0;

    virtual int level_count() const = 0;
};

}  // namespace slosh::physics
