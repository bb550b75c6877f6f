#pragma once

#include "slosh/app/file_purpose.h"
#include "slosh/base/error.h"

#include <filesystem>

namespace slosh::app {

/// A file that a player has chosen, dropped or been sent. Its kind is found from its contents, even if they
/// have mistakes.
struct OpenedFile {
    enum class Kind : std::uint8_t { level, replay, pack, progress, ink_scene, drawing, other };

    std::filesystem::path path;
    FilePurpose purpose;
    std::string bytes;
    Kind kind;

    OpenedFile(std::filesystem::path file, FilePurpose why);

    std::string name() const { return path.filename().string(); }

    /// Throws an Error that says where the file belongs, unless it suits its purpose.
    void expect_suitable(bool on_web) const;

    /// Returns a reader's error, reworded for a player.
    Error reworded(const Error& error) const;

private:
    std::string subject() const;
};

}  // namespace slosh::app
