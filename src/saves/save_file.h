#pragma once

#include "slosh/base/translation.h"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace slosh::saves {

/// Manages a save file, `NAME.json`, and its backup, `NAME.backup.json`. Each is replaced only by a complete
/// file, and only after the old one was read successfully. A damaged file is renamed. Files that a later
/// version wrote are left untouched, and `NAME.format-1.json` and its backup are used instead.
class SaveFile {
public:
    /// Parses a file's bytes. It must throw in the same way as the parsers in formats.h.
    using Reader = std::function<void(std::string_view)>;

    SaveFile(std::filesystem::path folder, std::string name)
        : folder_(std::move(folder)), name_(std::move(name)) {}

    /// Calls `read` for each valid copy, with the most trusted copy last. Returns messages for the player.
    std::vector<Message> load(const Reader& read);

    /// Writes both copies. Call it right after `load`. Throws an Error on failure.
    void store(std::string_view bytes) const;

private:
    enum class State : std::uint8_t { absent, good, damaged, newer, inaccessible };

    State load_one(const std::filesystem::path& file, const Reader& read, Message& message) const;
    std::filesystem::path file_for(std::string_view mark) const;

    std::filesystem::path folder_;
    std::string name_;
    bool uses_fallback_ = false;
    std::string write_error_;  ///< Why nothing may be written. Empty if writing is allowed.
};

}  // namespace slosh::saves
