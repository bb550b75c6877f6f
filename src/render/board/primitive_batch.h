#pragma once

#include "slosh/render/palette.h"
#include "slosh/render/render_state.h"

#include <vector>

namespace slosh::render {

/// Maps a value from 0 to 1 to a colour for the debug views.
gfx::Colour heat_map_colour(float fraction);

/// Selects the depth that a flat primitive occupies in the 3D view.
enum class Extrusion : std::uint8_t {
    full_depth,  ///< It extends from the back to the front.
    back_half,   ///< It extends from the back to the middle.
    front,       ///< It lies on the front of the walls.
    middle,      ///< It hangs at the middle depth.
    flat         ///< It lies on the back plane.
};

/// Collects lines, dots and rings on the board, so that they can be drawn in one call.
class PrimitiveBatch {
public:
    /// A capsule, which is hollow if its inner radius is positive.
    struct Primitive {
        Segment line;
        gfx::Colour colour;
        Vec2 radii;  ///< Outer and inner.
    };

    /// Sets the extrusion of the primitives that are added next.
    void set_extrusion(Extrusion extrusion) { extrusion_ = extrusion; }

    void line(Vec2 from, Vec2 to, float radius, gfx::Colour colour) {
        add({{from, to}, colour, {radius, -1e6f}});
    }
    void dot(Vec2 centre, float radius, gfx::Colour colour) { line(centre, centre, radius, colour); }
    void ring(Vec2 centre, float outer, float inner, gfx::Colour colour) {
        add({{centre, centre}, colour, {outer, inner}});
    }

    /// Adds an arc. `turns` holds the start and end angles, in full turns clockwise from the top.
    void arc(Vec2 centre, float radius, Vec2 turns, float line_radius, gfx::Colour colour);

    /// Adds the particles, rays and colliders of the debug views. `pixel_size` is in metres.
    void add_debug_geometry(const RenderState& state, float spacing, float pixel_size);

    /// Adds foam, spray, tracers and embers. If `decorative` is set, it instead adds confetti and rings,
    /// which go on top of everything else.
    void add_fx_particles(const RenderState& state, bool decorative);

    /// Adds the pale inside of the large bubbles. Under the liquid it is larger, and the liquid gives it
    /// its edge.
    void add_bubble_fills(const level::Level& level, const RenderState& state, bool is_under_liquid);

    /// Adds the small bubbles, and a glint for each large one. They go over the liquid.
    void add_bubbles(const level::Level& level, const RenderState& state);

    /// Adds a progress dial to each puddle that is about to freeze.
    void add_freeze_dials(const RenderState& state, float style_scale);

    std::span<const Primitive> all() const { return primitives_; }
    std::span<const Extrusion> extrusions() const { return extrusions_; }
    void clear() {
        primitives_.clear();
        extrusions_.clear();
    }

private:
    void add(const Primitive& primitive) {
        primitives_.push_back(primitive);
        extrusions_.push_back(extrusion_);
    }

    std::vector<Primitive> primitives_;
    std::vector<Extrusion> extrusions_;
    Extrusion extrusion_ = Extrusion::full_depth;
};

}  // namespace slosh::render
