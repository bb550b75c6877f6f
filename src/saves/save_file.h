#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace slosh {

/// Renames `NAME.EXT` to the first `NAME.MARK-N.EXT` that is free, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& file, std::string_view mark,
                                std::error_code& failure);

/// One of the game's own files, `NAME.json`, and its twin `NAME.backup.json`. Each is replaced only by a
/// whole one, and only after it was seen to be good. A damaged one is set aside. If a later version of the
/// game wrote them, they are left whole, and `NAME.format-1.json` and its twin serve instead.
class SaveFile {
public:
    /// Takes a file's bytes, or throws as the readers of formats do.
    using Reader = std::function<void(std::string_view)>;

    SaveFile(std::filesystem::path folder, std::string name)
        : folder_(std::move(folder)), name_(std::move(name)) {}

    /// Gives `read` each good copy, the one to trust last. Returns what the player should be told.
    std::vector<std::string> load(const Reader& read);

    /// For just after a `load`. Throws an Error where it cannot.
    void store(std::string_view bytes) const;

private:
    enum class State : std::uint8_t { absent, good, damaged, newer, untouchable };

    State load_one(const std::filesystem::path& file, const Reader& read, std::string& news) const;
    std::filesystem::path file_for(std::string_view mark) const;

    std::filesystem::path folder_;
    std::string name_;
    bool stands_in_ = false;
    std::string obstacle_;  ///< Why nothing may be written.
};

}  // namespace slosh
