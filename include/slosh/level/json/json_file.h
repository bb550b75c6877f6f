#pragma once

#include "slosh/base/files.h"
#include "slosh/level/limits.h"
#include "slosh/level/pack/packed_files.h"

namespace slosh::level {

/// Returns the bytes of a level, a replay or another JSON file. It throws if the file is over the size limit.
inline std::string read_json_bytes(const std::filesystem::path& file) {
    return read_any_file(file, limits::file_bytes);
}

}  // namespace slosh::level
