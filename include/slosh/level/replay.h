#pragma once

#include "slosh/level/tilt.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace slosh {

enum class Outcome : std::uint8_t { playing, won, lost };

std::string_view name_of(Outcome outcome);

/// The tilt through time: linear between keys, and held before the first and after the last.
struct Script {
    struct Key {
        int tick;
        Tilt tilt;
    };
    std::vector<Key> keys;  ///< In order of time.

    Tilt at(int tick) const;
};

struct Expectation {
    Outcome outcome;
    int within_ticks;
};

struct Replay {
    Level level;
    Script script;
    std::optional<Expectation> expect;
};

/// How long a replay has anything to say: until it expects its outcome, or else until its last key.
int last_tick_of(const Replay& replay);

inline constexpr std::string_view replay_suffix = ".replay.json";

bool is_replay(const std::filesystem::path& file);

/// Where a level's solution lies.
std::filesystem::path solution_of(const std::filesystem::path& level_file);

/// Reads a replay and the level that it names.
Replay read_replay(const std::filesystem::path& file);

/// Reads only a replay's tilt, for use on any level with this view.
Script read_script(const std::filesystem::path& file, View view);

}  // namespace slosh
