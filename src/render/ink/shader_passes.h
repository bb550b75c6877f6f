#pragma once

#include "slosh/gfx/gl.h"
#include "slosh/physics/grid/grid_solver.h"

#include <array>
#include <map>

namespace slosh::render {

/// A pair of render targets. Each pass reads one and writes the other, and then they swap roles.
class PingPong {
public:
    PingPong(gfx::Pixels size, gfx::Format format) : targets_{{{size, format}, {size, format}}} {}

    const gfx::RenderTarget& current() const { return targets_.at(current_); }
    const gfx::Texture& texture() const { return current().texture(); }

    /// Makes the other target current, and returns it.
    const gfx::RenderTarget& swap() { return targets_.at(current_ = 1 - current_); }

private:
    std::array<gfx::RenderTarget, 2> targets_;
    std::size_t current_ = 0;
};

/// Runs the grid fluid's fragment shaders. A pass covers a whole texture, or some of its cells.
class ShaderPasses {
public:
    explicit ShaderPasses(const std::filesystem::path& data_dir) : folder_(data_dir / "shaders" / "grid") {}

    /// Returns whether the GPU can render to float textures, which the passes need.
    static bool is_supported();

    /// Makes the named program current, so that its inputs can be set. It is compiled on first use.
    const gfx::Program& use(const std::string& name, std::string_view defines = "");
    void run(const gfx::RenderTarget& target) const;

    /// These do the same for a pass that covers only some triangles, in a target that covers `area`.
    const gfx::Program& use_on(const Aabb& area, const std::string& name, std::string_view defines);
    static void run(const gfx::RenderTarget& target, const gfx::Triangles& cells);

private:
    const gfx::Program& program_for(const char* vertex, const std::string& name, std::string_view defines);

    std::filesystem::path folder_;
    std::map<std::string, gfx::Program> programs_;
    gfx::Handle quad_ = gfx::make_vertex_array();
};

/// Reads back a float target that has the extent of a grid of `size` cells. It is slow, and meant for tests.
physics::InkGrid read_grid(const gfx::RenderTarget& target, physics::CellCoord size);

/// Uploads four grids as the channels of one texture. A null pointer gives a channel of zeros.
void upload(const gfx::Texture& texture, const std::array<const physics::Grid<float>*, 4>& grids);

/// Uploads the flow in the shaders' layout: the x and y velocities, then whether each of those faces is open.
void upload(const gfx::Texture& texture, const physics::GridState& flow);
void upload(const gfx::Texture& texture, const physics::InkGrid& ink);

}  // namespace slosh::render
