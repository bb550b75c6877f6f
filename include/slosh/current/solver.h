#pragma once

#include "slosh/current/footprint.h"

// A fluid that fills a grid; docs/currents.md explains it. Lengths are in cells, and times in seconds.

namespace slosh {

/// There are four inks, one in each lane. 1 is full strength.
using InkPlane = Plane<Four>;

struct GridState {
    Faces velocity;  ///< Through each face. At a shut one it is the wall's own.
    InkPlane ink;
    Faces open;

    explicit GridState(Cells size = Cells(0)) : velocity(size), ink(size), open(open_faces(size)) {}

    Cells size() const { return ink.size(); }
    Vec2 velocity_at(Vec2 point) const;
};

/// What is at work in every step, for each cell.
struct Fixtures {
    Faces jets;         ///< The velocity that a cell is held to, times its grip.
    Plane<float> grip;  ///< From 0 to 1.
    InkPlane sources;   ///< Ink is made up to this.

    explicit Fixtures(Cells size) : jets(size), grip(size), sources(size) {}
};

/// A touch of a brush, for one step.
struct Dab {
    Segment line{Vec2(0), Vec2(0)};
    float radius = 1;
    Vec2 velocity{0};
    float grip = 0;
    Four ink{};

    /// From 1 on its line to 0 at its radius.
    float share_at(Vec2 point) const;
};

struct Stride {
    static constexpr int multigrid = 0;

    float seconds = 1.0f / 60;
    float viscosity = 0;  ///< Cells² a second.
    float drag = 0;       ///< 1/s, of the panes that it lies between.
    Vec2 gravity{0};
    Four weights{};   ///< Of each ink, less the clear fluid's.
    Four decay{};     ///< The share of each that fades in a second.
    float noise = 0;  ///< The share of all places that get a speck in this step.
    int seed = 0;
    Dab dab{};

    bool advects = true;
    bool projects = true;
    int sweeps = multigrid;
    int cycles = 2;
};

/// Of the ink's noise, in cells.
inline int speck_width(Cells size) {
    return 1 + size.y / 160;
}

/// The order of a step. Its kernels are on the CPU or in shaders, and give the same to within rounding.
class CurrentSolver {
public:
    virtual ~CurrentSolver() = default;

    virtual void set_walls(const Faces& open) = 0;
    virtual void set_fixtures(const Fixtures& fixtures) = 0;

    void step(const Stride& stride);

    // Its parts.
    void move_fluid(const Stride& stride);
    void project(const Stride& stride);
    void sweep(int rung, int times);
    void cycle(int rung = 0);

    // The kernels.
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
