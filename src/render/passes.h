#pragma once

#include "gl.h"
#include "slosh/current/solver.h"

#include <array>
#include <map>

namespace slosh {

/// A pair of render targets. Each pass reads one and writes the other, and then they swap roles.
class Twins {
public:
    Twins(Pixels size, gl::Format format) : targets_{{{size, format}, {size, format}}} {}

    const gl::Target& now() const { return targets_.at(now_); }
    const gl::Texture& texture() const { return now().texture(); }

    /// Makes the other target current, and returns it.
    const gl::Target& turn() { return targets_.at(now_ = 1 - now_); }

private:
    std::array<gl::Target, 2> targets_;
    std::size_t now_ = 0;
};

/// Runs the grid fluid's fragment shaders. Each pass covers a whole texture.
class Passes {
public:
    explicit Passes(const std::filesystem::path& data) : folder_(data / "shaders" / "current") {}

    /// Returns whether the GPU can render to float textures, which the passes need.
    static bool are_possible();

    /// Makes the named program current, so that its inputs can be set. It is compiled on first use.
    const gl::Program& operator[](const std::string& name);

    void run(const gl::Target& target) const;

    /// Advects ink with MacCormack's two passes. The flow's cells are `scale` times as wide as the ink's.
    void pull_ink(const gl::Texture& flow, Twins& ink, const gl::Target& guess, float seconds, int scale);

private:
    std::filesystem::path folder_;
    std::map<std::string, gl::Program> programs_;
    gl::Name quad_ = gl::make_vertex_array();
};

/// Reads back a float target that has the extent of a grid of `size` cells. It is slow, and meant for tests.
InkPlane read_plane(const gl::Target& target, Cells size);

/// Uploads four grids as the channels of one texture. A null pointer gives a channel of zeros.
void upload(const gl::Texture& texture, const std::array<const Plane<float>*, 4>& planes);

/// Uploads the flow in the shaders' layout: the x and y velocities, then whether each of those faces is open.
void upload(const gl::Texture& texture, const GridState& flow);
void upload(const gl::Texture& texture, const InkPlane& ink);

}  // namespace slosh
