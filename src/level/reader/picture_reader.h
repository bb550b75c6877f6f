#pragma once

#include "level/json/json_cursor.h"

#include <filesystem>
#include <map>
#include <memory>

namespace slosh::level {

/// Returns the path of a picture from its level's folder, given what the level calls it.
std::filesystem::path picture_path(std::string written);

/// Reads the files of a level's pictures, and only from within the level's own folder.
class PictureReader {
public:
    /// Returns the bytes of the file that a value names, or null if there is no such file. A level that has
    /// travelled without its pictures, as in a link, must still play.
    std::shared_ptr<const std::string> read(const JsonCursor& value);

private:
    std::map<std::filesystem::path, std::shared_ptr<const std::string>> files_;
};

}  // namespace slosh::level
