#include "commands.h"
#include "slosh/core/error.h"
#include "slosh/qa/verdict.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace slosh::cli {

int test(const std::vector<std::string>& paths) {
    const std::vector<std::filesystem::path> files = files_at(paths, is_replay);
    if (files.empty()) {
        throw Error(Fault::nothing_to_check, "{}: there is no replay here; their names end in {}",
                    fmt::join(paths, ", "), replay_suffix);
    }
    int passed = 0;
    int status = done;
    for (const std::filesystem::path& file : files) {
        try {
            const Replay replay = read_replay(file);
            if (!replay.expect) {
                throw Error(Fault::nothing_to_check,
                            R"({}:1: expect: there is nothing to check; add "expect": {{"outcome": "won"}})",
                            file.string());
            }
            const Verdict verdict = judge(replay.level, replay.script, *replay.expect);
            fmt::print("{} {}: {}\n", verdict.holds ? "ok  " : "FAIL", file.string(), verdict.account);
            passed += verdict.holds ? 1 : 0;
            status = std::max(status, verdict.holds ? done : failed);
        } catch (const Error& error) {
            complain(error);
            fmt::print("BAD  {}\n", file.string());
            status = unusable;
        }
    }
    fmt::print("{} passed, {} failed\n", passed, std::ssize(files) - passed);
    return status;
}

}  // namespace slosh::cli
