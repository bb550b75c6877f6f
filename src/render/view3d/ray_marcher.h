#pragma once

#include "render/level_render_data.h"

#include <map>

namespace slosh::render {

/// Runs the ray marching shaders of the 3D view, and draws the result into a framebuffer.
class RayMarcher {
public:
    explicit RayMarcher(const std::filesystem::path& data);

    /// Starts to compile this level's shader, and returns whether `draw` could use it without waiting.
    bool prepare(const level::Level& level, const View3dParams& params) {
        return program_for(level, params).is_compiled();
    }

    /// The render data must have a View3d, and the options must include 3D parameters. Throws if the driver
    /// rejects the shader.
    void draw(LevelRenderData& render_data, const Camera3d& camera, const FrameOptions& options,
              const gfx::Framebuffer& framebuffer);

private:
    /// Returns a shader variant with only the features that the level and the quality need, because a
    /// software renderer pays for every branch.
    gfx::Program& program_for(const level::Level& level, const View3dParams& params);

    /// Draws a quad, which by default covers the whole framebuffer.
    void fill_quad(const gfx::Program& program, const glm::mat4& to_clip = glm::mat4(1)) const;
    // Draws faces of the board's bounding box, to cover every pixel that may show the board.
    void fill_bounds(const gfx::Program& program, const BoardDepth& board_depth,
                     const Camera3d& camera) const;

    std::filesystem::path folder_;
    gfx::Handle quad_ = gfx::make_vertex_array();
    gfx::Program resolve_;
    gfx::Program background_;
    std::map<std::string, gfx::Program> programs_;
};

}  // namespace slosh::render
