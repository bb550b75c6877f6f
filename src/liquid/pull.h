#pragma once

#include "particles.h"

#include <vector>

namespace slosh {

/// A weak, long-range attraction that makes puddles on a tray round. It is the gradient of a coarse, blurred
/// density grid.
class Pull {
public:
    /// Each material has its own field.
    explicit Pull(Kind kind) : kind_(kind) {}

    Kind kind() const { return kind_; }
    void reserve(Vec2 board);

    /// Rebuilds the grid from where the particles will be after `lookahead` substeps. Call it for each tick.
    void picture(const Particles& particles, float lead);

    /// Adds the attraction to the forces that are stored in the velocities of `next`. Call it for each
    /// substep.
    void add(const Particles& particles, Range range, float strength, Particles& next) const;

private:
    /// The node below and to the left of a point, and the point's fractional position in that cell.
    struct Place {
        int node;
        Vec2 share;
    };

    Place place_of(Vec2 point) const;
    void blur(int stride);

    Kind kind_;
    Vec2 origin_{0};
    glm::ivec2 size_{0};
    std::vector<float> amount_;
    std::vector<float> spare_;
    std::vector<Vec2> slope_;
};

}  // namespace slosh
