#pragma once

#include "physics/particles/particles.h"

#include <vector>

namespace slosh::physics {

/// A weak, long-range attraction that makes puddles on a tray round. It is the gradient of a coarse, blurred
/// density grid.
class CohesionField {
public:
    /// Each material has its own field.
    explicit CohesionField(MaterialId material_id) : material_id_(material_id) {}

    MaterialId material_id() const { return material_id_; }
    void reserve(Vec2 board_size);

    /// Rebuilds the grid from where the particles will be after `lookahead` substeps. Call it for each tick.
    void rasterize(const Particles& particles, float lookahead);

    /// Adds the attraction to the forces that are stored in the velocities of `next`. Call it for each
    /// substep.
    void apply(const Particles& particles, Range range, float strength, Particles& next) const;

private:
    /// The node below and to the left of a point, and the point's fractional position in that cell.
    struct GridPoint {
        int node;
        Vec2 fraction;
    };

    GridPoint grid_point_of(Vec2 point) const;
    void blur(int stride);

    MaterialId material_id_;
    Vec2 origin_{0};
    glm::ivec2 size_{0};
    std::vector<float> density_;
    std::vector<float> blur_buffer_;
    std::vector<Vec2> gradient_;
};

}  // namespace slosh::physics
