#pragma once

#include "slosh/document/edits.h"

#include <filesystem>

namespace slosh::document {

/// A machine of several elements that works as soon as it is placed. Each is a file in `assets/parts`.
struct Part {
    std::string name;
    std::string help;
    level::Node contents;  ///< Lists of elements round an origin, and `air` if it needs that.
};

std::vector<Part> read_parts(const std::filesystem::path& data);

}  // namespace slosh::document
