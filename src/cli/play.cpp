#include "commands.h"
#include "slosh/app/game_loop.h"
#include "slosh/core/error.h"

namespace slosh::cli {

int play(const PlayArguments& arguments) {
    const std::filesystem::path data = data_folder();
    if (is_replay(arguments.level)) {
        run_viewer(read_replay(arguments.level),
                   arguments.at ? std::optional(ticks_in(*arguments.at)) : std::nullopt, data);
    } else if (arguments.at) {
        throw Error(Fault::contradiction, "--at: only a replay can be opened at a time; its name ends in {}",
                    replay_suffix);
    } else {
        run_game(arguments.level.empty() ? read_campaign(data) : campaign_from(arguments.level, data), data);
    }
    return done;
}

}  // namespace slosh::cli
