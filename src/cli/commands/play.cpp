#include "cli/commands/commands.h"
#include "slosh/app/app.h"
#include "slosh/app/campaign.h"
#include "slosh/base/error.h"
#include "slosh/editor/editor.h"
#include "slosh/level/pack/pack.h"

namespace slosh::cli {
namespace {

// Returns whether the player left for the editor. A broken file opens no window.
bool run_game(const std::filesystem::path& data, const PlayArguments& arguments) {
    std::optional<app::App> app;
    if (level::is_replay(arguments.level)) {
        app.emplace(data, level::read_replay(arguments.level),
                    arguments.at ? std::optional(level::ticks_in(*arguments.at)) : std::nullopt);
    } else if (arguments.at) {
        throw Error(ErrorCode::contradiction,
                    "--at: only a replay can be opened at a time; its name ends in {}", level::replay_suffix);
    } else if (arguments.level.empty()) {
        app.emplace(data);
    } else if (level::is_pack(arguments.level)) {
        level::read_whole_pack(level::open_pack(arguments.level));
        app.emplace(data).open({arguments.level}, app::FilePurpose::dropped);
    } else {
        app.emplace(data, arguments.level, level::read_level(arguments.level));
    }
    app->run();
    app->quit();
    return app->wants_editor();
}

// The game and the editor take turns, until one of them is quit.
void run_editor_and_game(const std::filesystem::path& data, std::filesystem::path file) {
    while (editor::run_editor(data, file) == editor::Exit::to_game) {
        if (!run_game(data, {})) return;
    }
}

}  // namespace

int play(const PlayArguments& arguments) {
    const std::filesystem::path data = app::data_folder();
    if (run_game(data, arguments)) run_editor_and_game(data, {});
    return exit_success;
}

int edit(const std::string& level) {
    run_editor_and_game(app::data_folder(), level);
    return exit_success;
}

}  // namespace slosh::cli
