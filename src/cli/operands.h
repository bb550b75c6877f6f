#pragma once

#include <filesystem>
#include <string>
#include <vector>

// The files that commands are given: finding them, and guarding them.

namespace slosh::cli {

/// Throws where the output is one of the inputs.
void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs);

/// Throws now, and not after long work, where the output cannot be written.
void expect_writable(const std::string& output);

/// Throws unless the name has this ending, or none. A mistyped command then cannot replace a level.
void expect_ending(const std::string& output, std::string_view ending);

/// In the name of what a failed search leaves, which searches of folders pass over.
inline constexpr std::string_view best_attempt_mark = ".best-attempt.";

/// The files at these paths, and those in and below the folders among them that are `wanted`, in order.
std::vector<std::filesystem::path> files_at(const std::vector<std::string>& paths,
                                            bool (*wanted)(const std::filesystem::path&));

}  // namespace slosh::cli
