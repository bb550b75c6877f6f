#pragma once

#include "gl.h"
#include "palette.h"
#include "slosh/render/moment.h"

#include <vector>

namespace slosh {

/// The colour of a measure from 0 to 1 in the debug views.
Colour heat(float share);

/// Draws the debug views' dots, rays and colliders on the board.
class Marks {
public:
    explicit Marks(const std::filesystem::path& data);

    const gl::Program& program() const { return program_; }

    /// The program must be in use. `pixel` is a pixel's size in metres.
    void draw(const Moment& moment, float spacing, float pixel);

private:
    struct Mark {
        Segment line;
        Colour colour;
        Vec2 radii;  ///< Outer and inner.
    };

    gl::Program program_;
    gl::Instances instances_;
    std::vector<Mark> marks_;
};

}  // namespace slosh
