#include "commands.h"
#include "slosh/app/campaign.h"
#include "slosh/app/game.h"
#include "slosh/core/error.h"

namespace slosh::cli {

int play(const PlayArguments& arguments) {
    const std::filesystem::path data = data_folder();
    std::optional<Game> game;
    if (is_replay(arguments.level)) {
        game.emplace(data, read_replay(arguments.level),
                     arguments.at ? std::optional(ticks_in(*arguments.at)) : std::nullopt);
    } else if (arguments.at) {
        throw Error(Fault::contradiction, "--at: only a replay can be opened at a time; its name ends in {}",
                    replay_suffix);
    } else if (arguments.level.empty()) {
        game.emplace(data);
    } else {
        game.emplace(data, arguments.level, read_level(arguments.level));  // A broken level opens no window.
    }
    game->run();
    game->quit();
    return done;
}

}  // namespace slosh::cli
