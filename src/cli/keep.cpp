#include "commands.h"
#include "slosh/app/archive.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/level/limits.h"

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

fs::path latest_attempt() {
    const fs::path home = home_folder();
    const std::vector<fs::path> attempts = Archive(home).attempts();
    if (attempts.empty())
        throw Error(Fault::unreadable, "{}: there is no attempt here yet; play a level first", home.string());
    return attempts.back();
}

}  // namespace

int keep(const KeepArguments& arguments) {
    const fs::path source = arguments.replay.empty() ? latest_attempt() : fs::path(arguments.replay);
    const fs::path copy = arguments.output;
    if (!is_replay(copy))
        throw Error(Fault::unwritable, "{}: the name must end in {}", arguments.output, replay_suffix);
    if (std::error_code ignored; fs::exists(copy, ignored))
        throw Error(Fault::unwritable, "{}: it exists already; remove it, or choose another name",
                    arguments.output);

    const Replay replay = read_replay(source);
    make_folder(copy.parent_path());
    write_file(copy, with_level(read_file(source, limits::file_bytes), replay.level_file, copy));
    fmt::print("Copied {} to {}\n", source.string(), arguments.output);
    return done;
}

}  // namespace slosh::cli
