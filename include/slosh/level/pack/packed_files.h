#pragma once

#include <filesystem>
#include <optional>
#include <string>

// A path may lead through a pack as if it were a folder, as in `garden.slosh/pond.json`. So a pack is never
// unpacked onto the disk, and a message or a replay can name a level inside it.

namespace slosh::level {

inline constexpr std::string_view pack_extension = ".slosh";

/// Returns whether the path has the name of a pack or of a zip, and is not a folder.
bool is_pack(const std::filesystem::path& file);

/// Returns the pack that a path leads through, if there is one.
std::optional<std::filesystem::path> pack_holding(const std::filesystem::path& file);

/// Returns whether there is such a file, in a pack or not. No path leads back out of a pack.
bool file_exists(const std::filesystem::path& file);

/// Works like `read_file`, in a pack or not.
std::string read_any_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Returns whether two paths name one file that exists, in a pack or not.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace slosh::level
