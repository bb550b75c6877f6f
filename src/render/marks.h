#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/palette.h"

#include <vector>

namespace slosh {

/// Maps a value from 0 to 1 to a colour for the debug views.
Colour heat(float share);

/// Selects the depth that a flat primitive occupies in the 3D view.
enum class Relief : std::uint8_t {
    post,   ///< It extends from the back to the front.
    wheel,  ///< It extends from the back to the middle.
    cord,   ///< It hangs at the middle depth.
    plaque  ///< It lies on the back plane.
};

/// Collects lines, dots and rings on the board, so that they can be drawn in one call.
class Marks {
public:
    /// A capsule, which is hollow if its inner radius is positive.
    struct Mark {
        Segment line;
        Colour colour;
        Vec2 radii;  ///< Outer and inner.
    };

    /// Sets the extrusion of the primitives that are added next.
    void set_relief(Relief relief) { relief_ = relief; }

    void line(Vec2 from, Vec2 to, float radius, Colour colour) { add({{from, to}, colour, {radius, -1e6f}}); }
    void dot(Vec2 centre, float radius, Colour colour) { line(centre, centre, radius, colour); }
    void ring(Vec2 centre, float outer, float inner, Colour colour) {
        add({{centre, centre}, colour, {outer, inner}});
    }

    /// Adds an arc. `turns` holds the start and end angles, in full turns clockwise from the top.
    void arc(Vec2 centre, float radius, Vec2 turns, float line_radius, Colour colour);

    /// Adds the particles, rays and colliders of the debug views. `pixel_size` is in metres.
    void add_innards(const Moment& moment, float spacing, float pixel);

    /// Adds foam, spray, tracers and embers. If `decorative` is set, it instead adds confetti and rings,
    /// which go on top of everything else.
    void add_motes(const Moment& moment, bool showy);

    /// Adds a progress dial to each puddle that is about to freeze.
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
