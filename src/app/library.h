#pragma once

#include "slosh/app/campaign.h"
#include "slosh/level/pack/pack.h"

#include <map>

namespace slosh::app {

/// The packs, the folders of levels and the loose levels that the player has added to the game. They are the
/// contents of one folder.
class Library {
public:
    struct Chapter {
        std::filesystem::path source;  ///< A pack or a folder.
        std::string title;
        std::vector<LevelEntry> levels{};
        std::string problem{};  ///< If a pack has one, it has no levels.
        std::string id{};
    };

    explicit Library(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const { return folder_; }

    /// Returns the chapters as they are on the disk now. The last has the loose levels, and no title.
    std::vector<Chapter> chapters();
    std::vector<LevelEntry> levels();

    /// What to do with a pack that may or may not be a new version of an installed one.
    enum class IfUnsure : std::uint8_t { stop, replace, keep_both };

    struct Added {
        Chapter chapter;
        bool is_update;
    };

    /// Checks a pack, and copies it in, over an earlier version if there is one. If this throws an Error, or
    /// stops and returns nothing, nothing has changed.
    std::optional<Added> add_pack(const std::filesystem::path& file, IfUnsure if_unsure = IfUnsure::stop);

    /// Stores a level, unless that would replace one that plays differently; it then gets another name.
    LevelEntry add_level(const level::Level& level, std::string_view bytes);

private:
    struct KnownPack {
        std::filesystem::file_time_type write_time;
        Chapter chapter;
    };

    const Chapter& chapter_of_pack(const std::filesystem::path& file);
    Added install(level::Pack pack, const std::string& id, std::filesystem::path target);
    Chapter chapter_of_folder(const std::filesystem::path& folder) const;
    LevelEntry loose_entry(const std::filesystem::path& file) const;
    std::filesystem::path numbered_file(const std::string& name, int number,
                                        std::string_view extension) const;

    std::filesystem::path folder_;
    std::map<std::filesystem::path, KnownPack> packs_;  ///< Opening a pack checks every byte, which is slow.
};

/// Returns whether an entry's level can be read, and plays exactly as this one does.
bool plays_as(const LevelEntry& entry, const level::Level& level);

}  // namespace slosh::app
