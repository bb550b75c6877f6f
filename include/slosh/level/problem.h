#pragma once

#include "slosh/base/error.h"
#include "slosh/level/json/node.h"
#include "slosh/level/level.h"

namespace slosh::level {

/// An error or a warning about a file.
struct Problem {
    std::optional<ErrorCode> error_code;  ///< Unset for a warning.
    std::string_view code;
    int line = 0;      ///< 0 if the problem concerns the whole file.
    std::string path;  ///< A JSON path, such as `walls[2].rect`.
    std::string cause;
    std::optional<Vec2> at = std::nullopt;  ///< Its position on the board.

    static Problem of(const Error& error);

    /// Returns the message in the form `file:line: path: cause`.
    std::string describe(const std::string& file_name) const;
};

/// The result of reading a level without stopping at the first error.
struct ValidationResult {
    std::optional<Level> level;  ///< Set only if there are no errors.
    Node root;                   ///< The JSON, with the copies of groups expanded into its lists.
    std::vector<Problem> problems;
};

/// Reads a level and collects its errors. Errors that only result from another error are left out.
ValidationResult validate(Node root, const std::string& file_name);
std::vector<Problem> validate_replay(const std::filesystem::path& file);

/// Throws an Error if this is a replay, has a newer format, or otherwise cannot be edited into a valid level.
void expect_level(const Node& root, const std::string& file_name);

}  // namespace slosh::level
