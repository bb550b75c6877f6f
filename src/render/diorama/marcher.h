#pragma once

#include "tableau.h"

#include <map>

namespace slosh {

/// Runs the ray marching shaders of the 3D view, and draws the result into a framebuffer.
class Marcher {
public:
    explicit Marcher(const std::filesystem::path& data);

    /// Starts to compile this level's shader, and returns whether `draw` could use it without waiting.
    bool prepare(const Level& level, const Outlook& outlook) {
        return program_for(level, outlook).is_compiled();
    }

    /// The render data must have a View3d, and the options must include 3D parameters. Throws if the driver
    /// rejects the shader.
    void draw(Tableau& board, const Eye& eye, const Caption& caption, const gl::Surface& surface);

private:
    /// Returns a shader variant with only the features that the level and the quality need, because a
    /// software renderer pays for every branch.
    gl::Program& program_for(const Level& level, const Outlook& outlook);

    /// Draws a quad, which by default covers the whole framebuffer.
    void fill(const gl::Program& program, const glm::mat4& to_clip = glm::mat4(1)) const;
    // Draws faces of the board's bounding box, to cover every pixel that may show the board.
    void fill_box(const gl::Program& program, const Cabinet& cabinet, const Eye& eye) const;

    std::filesystem::path folder_;
    gl::Name quad_ = gl::make_vertex_array();
    gl::Program develop_;
    gl::Program beyond_;
    std::map<std::string, gl::Program> programs_;
};

}  // namespace slosh
