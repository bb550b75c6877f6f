#pragma once

#include "slosh/level/replay/expectation.h"
#include "slosh/level/replay/input_track.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::level {

/// Hashes of the simulation state at points in a replay. They are valid only for the physics version, the
/// level and the input that are recorded with them.
struct Checkpoints {
    struct Entry {
        int tick;
        std::uint64_t hash;

        bool operator==(const Entry&) const = default;
    };

    std::uint32_t physics_version = 0;
    std::uint64_t level_digest = 0;
    std::uint64_t tilt_digest = 0;
    std::vector<Entry> entries;  ///< Sorted by tick. Never empty when read from a file.

    bool operator==(const Checkpoints&) const = default;
};

/// A level, the input to play on it, and optional checks on the result.
struct Replay {
    std::string file_name;
    std::filesystem::path level_file;
    Level level;
    InputTrack track;
    std::optional<Expectation> expect;
    std::optional<Checkpoints> checkpoints;
};

/// Returns the `tilt_digest` of a track's checkpoints.
std::uint64_t digest_of(const InputTrack& track);

/// Returns how long a replay runs as a test, unless the level ends first: to its last expectation or
/// checkpoint, or to the end of its track if it has neither.
int test_length_of(const Replay& replay);

/// Returns how many ticks of a replay are shown, unless the level ends first: all of its track, expectations
/// and checkpoints. A replay that has only a track is shown for 10 s more, so that the result can be seen.
int playback_length_of(const Replay& replay);

inline constexpr std::string_view replay_suffix = ".replay.json";

bool is_json(const std::filesystem::path& file);
bool is_replay(const std::filesystem::path& file);
bool is_level(const std::filesystem::path& file);

/// Returns the file name of a level or a replay without its suffix.
std::string stem_of(const std::filesystem::path& file);

/// Returns the path of a level's solution.
std::filesystem::path solution_file_of(const std::filesystem::path& level_file);

/// Returns the path of the level that a replay names. Throws an Error if there is no such file.
std::filesystem::path level_file_of(const std::filesystem::path& replay_file);

/// Reads a replay and the level that it names.
Replay read_replay(const std::filesystem::path& file);

/// Parses a replay for the given level, and ignores the level that the replay names.
Replay parse_replay(std::string_view bytes, const std::string& file_name, Level level);

/// Loads the solution beside a level's file, if there is one, for use with the given level.
std::optional<Replay> load_solution(const std::filesystem::path& level_file, const Level& level);

/// Returns the file name of a replay's level, or nothing if the text is not a replay. The folders in the path
/// are dropped and never accessed.
std::optional<std::string> level_named_in(std::string_view bytes, const std::string& file_name);

/// A replay's tilt and actions, for use on any level with the same view and buttons.
struct Script {
    InputTrack track;
    std::optional<std::uint32_t> physics_version;  ///< That of its checkpoints, if it has any.
};

Script read_script(const std::filesystem::path& file, const Level& level);

/// Returns false only for a valid replay in which the player does nothing. It does not load the level,
/// because that can be slow and the level may have moved.
bool replay_has_input(const std::filesystem::path& file);

}  // namespace slosh::level
