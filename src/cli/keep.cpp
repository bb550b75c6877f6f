#include "commands.h"
#include "slosh/app/archive.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"

namespace slosh::cli {
namespace fs = std::filesystem;

int keep(const KeepArguments& arguments) {
    const fs::path source =
        arguments.replay.empty() ? Archive(home_folder()).latest() : fs::path(arguments.replay);
    const fs::path copy = arguments.output;
    if (!is_replay(copy))
        throw Error(Fault::unwritable, "{}: the name must end in {}", arguments.output, replay_suffix);
    if (std::error_code ignored; fs::exists(copy, ignored))
        throw Error(Fault::unwritable, "{}: it exists already; remove it, or choose another name",
                    arguments.output);

    const Replay replay = read_replay(source);
    write_file(copy, with_level(read_file(source, limits::file_bytes), replay.level_file, copy));
    fmt::print("Copied {} to {}: {} keys in {:.1f} s of {}\n", source.string(), arguments.output,
               replay.script.keys.size(),
               seconds_in(replay.checkpoints ? replay.checkpoints->marks.back().tick : last_tick_of(replay)),
               in_quotes(replay.level.name));
    return done;
}

}  // namespace slosh::cli
