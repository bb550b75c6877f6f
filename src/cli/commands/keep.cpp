#include "cli/commands/commands.h"
#include "slosh/app/session/replay_store.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"

namespace slosh::cli {
namespace fs = std::filesystem;

int keep(const KeepArguments& arguments) {
    const fs::path source =
        arguments.replay.empty() ? app::ReplayStore(app::home_folder()).latest() : fs::path(arguments.replay);
    const fs::path copy = arguments.output;
    if (!level::is_replay(copy))
        throw Error(ErrorCode::unwritable, "{}: the name must end in {}", arguments.output,
                    level::replay_suffix);
    if (std::error_code ignored; fs::exists(copy, ignored))
        throw Error(ErrorCode::unwritable, "{}: it exists already; remove it, or choose another name",
                    arguments.output);

    const level::Replay replay = level::read_replay(source);
    write_file(copy, level::with_level(level::read_json_bytes(source), replay.level_file, copy));
    fmt::print("Copied {} to {}: {} keys in {:.1f} s of {}\n", source.string(), arguments.output,
               replay.track.keys.size(),
               level::seconds_in(replay.checkpoints ? replay.checkpoints->entries.back().tick
                                                    : level::test_length_of(replay)),
               in_quotes(replay.level.name));
    return exit_success;
}

}  // namespace slosh::cli
