#include "commands.h"
#include "slosh/app/campaign.h"
#include "slosh/app/game.h"
#include "slosh/core/error.h"

namespace slosh::cli {

int play(const PlayArguments& arguments) {
    const std::filesystem::path data = data_folder();
    if (is_replay(arguments.level)) {
        Game(data, read_replay(arguments.level),
             arguments.at ? std::optional(ticks_in(*arguments.at)) : std::nullopt)
            .run();
    } else if (arguments.at) {
        throw Error(Fault::contradiction, "--at: only a replay can be opened at a time; its name ends in {}",
                    replay_suffix);
    } else if (arguments.level.empty()) {
        Game(data).run();
    } else {
        Game(data, arguments.level, read_level(arguments.level)).run();  // a broken level opens no window
    }
    return done;
}

}  // namespace slosh::cli
