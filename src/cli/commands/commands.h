#pragma once

#include "slosh/physics/particles/liquid.h"

#include <optional>
#include <string>
#include <vector>

// This declares each command and its arguments. Only main.cpp depends on the command-line parser. A command
// returns its exit status, or throws an Error for unusable input.

namespace slosh::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_bad_input = 2;

struct PlayArguments {
    std::string level;  ///< A level or a replay. Empty for the game's own levels.
    std::optional<double> at;
};
int play(const PlayArguments& arguments);

struct RunArguments {
    std::string level;
    std::string script;
    double seconds = 60;
    std::string dump;
    std::optional<double> every;
    physics::LiquidOptions options;
};
int run(const RunArguments& arguments);

struct TestArguments {
    std::vector<std::string> paths;
    std::vector<std::string> filters;
    int jobs = 1;
    bool update = false;
    std::string junit;
    std::string pictures = "slosh-failures";
};
int test(const TestArguments& arguments);

struct KeepArguments {
    std::string replay;  ///< Empty for the latest attempt.
    std::string output;
};
int keep(const KeepArguments& arguments);

struct DailyArguments {
    std::optional<std::string> date;
    std::string output;
};
int write_daily(const DailyArguments& arguments);

struct SolveArguments {
    std::string level;
    std::string output;
    double budget = 60;
    std::uint64_t seed = 1;
    int jobs = 1;
    int survivors = 0;
    std::vector<std::string> medals;
    std::vector<std::string> subgoals;
    std::string old_solution;
};
int solve(const SolveArguments& arguments);

struct AuditArguments {
    std::vector<std::string> paths;
    int jobs = 1;
    bool json = false;
    std::string sheet;
};
int audit(const AuditArguments& arguments);

struct CheckArguments {
    std::vector<std::string> paths;
    bool json = false;
};
int check(const CheckArguments& arguments);

struct PackArguments {
    std::string folder;
    std::string output;
    int jobs = 1;
};
int make_pack(const PackArguments& arguments);

/// Runs `slosh new`.
int new_level(const std::string& name);

/// Opens the editor. An empty path starts a new level.
int edit(const std::string& level);

struct ImportArguments {
    std::string drawing;
    std::string output;
    std::optional<double> width;
    std::string view = "side";
};
int import_drawing(const ImportArguments& arguments);

struct ShotArguments {
    std::string level;  ///< A level or a replay.
    std::string output;
    std::string script;
    std::optional<double> at;
    std::optional<double> from;
    std::optional<double> to;
    int frames = 0;  ///< The number of frames in a strip.
    int columns = 4;
    int fps = 30;
    std::string size;
    std::string view = "game";
    std::string look;
    bool whole_board = false;
    std::string quality;  ///< This field and the next two are for the 3D view.
    std::string orbit;
    int samples = 0;
};
int shot(const ShotArguments& arguments);

struct BenchArguments {
    std::vector<std::string> scenes;  ///< Names of standard scenes, or replays. Empty for all standard ones.
    std::optional<double> seconds;
    bool json = false;
    physics::LiquidOptions options;
};
int bench(const BenchArguments& arguments);

}  // namespace slosh::cli
