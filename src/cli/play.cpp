#include "commands.h"
#include "slosh/app/game_loop.h"

namespace slosh::cli {

int play(const PlayArguments& arguments) {
    const std::filesystem::path data = data_folder();
    run_game(arguments.level.empty() ? read_campaign(data) : campaign_from(arguments.level, data), data);
    return done;
}

}  // namespace slosh::cli
