#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/picture.h"

#include <string>

namespace slosh {

/// The board as an SVG file, with no OpenGL; docs/commands.md lists its classes.
std::string svg_of(const Level& level, const Moment& moment, const Caption& caption, Pixels size);

}  // namespace slosh
