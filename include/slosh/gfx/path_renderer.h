#pragma once

// Paths are filled by the "stencil, then cover" method, so they need no triangulation. The first pass draws a
// triangle from one fixed point of a loop to each of its edges, and inverts the stencil under each triangle.
// A pixel is inside the path if an odd number of triangles cover it (the even-odd rule). The second pass
// draws over the whole path, colours only those pixels, and clears their stencil again.
//
// A stroke is one quad for each edge, with mitred ends.

#include "slosh/geometry/outline.h"
#include "slosh/gfx/colour.h"
#include "slosh/gfx/gl.h"

namespace slosh::gfx {

/// Fills and strokes outlines, which stay sharp at any size. The edge of a fill is not antialiased, so it
/// should be covered with a stroke.
class PathRenderer {
public:
    struct LineStyle {
        Colour colour;
        float width;
        Vec2 light{0};  ///< The line is thinner and fainter where it faces away from this direction.
    };

    explicit PathRenderer(const std::filesystem::path& data_dir);

    const Program& program() const { return program_; }

    /// Call this first in each frame. `pixel_size` is in the units of the outlines.
    void begin(const glm::mat4& to_clip, float pixel_size);

    /// Calls `cover()` and clips its drawing to the outline. `cover` must draw over the whole outline exactly
    /// once, and must not discard fragments.
    template <class Cover>
    void fill(const geometry::Outline& outline, const Cover& cover) {
        write_stencil(outline);
        cover();
        glDisable(GL_STENCIL_TEST);
    }

    void fill_solid(const geometry::Outline& outline, Colour colour);
    void stroke(const geometry::Outline& outline, const LineStyle& style);

private:
    struct Edge {
        Segment ends;
        Segment normals;  ///< The outward mitre vectors at the two ends.
        Vec2 fan_origin;  ///< The point that all triangles of the loop's fan share.
    };

    void write_stencil(const geometry::Outline& outline);
    void draw(const geometry::Outline& outline, float part);

    Program program_;
    InstancedQuads instances_{4, 4, 2};
    std::vector<Edge> edges_;
    bool stencil_is_clear_ = false;
};

}  // namespace slosh::gfx
