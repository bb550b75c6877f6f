#pragma once

#include <filesystem>

namespace slosh::editor {

enum class Exit : bool { quit, to_game };

/// Opens the editor's window, and returns when it is closed. `file` may be empty, or may not exist yet. If it
/// exists but is not a level, this throws an Error before any window opens. On return, `file` is the one that
/// was open last.
Exit run_editor(const std::filesystem::path& data_directory, std::filesystem::path& file);

}  // namespace slosh::editor
