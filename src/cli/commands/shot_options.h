#pragma once

#include "cli/commands/commands.h"
#include "slosh/gfx/rgb_image.h"
#include "slosh/render/render_state.h"

// These functions parse the options of `slosh shot`. Each throws if its option is invalid, or conflicts with
// another.

namespace slosh::cli {

enum class ShotKind : std::uint8_t { image, svg, strip, video };

ShotKind kind_of(const ShotArguments& arguments);
gfx::Pixels parse_size(const std::string& text);

/// Returns nothing for the 3D view.
std::optional<render::DebugView> parse_view(const std::string& name);

bool wants_vector_look(const std::string& look);
std::optional<render::View3dParams> view3d_params_for(const ShotArguments& arguments, level::View view,
                                                      int default_samples);

}  // namespace slosh::cli
