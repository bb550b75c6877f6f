#pragma once

#include "slosh/gfx/gl.h"

namespace slosh::gfx {

/// Loads an image file as an RGBA texture. Throws an Error if the file cannot be read or decoded.
Texture load_texture(const std::filesystem::path& file);

}  // namespace slosh::gfx
