#pragma once

#include "gl.h"

namespace slosh {

/// Loads an image file as an RGBA texture. Throws an Error if the file cannot be read or decoded.
gl::Texture load_texture(const std::filesystem::path& file);

}  // namespace slosh
