#pragma once

#include <string>

namespace slosh::gfx {

/// Rewrites what the rasterizer would get wrong. It knows only ten names of colours, and its time has no
/// bound for short dashes.
std::string cleaned_svg(std::string text);

}  // namespace slosh::gfx
