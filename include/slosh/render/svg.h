#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/picture.h"

#include <string>

namespace slosh {

/// Returns the board as an SVG document, without using OpenGL. docs/commands.md lists its CSS classes.
std::string svg_of(const Level& level, const Moment& moment, const Caption& caption, Pixels size);

}  // namespace slosh
