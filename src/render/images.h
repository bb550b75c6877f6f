#pragma once

#include "gl.h"

namespace slosh {

gl::Texture load_texture(const std::filesystem::path& file);

}  // namespace slosh
