#pragma once

#include <cstdint>

namespace slosh::app {

/// Why files are being opened. web/page/files.js has the same numbers.
enum class FilePurpose : std::uint8_t {
    dropped,  ///< Each kind of file is put to its own use.
    link,     ///< A level, with or without a replay. The files have no names that the player knows.
    level_or_replay,
    progress,
    ink_scene
};

}  // namespace slosh::app
