#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/palette.h"

#include <vector>

namespace slosh {

/// The colour of a measure from 0 to 1 in the debug views.
Colour heat(float share);

/// How a mark stands in the 3D view.
enum class Relief : std::uint8_t {
    post,   ///< From the back to the front.
    wheel,  ///< From the back to the middle,
    cord,   ///< where this hangs.
    plaque  ///< On the back.
};

/// Lines, dots and rings on the board, gathered to be drawn together.
class Marks {
public:
    struct Mark {
        Segment line;
        Colour colour;
        Vec2 radii;  ///< Outer and inner.
    };

    /// For those that follow.
    void set_relief(Relief relief) { relief_ = relief; }

    void line(Vec2 from, Vec2 to, float radius, Colour colour) { add({{from, to}, colour, {radius, -1e6f}}); }
    void dot(Vec2 centre, float radius, Colour colour) { line(centre, centre, radius, colour); }
    void ring(Vec2 centre, float outer, float inner, Colour colour) {
        add({{centre, centre}, colour, {outer, inner}});
    }

    /// Angles are in turns, clockwise from the top.
    void arc(Vec2 centre, float radius, Vec2 turns, float line_radius, Colour colour);

    /// The debug views' particles, rays and colliders. `pixel` is a pixel's size in metres.
    void add_innards(const Moment& moment, float spacing, float pixel);

    /// Foam, spray and embers; or else what is only for show, and goes over all.
    void add_motes(const Moment& moment, bool showy);

    /// A dial on each puddle that is about to freeze.
    void add_chills(const Moment& moment, float trim);

    std::span<const Mark> all() const { return marks_; }
    std::span<const Relief> reliefs() const { return reliefs_; }
    void clear() {
        marks_.clear();
        reliefs_.clear();
    }

private:
    void add(const Mark& mark) {
        marks_.push_back(mark);
        reliefs_.push_back(relief_);
    }

    std::vector<Mark> marks_;
    std::vector<Relief> reliefs_;
    Relief relief_ = Relief::post;
};

}  // namespace slosh
