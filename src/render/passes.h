#pragma once

#include "gl.h"
#include "slosh/current/solver.h"

#include <array>
#include <map>

namespace slosh {

/// Two textures that take turns to be read and to be written.
class Twins {
public:
    Twins(Pixels size, gl::Format format) : targets_{{{size, format}, {size, format}}} {}

    const gl::Target& now() const { return targets_.at(now_); }
    const gl::Texture& texture() const { return now().texture(); }

    /// The other, which from here on is `now`.
    const gl::Target& turn() { return targets_.at(now_ = 1 - now_); }

private:
    std::array<gl::Target, 2> targets_;
    std::size_t now_ = 0;
};

/// Runs the shaders in `shaders/current`, each over a whole texture.
class Passes {
public:
    explicit Passes(const std::filesystem::path& data) : folder_(data / "shaders" / "current") {}

    /// Whether this graphics card can draw to floats, which the passes need.
    static bool are_possible();

    /// Puts it in use, to be given its inputs. It is compiled when it is first wanted.
    const gl::Program& operator[](const std::string& name);

    void run(const gl::Target& target) const;

    /// The two passes that move ink along a flow whose cells are `scale` times as wide.
    void pull_ink(const gl::Texture& flow, Twins& ink, const gl::Target& guess, float seconds, int scale);

private:
    std::filesystem::path folder_;
    std::map<std::string, gl::Program> programs_;
    gl::Name quad_ = gl::make_vertex_array();
};

/// Of a target of floats that has a plane's extent. It is slow, and for tests.
InkPlane read_plane(const gl::Target& target, Cells size);

/// Planes as the four channels of a texture. A null one is zero.
void upload(const gl::Texture& texture, const std::array<const Plane<float>*, 4>& planes);

/// As the shaders have it: the two velocities, and whether each of those faces is open.
void upload(const gl::Texture& texture, const GridState& flow);
void upload(const gl::Texture& texture, const InkPlane& ink);

}  // namespace slosh
