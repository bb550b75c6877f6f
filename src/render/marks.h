#pragma once

#include "gl.h"
#include "slosh/render/moment.h"
#include "slosh/render/palette.h"

#include <vector>

namespace slosh {

/// The colour of a measure from 0 to 1 in the debug views.
Colour heat(float share);

/// Lines, dots and rings on the board, gathered for one draw call.
class Marks {
public:
    explicit Marks(const std::filesystem::path& data);

    const gl::Program& program() const { return program_; }

    void line(Vec2 from, Vec2 to, float radius, Colour colour) {
        marks_.push_back({{from, to}, colour, {radius, -1e6f}});
    }
    void dot(Vec2 centre, float radius, Colour colour) { line(centre, centre, radius, colour); }
    void ring(Vec2 centre, float outer, float inner, Colour colour) {
        marks_.push_back({{centre, centre}, colour, {outer, inner}});
    }

    /// Angles are in turns, clockwise from the top.
    void arc(Vec2 centre, float radius, Vec2 turns, float line_radius, Colour colour);

    /// The debug views' particles, rays and colliders. `pixel` is a pixel's size in metres.
    void add_innards(const Moment& moment, float spacing, float pixel);

    /// Foam, spray and embers; or else what is only for show, and goes over all.
    void add_motes(const Moment& moment, bool showy);

    /// Draws and forgets all that was added. The program must be in use.
    void flush(float pixel);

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
