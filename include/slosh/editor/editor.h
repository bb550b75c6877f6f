#pragma once

#include <filesystem>

namespace slosh {

/// Opens the editor's window, and returns when it is closed. `file` may be empty, or not yet there. One that
/// is no level throws an Error, and opens no window.
void run_editor(const std::filesystem::path& data, const std::filesystem::path& file);

}  // namespace slosh
