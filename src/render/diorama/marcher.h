#pragma once

#include "tableau.h"

#include <map>

namespace slosh {

/// Casts the rays of the 3D view, and puts the picture on a surface.
class Marcher {
public:
    explicit Marcher(const std::filesystem::path& data);

    /// Starts to compile this level's shader, and returns whether `draw` could use it without waiting.
    bool prepare(const Level& level, const Outlook& outlook) {
        return program_for(level, outlook).is_compiled();
    }

    /// The tableau must have a diorama, and the caption an outlook. Throws if the driver refuses the shader.
    void draw(Tableau& board, const Eye& eye, const Caption& caption, const gl::Surface& surface);

private:
    /// A program has only what its level and its quality need, as a software renderer pays for every branch.
    gl::Program& program_for(const Level& level, const Outlook& outlook);

    /// A square, which by default is the whole surface.
    void fill(const gl::Program& program, const glm::mat4& to_clip = glm::mat4(1)) const;
    void fill_box(const gl::Program& program, const Cabinet& cabinet, const Eye& eye) const;

    std::filesystem::path folder_;
    gl::Name quad_ = gl::make_vertex_array();
    gl::Program develop_;
    gl::Program beyond_;
    std::map<std::string, gl::Program> programs_;
};

}  // namespace slosh
