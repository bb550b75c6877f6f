#pragma once

#include "slosh/level/level.h"
#include "slosh/level/pack/packed_files.h"

#include <functional>

namespace slosh::level {

inline constexpr std::string_view manifest_name = "pack.json";
inline constexpr std::string_view order_file_name = "order.txt";
inline constexpr std::string_view locale_folder_name = "locale";  ///< It holds the translations.

/// This is part of the name of the replay that a failed search writes. `files_in` skips such files.
inline constexpr std::string_view best_attempt_mark = ".best-attempt.";

/// A set of levels that is played in order. It is a zip file, or the folder that one is made from.
struct Pack {
    std::filesystem::path root;  ///< All the other paths begin with this.
    std::string id;              ///< It stays the same from one version to the next.
    bool states_id = false;
    std::string title;
    std::string author;
    std::vector<std::filesystem::path> levels;
    std::vector<std::filesystem::path> files;  ///< All of them, used or not.

    std::string name_of(const std::filesystem::path& file) const {
        return file.lexically_relative(root).generic_string();
    }
};

/// Reads a pack's title and order, but not its levels. Throws an Error if it is damaged or over a limit.
Pack open_pack(const std::filesystem::path& zip_or_folder);

using PackedLevelVisitor = std::function<void(const std::filesystem::path& file, const Level& level,
                                              const std::vector<std::filesystem::path>& replays)>;

/// Reads every level of a pack and every replay of those levels. Throws an Error at the first fault.
void read_whole_pack(const Pack& pack, const PackedLevelVisitor& visit = {});

/// Throws an Error if a level that came from a stranger has so many particles that it would hang a phone.
void check_shared_level(const Level& level, const std::string& file_name);

/// Returns the files in a folder and in the folders inside it, without the hidden ones.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// Returns the levels among these files, sorted as a person would: 2 comes before 10.
std::vector<std::filesystem::path> levels_among(std::vector<std::filesystem::path> files);

/// Returns whether a file has the name and the place of a pack's translations.
bool is_catalogue(const std::filesystem::path& file);

/// Throws an Error if a catalogue has a mistake, or is named after no language of the game.
void check_catalogue(const std::filesystem::path& file);

/// Returns whether a file is a pack's manifest. A level may have the same name.
bool is_manifest(const std::filesystem::path& file);

/// Returns the lines of an `order.txt`, without the comments.
std::vector<std::string> read_order_file(const std::filesystem::path& file);

}  // namespace slosh::level
