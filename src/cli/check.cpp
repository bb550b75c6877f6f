#include "commands.h"
#include "operands.h"
#include "process.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"
#include "slosh/qa/advice.h"
#include "slosh/qa/referee.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace slosh::cli {
namespace {

/// The result of checking one file.
struct Report {
    std::string file;
    std::vector<Problem> problems{};
    std::optional<std::string> summary = std::nullopt;  ///< Set only if the file is valid.
    std::optional<int> particles = std::nullopt;
};

void check_replay(Report& report) {
    report.problems = proofread_replay(report.file);
    if (!report.problems.empty()) return;
    const Replay replay = read_replay(report.file);
    const Referee refuses_empty_checks(replay, Simulation(replay.level));
    report.summary = "a replay of " + in_quotes(replay.level.name);
}

void check_level(Report& report) {
    Review review(read_file(report.file, limits::file_bytes), report.file);
    report.problems = std::move(review.problems);
    if (!review.sound) return;
    const Simulation& simulation = *review.start;
    report.particles = simulation.rules().tally().all_at_start();
    report.summary = fmt::format("{}, {} particles", in_quotes(simulation.level().name), *report.particles);
}

Report report_on(const std::filesystem::path& file) {
    Report report{file.string()};
    try {
        (is_replay(file) ? check_replay : check_level)(report);
    } catch (const Error& error) {
        report.problems.push_back(Problem::of(error));
    }
    return report;
}

nlohmann::ordered_json json_of(const Report& report) {
    using Json = nlohmann::ordered_json;
    Json problems = Json::array();
    for (const Problem& problem : report.problems) {
        Json& one = problems.emplace_back(Json{{"severity", problem.fault ? "error" : "warning"},
                                               {"code", problem.code},
                                               {"line", problem.line},
                                               {"path", problem.path},
                                               {"message", problem.cause}});
        if (problem.at) one["at"] = {rounded<double>(problem.at->x, 3), rounded<double>(problem.at->y, 3)};
    }
    Json json{{"file", report.file}, {"valid", report.summary.has_value()}};
    if (report.particles) json["particles"] = *report.particles;
    json["problems"] = std::move(problems);
    return json;
}

}  // namespace

int check(const CheckArguments& arguments) {
    const std::vector<std::filesystem::path> files = files_at(arguments.paths, is_json);
    if (files.empty())
        throw Error(Fault::nothing_to_check, "{}: there is no .json file here",
                    fmt::join(arguments.paths, ", "));
    int status = done;
    nlohmann::ordered_json all;
    for (const std::filesystem::path& file : files) {
        const Report report = report_on(file);
        flush_output();
        for (const Problem& problem : report.problems)
            fmt::print(stderr, "{}\n", problem.describe(report.file));
        if (!report.summary) status = unusable;
        if (report.summary && !arguments.json) fmt::print("ok   {}: {}\n", report.file, *report.summary);
        all.push_back(json_of(report));
    }
    if (arguments.json)
        fmt::print("{}\n", all.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
    return status;
}

}  // namespace slosh::cli
