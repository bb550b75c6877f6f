#include "slosh/qa/search/solve.h"

#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "cli/progress_line.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/qa/search/input_noise.h"

#include <fmt/ranges.h>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

// Throws unless the output is absent, empty, or a replay with no checks. Anything else is someone's work.
void require_replaceable(const std::string& output) {
    std::error_code ignored;
    if (!fs::is_regular_file(output, ignored) || fs::is_empty(output, ignored)) return;
    const std::string text = lower_case(level::decode_to_utf8(level::read_json_bytes(output), output));
    if (text.find('\0') != std::string::npos)
        throw Error(ErrorCode::not_unicode, "{}: {}", output, not_unicode_message);
    if (text.find("\"checks\"") != std::string::npos) {
        throw Error(ErrorCode::unwritable,
                    "{}: its checks would be lost; solve to another file, and copy the tilt over", output);
    }
    if (!level::is_replay(output) && text.find("\"tilt\"") == std::string::npos)
        throw Error(ErrorCode::unwritable, "{}: this is not a replay, and writing to it would destroy it",
                    output);
}

qa::Aim aim_of(const SolveArguments& arguments, const level::Level& level) {
    qa::Aim aim;
    for (const std::string& name : arguments.medals) {
        const auto medal = static_cast<std::size_t>(
            std::find(sim::medal_names.begin(), sim::medal_names.end(), name) - sim::medal_names.begin());
        if (name == "all") {
            aim.medals = sim::medals_offered(level);
        } else if (medal == sim::medal_names.size()) {
            throw Error(ErrorCode::unknown_name, "--medal: {} is not {} or all", in_quotes(name),
                        fmt::join(sim::medal_names, ", "));
        } else if (!sim::medals_offered(level)[medal]) {
            throw Error(ErrorCode::nothing_to_check, "{}: it offers no medal for {}", arguments.level, name);
        } else {
            aim.medals.set(medal);
        }
    }
    // The audit takes NAME.stars.replay.json to be the run that earns that medal.
    for (std::size_t medal = 0; medal < sim::medal_names.size(); ++medal) {
        if (level::stem_of(arguments.output) ==
            fmt::format("{}.{}", level::stem_of(arguments.level), sim::medal_names.at(medal)))
            aim.medals |= sim::Medals().set(medal) & sim::medals_offered(level);
    }
    for (const std::string& text : arguments.subgoals) aim.subgoals.push_back(qa::parse_subgoal(text, level));
    return aim;
}

std::string describe(const qa::Solution& solution, const level::Level& level) {
    const sim::GoalProgress& goal_progress = solution.goal_progress;
    std::string text = fmt::format("{} at {:.2f} s; keyframes: {}", level::name_of(solution.run.outcome),
                                   level::seconds_in(solution.ticks), solution.run.track.keys.size());
    if (goal_progress.start > 0)
        text += fmt::format("; {:.0f}% of the liquid left", 100.0 * goal_progress.left / goal_progress.start);
    if (!level.stars.empty()) text += fmt::format("; {} of {} stars", solution.stars, level.stars.size());
    if (solution.run.outcome != level::Outcome::won) {
        for (std::size_t i = 0; i < goal_progress.goals.size(); ++i) {
            text += fmt::format("; {} has {} of its {} particles", in_quotes(level.goals[i].id),
                                goal_progress.goals[i].held, goal_progress.goals[i].needed);
        }
    }
    if (solution.medals.any())
        text += fmt::format("; medals: {}", fmt::join(sim::names_of(solution.medals), ", "));
    if (solution.survivors)
        text += fmt::format("; {} of {} unsteady copies win", *solution.survivors, qa::unsteady_count);
    return text;
}

}  // namespace

int solve(const SolveArguments& arguments) {
    ProgressLine progress;
    const level::Level level = level::read_level(arguments.level);
    if (level.goals.empty())
        throw Error(ErrorCode::nothing_to_check, "{}: it has no goal, so there is nothing to solve",
                    arguments.level);
    // A failed search writes to another file, so it never replaces an earlier solution.
    const fs::path best_attempt =
        fs::path(arguments.output)
            .replace_filename(
                fmt::format("{}{}replay.json", level::stem_of(arguments.output), level::best_attempt_mark));
    refuse_to_overwrite(arguments.output, {arguments.level});
    refuse_to_overwrite(best_attempt.string(), {arguments.level});
    level::expect_level_can_be_named(arguments.level, arguments.output);
    std::error_code ignored;
    const bool repairs_in_place = fs::equivalent(arguments.old_solution, arguments.output, ignored);
    if (!repairs_in_place) require_replaceable(arguments.output);
    require_writable(arguments.output);

    const qa::Aim aim = aim_of(arguments, level);
    std::optional<level::InputTrack> old_solution;
    if (!arguments.old_solution.empty()) old_solution = read_script_argument(arguments.old_solution, level);

    const auto report = [&](const qa::SolveProgress& now) {
        progress.show(fmt::format("{:.0f} of {:g} s: {}, {} moves tried, goals at best {:.0f}% full",
                                  progress.seconds(), arguments.budget, now.stage, now.tries,
                                  100 * now.goal_fill));
    };
    const qa::Solution solution = slosh::qa::solve(
        level, {arguments.seed, arguments.jobs, arguments.survivors,
                [&] { return progress.seconds() > arguments.budget; }, report, aim, old_solution});
    progress.clear();

    const fs::path file = solution.found ? fs::path(arguments.output) : best_attempt;
    write_file(file, solution.found && repairs_in_place
                         ? level::with_run(level::read_json_bytes(file), solution.run, arguments.level, file)
                         : level::replay_text(solution.run, arguments.level, file));
    fmt::print("{} in {:.1f} s, after {} moves tried.\n", solution.found ? "Solved" : "No solution found",
               progress.seconds(), solution.tries);
    if (!solution.found && aim.medals.any())
        fmt::print("It looked only for a win with the medal for {}.\n",
                   fmt::join(sim::names_of(aim.medals), " and "));
    if (!solution.found)
        fmt::print("That does not prove that there is none: try a larger --budget or another --seed.\n");
    fmt::print("{}{}: {}\n", solution.found ? "" : "The best attempt is ", file.string(),
               describe(solution, level));
    return solution.found ? exit_success : exit_failure;
}

}  // namespace slosh::cli
