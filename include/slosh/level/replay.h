#pragma once

#include "slosh/level/expectation.h"
#include "slosh/level/script.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {

/// Hashes of the state through a replay, and of what they came from. Any change to that outdates them.
struct Checkpoints {
    struct Mark {
        int tick;
        std::uint64_t hash;

        bool operator==(const Mark&) const = default;
    };

    std::uint32_t physics = 0;
    std::uint64_t level = 0;
    std::uint64_t tilt = 0;
    std::vector<Mark> marks;  ///< In order of time. Never empty in a file.

    bool operator==(const Checkpoints&) const = default;
};

struct Replay {
    std::string file_name;
    std::filesystem::path level_file;
    Level level;
    Script script;
    std::optional<Expectation> expect;
    std::optional<Checkpoints> checkpoints;
};

std::uint64_t digest_of(const Script& script);

/// How long a replay has anything to say, unless the level ends first: as long as it expects something or has
/// checkpoints, or else until its last key.
int last_tick_of(const Replay& replay);

inline constexpr std::string_view replay_suffix = ".replay.json";

bool is_json(const std::filesystem::path& file);
bool is_replay(const std::filesystem::path& file);
bool is_level(const std::filesystem::path& file);

/// A level's or a replay's file name, less its ending.
std::string stem_of(const std::filesystem::path& file);

/// Where a level's solution lies.
std::filesystem::path solution_of(const std::filesystem::path& level_file);

/// Reads a replay and the level that it names.
Replay read_replay(const std::filesystem::path& file);

/// The same for any level, whichever the replay names.
Replay parse_replay(std::string_view bytes, const std::string& file_name, Level level);

/// The solution that lies beside a level's file, if there is one, for the level as it is given.
std::optional<Replay> solution_beside(const std::filesystem::path& level_file, const Level& level);

/// The file name of a replay's level, without its folders, which are not looked at. None if this is no
/// replay.
std::optional<std::string> level_named_in(std::string_view bytes, const std::string& file_name);

/// Reads only a replay's tilt, for use on any level with this view.
Script read_script(const std::filesystem::path& file, View view);

}  // namespace slosh
