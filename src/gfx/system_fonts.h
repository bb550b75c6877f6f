#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace slosh::gfx {

struct SystemFont {
    std::filesystem::path file;
    int index;  ///< Of the face, in a collection.
};

/// Returns the system's fonts that may have a character, best first. A browser shows none of its fonts'
/// files.
std::vector<SystemFont> system_fonts_for(char32_t character, const std::string& language);

}  // namespace slosh::gfx
