#pragma once

#include "gl.h"
#include "slosh/geometry/outline.h"
#include "slosh/render/palette.h"

namespace slosh {

/// Fills and strokes smooth outlines, which stay sharp at any size. A fill's own edge is jagged, so it wants
/// a stroke.
class Paths {
public:
    struct Pen {
        Colour colour;
        float width;
        Vec2 light{0};  ///< The line is thinner and fainter where it faces away from this.
    };

    explicit Paths(const std::filesystem::path& data);

    const gl::Program& program() const { return program_; }

    /// Comes first in each frame. `pixel` is a pixel's size in the outlines' units.
    void begin(const glm::mat4& to_clip, float pixel);

    /// What `cover()` draws shows only within the outline. It must draw once over all of it, and discard
    /// nothing.
    template <class Cover>
    void fill(const Outline& outline, const Cover& cover) {
        mask(outline);
        cover();
        glDisable(GL_STENCIL_TEST);
    }

    void fill_with(const Outline& outline, Colour colour);
    void stroke(const Outline& outline, const Pen& pen);

private:
    struct Edge {
        Segment ends;
        Segment normals;  ///< At its ends, outwards.
        Vec2 hub;         ///< A fill is a fan of triangles from here, and is where an odd number lie.
    };

    void mask(const Outline& outline);
    void draw(const Outline& outline, float part);

    gl::Program program_;
    gl::Instances instances_{4, 4, 2};
    std::vector<Edge> edges_;
    bool stencil_is_clear_ = false;
};

}  // namespace slosh
