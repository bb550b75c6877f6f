#include "commands.h"
#include "slosh/core/error.h"
#include "slosh/core/text.h"
#include "slosh/game/simulation.h"
#include "slosh/qa/referee.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace slosh::cli {
namespace {

std::string describe(const std::filesystem::path& file) {
    if (is_replay(file)) {
        const Replay replay = read_replay(file);
        const Referee refuses_empty_checks(replay, Simulation(replay.level));
        return "a replay of " + in_quotes(replay.level.name);
    }
    const Simulation simulation(read_level(file));
    const Tally& tally = simulation.rules().tally();
    if (tally.needed > tally.start) {
        fmt::print(
            stderr,
            "{}: warning: the goals need {} particles and there are {}, so the level is lost at once\n",
            file.string(), tally.needed, tally.start);
    }
    return fmt::format("{}, {} particles", in_quotes(simulation.level().name), tally.all_at_start());
}

}  // namespace

int check(const std::vector<std::string>& paths) {
    const std::vector<std::filesystem::path> files = files_at(paths, is_json);
    if (files.empty())
        throw Error(Fault::nothing_to_check, "{}: there is no .json file here", fmt::join(paths, ", "));
    int status = done;
    for (const std::filesystem::path& file : files) {
        try {
            fmt::print("ok   {}: {}\n", file.string(), describe(file));
        } catch (const Error& error) {
            complain(error);
            status = unusable;
        }
    }
    return status;
}

}  // namespace slosh::cli
