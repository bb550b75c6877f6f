#include "cli/commands/commands.h"
#include "slosh/app/app.h"
#include "slosh/app/campaign.h"
#include "slosh/base/error.h"

namespace slosh::cli {

int play(const PlayArguments& arguments) {
    const std::filesystem::path data = app::data_folder();
    std::optional<app::App> app;
    if (level::is_replay(arguments.level)) {
        app.emplace(data, level::read_replay(arguments.level),
                    arguments.at ? std::optional(level::ticks_in(*arguments.at)) : std::nullopt);
    } else if (arguments.at) {
        throw Error(ErrorCode::contradiction,
                    "--at: only a replay can be opened at a time; its name ends in {}", level::replay_suffix);
    } else if (arguments.level.empty()) {
        app.emplace(data);
    } else {
        app.emplace(data, arguments.level,
                    level::read_level(arguments.level));  // A broken level opens no window.
    }
    app->run();
    app->quit();
    return exit_success;
}

}  // namespace slosh::cli
