#include "slosh/qa/solve.h"

#include "commands.h"
#include "operands.h"
#include "progress.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"
#include "slosh/level/typed.h"
#include "slosh/qa/hands.h"

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

// Throws unless the output is absent, empty, or a replay with no checks. Anything else is someone's work.
void expect_nothing_to_lose(const std::string& output) {
    std::error_code ignored;
    if (!fs::is_regular_file(output, ignored) || fs::is_empty(output, ignored)) return;
    const std::string text = lower_case(text_in(read_file(output, limits::file_bytes), output));
    if (text.find('\0') != std::string::npos)
        throw Error(Fault::not_unicode, "{}: {}", output, not_unicode_message);
    if (text.find("\"checks\"") != std::string::npos) {
        throw Error(Fault::unwritable,
                    "{}: its checks would be lost; solve to another file, and copy the tilt over", output);
    }
    if (!is_replay(output) && text.find("\"tilt\"") == std::string::npos)
        throw Error(Fault::unwritable, "{}: this is not a replay, and writing to it would destroy it",
                    output);
}

std::string describe(const Solution& solution, const Level& level) {
    const Tally& tally = solution.tally;
    std::string text =
        fmt::format("{} at {:.2f} s with {} keys and {:.0f}% of the liquid left",
                    name_of(solution.take.outcome), seconds_in(solution.ticks),
                    solution.take.script.keys.size(), 100.0 * tally.left / std::max(tally.start, 1));
    if (solution.take.outcome != Outcome::won) {
        for (std::size_t i = 0; i < tally.goals.size(); ++i) {
            text += fmt::format("; {} has {} of its {} particles", in_quotes(level.goals[i].id),
                                tally.goals[i].held, tally.goals[i].needed);
        }
    }
    if (solution.survivors)
        text += fmt::format("; {} of {} unsteady copies win", *solution.survivors, unsteady_count);
    return text;
}

}  // namespace

int solve(const SolveArguments& arguments) {
    Progress progress;
    const Level level = read_level(arguments.level);
    if (level.goals.empty())
        throw Error(Fault::nothing_to_check, "{}: it has no goal, so there is nothing to solve",
                    arguments.level);
    // A failed search writes to another file, so it never replaces an earlier solution.
    const fs::path best_attempt =
        fs::path(arguments.output)
            .replace_filename(fmt::format("{}{}replay.json", stem_of(arguments.output), best_attempt_mark));
    refuse_to_overwrite(arguments.output, {arguments.level});
    refuse_to_overwrite(best_attempt.string(), {arguments.level});
    expect_level_can_be_named(arguments.level, arguments.output);
    expect_nothing_to_lose(arguments.output);
    expect_writable(arguments.output);

    const auto report = [&](const SolveProgress& now) {
        progress.show(fmt::format("{:.0f} of {:g} s: {}, {} moves tried, the best game is {:.0f}% home",
                                  progress.seconds(), arguments.budget, now.stage, now.tries,
                                  100 * now.home));
    };
    const Solution solution =
        slosh::solve(level, {arguments.seed, arguments.jobs, arguments.survivors,
                             [&] { return progress.seconds() > arguments.budget; }, report});
    progress.clear();

    const fs::path file = solution.found ? fs::path(arguments.output) : best_attempt;
    write_file(file, replay_text(solution.take, arguments.level, file));
    fmt::print("{} in {:.1f} s, after {} moves tried.\n", solution.found ? "Solved" : "No solution found",
               progress.seconds(), solution.tries);
    if (!solution.found)
        fmt::print("That does not prove that there is none: try a larger --budget or another --seed.\n");
    fmt::print("{}{}: {}\n", solution.found ? "" : "The best attempt is ", file.string(),
               describe(solution, level));
    return solution.found ? done : failed;
}

}  // namespace slosh::cli
