#pragma once

#include "slosh/core/error.h"
#include "slosh/level/level.h"
#include "slosh/level/node.h"

namespace slosh {

/// A reason to refuse a file, or a warning about it.
struct Problem {
    std::optional<Fault> fault;  ///< None for a warning.
    std::string_view code;
    int line = 0;      ///< 0 where it is of the whole file.
    std::string path;  ///< As in `walls[2].rect`.
    std::string cause;
    std::optional<Vec2> at = std::nullopt;  ///< On the board.

    static Problem of(const Error& error);

    /// `file:line: path: cause`
    std::string describe(const std::string& file_name) const;
};

/// What came of reading on past each fault.
struct Proof {
    std::optional<Level> level;  ///< If it has no fault.
    Node root;                   ///< With its groups' copies in its lists.
    std::vector<Problem> problems;
};

/// What only follows from another fault is left out.
Proof proofread_level(Node root, const std::string& file_name);
std::vector<Problem> proofread_replay(const std::filesystem::path& file);

/// Throws for a replay, a newer format, and anything else that no mending of keys would make a level.
void expect_level(const Node& root, const std::string& file_name);

}  // namespace slosh
