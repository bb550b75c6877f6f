#pragma once

#include "slosh/liquid/liquid.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What each command is given, and the command itself. Only `main` knows the parser of the command line.
// A command returns its exit status, or throws an Error for unusable input.

namespace slosh::cli {

inline constexpr int done = 0;
inline constexpr int failed = 1;
inline constexpr int unusable = 2;

struct PlayArguments {
    std::string level;  ///< Empty for the game's own levels.
};
int play(const PlayArguments& arguments);

struct RunArguments {
    std::string level;
    std::string script;
    double seconds = 60;
    std::string dump;
    std::optional<double> every;
    LiquidOptions options;
};
int run(const RunArguments& arguments);

int test(const std::vector<std::string>& paths);
int check(const std::vector<std::string>& paths);

struct ShotArguments {
    std::string level;
    std::string output;
    std::string script;
    double at = 0;
    std::string size = "1280x720";
    std::string view = "game";
};
int shot(const ShotArguments& arguments);

struct BenchArguments {
    std::vector<std::string> scenes;  ///< Names of standard scenes, or replays. Empty for all standard ones.
    std::optional<double> seconds;
    bool json = false;
    LiquidOptions options;
};
int bench(const BenchArguments& arguments);

/// Prints an error as every command does.
void complain(const std::exception& error);

/// Throws where the output is one of the inputs.
void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs);

/// The files at these paths, and those in and below the folders among them that are `wanted`, in order.
std::vector<std::filesystem::path> files_at(const std::vector<std::string>& paths,
                                            bool (*wanted)(const std::filesystem::path&));

}  // namespace slosh::cli
