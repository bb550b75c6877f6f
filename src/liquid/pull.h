#pragma once

#include "particles.h"

#include <vector>

namespace slosh {

/// A long, weak attraction that makes puddles on a tray round. It is the slope of a coarse, blurred picture
/// of the liquid.
class Pull {
public:
    /// Each liquid has its own.
    explicit Pull(Kind kind) : kind_(kind) {}

    Kind kind() const { return kind_; }
    void reserve(Vec2 board);

    /// For each tick. Pictures the particles where they will be after `lead` substeps.
    void picture(const Particles& particles, float lead);

    /// For each substep. Adds to the pushes that wait in the velocities of `next`.
    void add(const Particles& particles, Range range, float strength, Particles& next) const;

private:
    /// The node below and left of a point, and how far the point is towards the next ones.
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
