#pragma once

#include "slosh/gfx/rgb_image.h"
#include "slosh/render/render_state.h"

#include <filesystem>
#include <string>

namespace slosh::render {

/// Returns the board as an SVG document, without using OpenGL. docs/commands.md lists its CSS classes.
std::string render_svg(const level::Level& level, const RenderState& state, const FrameOptions& options,
                       gfx::Pixels size, const std::filesystem::path& data_dir);

}  // namespace slosh::render
