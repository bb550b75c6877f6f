#include "slosh/daily/daily.h"

#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "slosh/app/daily_level.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/replay/replay.h"

namespace slosh::cli {

int write_daily(const DailyArguments& arguments) {
    const std::optional<daily::Date> date =
        arguments.date ? daily::parse_date(*arguments.date) : app::today();
    if (!date)
        throw Error(ErrorCode::out_of_range, "--date: {} is not a day of the calendar, written as YYYY-MM-DD",
                    in_quotes(*arguments.date));
    const std::filesystem::path level_file =
        arguments.output.empty() ? fmt::format("daily-{}.json", daily::to_text(*date)) : arguments.output;
    if (!level::is_level(level_file))
        throw Error(ErrorCode::unwritable, "{}: the name must end in .json, and not in {}",
                    level_file.string(), level::replay_suffix);
    if (std::error_code ignored;
        std::filesystem::file_size(level_file, ignored) > 0 && !ignored &&
        level::read_json_bytes(level_file).find(daily::idea_prefix) == std::string::npos)
        throw Error(ErrorCode::unwritable,
                    "{}: it exists already, and is no daily labyrinth; choose another name",
                    level_file.string());
    const std::filesystem::path solution_file = level::solution_file_of(level_file);
    require_writable(level_file.string());
    require_writable(solution_file.string());

    const level::RecordedRun run = daily::solve(*date);
    const std::string solution = level::replay_text(run, level_file, solution_file);
    write_file(level_file, daily::level_text(*date));
    write_file(solution_file, solution);
    fmt::print("Wrote {}, the labyrinth of {}, and {}, which wins it in {:.1f} s.\n", level_file.string(),
               daily::to_text(*date), solution_file.string(),
               level::seconds_in(run.checkpoints.entries.back().tick));
    return exit_success;
}

}  // namespace slosh::cli
