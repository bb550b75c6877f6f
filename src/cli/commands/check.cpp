#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "cli/process.h"
#include "slosh/app/campaign.h"
#include "slosh/base/text.h"
#include "slosh/gfx/fonts.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/qa/lint/level_linter.h"
#include "slosh/qa/replay_test/replay_checker.h"
#include "slosh/render/scenery/decor_measure.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <set>

namespace slosh::cli {
namespace {

/// The result of checking one file.
struct FileReport {
    std::string file;
    std::vector<level::Problem> problems{};
    std::optional<std::string> summary = std::nullopt;  ///< Set only if the file is valid.
    std::optional<int> particles = std::nullopt;
};

void check_replay(FileReport& report) {
    report.problems = level::validate_replay(report.file);
    if (!report.problems.empty()) return;
    const level::Replay replay = level::read_replay(report.file);
    const qa::ReplayChecker refuses_empty_checks(replay, sim::Simulation(replay.level));
    report.summary = "a replay of " + in_quotes(replay.level.name);
}

void check_manifest(FileReport& report) {
    const level::Pack pack =
        level::open_pack((std::filesystem::path(report.file).parent_path() / ".").lexically_normal());
    report.summary = "the pack " + in_quotes(pack.title);
}

// Reading a level does not decode its pictures, because that is slow.
std::optional<level::Problem> damaged_picture_in(const level::Level& level) {
    std::set<const std::string*> seen;
    for (const level::Decor& decor : level.decor) {
        if (!decor.bytes || !seen.insert(decor.bytes.get()).second || render::aspect_of(decor, "")) continue;
        return level::Problem{ErrorCode::unreadable,
                              "unreadable",
                              0,
                              "decor",
                              fmt::format("the picture {} is damaged", in_quotes(decor.name)),
                              decor.pose.position};
    }
    return std::nullopt;
}

// The fonts are this computer's, so a player's may lack more.
void warn_of_missing_characters(const level::Level& level, const level::Node& root, gfx::Fonts& fonts,
                                std::vector<level::Problem>& problems) {
    const auto check_text = [&](const char* path, std::string_view text) {
        for (std::string_view rest = text; !rest.empty();) {
            const char32_t character = consume_character(rest).value_or(replacement_character);
            if (gfx::is_invisible(character) || fonts.face_for(character, gfx::FontWeight::medium) != nullptr)
                continue;
            return problems.push_back(
                {std::nullopt, "missing_character", root[path].line, path,
                 fmt::format("no font has the character U+{:04X} of {}, so it is drawn as a box",
                             static_cast<std::uint32_t>(character), in_quotes(text))});
        }
    };
    check_text("name", level.name);
    check_text("hint", level.hint);
    check_text("nudge", level.nudge);
    for (const level::Signal& signal : level.signals) check_text("signals", signal.message);
    for (const level::Goal& goal : level.goals)
        check_text("goals", goal.body ? level.bodies[*goal.body].id : level.liquids[goal.liquid].id);
    for (const level::Decor& decor : level.decor) {
        if (decor.kind == level::Decor::Kind::text) check_text("decor", decor.name);
    }
}

void check_level(FileReport& report, gfx::Fonts& fonts) {
    const level::Node root = level::parse_json(level::read_json_bytes(report.file), report.file);
    qa::LevelReview review(root, report.file);
    report.problems = std::move(review.problems);
    if (!review.valid) return;
    const sim::Simulation& simulation = *review.start;
    if (const std::optional<level::Problem> damage = damaged_picture_in(simulation.level())) {
        report.problems.insert(report.problems.begin(), *damage);
        return;
    }
    if (level::pack_holding(report.file)) level::check_shared_level(simulation.level(), report.file);
    warn_of_missing_characters(simulation.level(), root, fonts, report.problems);
    report.particles = simulation.rules().progress().total_at_start();
    report.summary = fmt::format("{}, {} particles", in_quotes(simulation.level().name), *report.particles);
}

FileReport check_file(const std::filesystem::path& file, gfx::Fonts& fonts) {
    FileReport report{file.string()};
    try {
        if (level::is_manifest(file)) {
            check_manifest(report);
        } else if (level::is_catalogue(file)) {
            level::check_catalogue(file);
            report.summary = "a catalogue of translations";
        } else if (level::is_replay(file)) {
            check_replay(report);
        } else {
            check_level(report, fonts);
        }
    } catch (const Error& error) {
        report.problems.push_back(level::Problem::of(error));
    }
    return report;
}

nlohmann::ordered_json json_of(const FileReport& report) {
    using Json = nlohmann::ordered_json;
    Json problems = Json::array();
    for (const level::Problem& problem : report.problems) {
        Json& one = problems.emplace_back(Json{{"severity", problem.error_code ? "error" : "warning"},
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
    const std::vector<std::filesystem::path> files = find_files(
        arguments.paths,
        [](const std::filesystem::path& file) { return level::is_json(file) || level::is_catalogue(file); });
    if (files.empty())
        throw Error(ErrorCode::nothing_to_check, "{}: there is no .json file here",
                    fmt::join(arguments.paths, ", "));
    int status = exit_success;
    nlohmann::ordered_json all;
    gfx::Fonts fonts(app::data_folder());
    for (const std::filesystem::path& file : files) {
        const FileReport report = check_file(file, fonts);
        flush_output();
        for (const level::Problem& problem : report.problems)
            fmt::print(stderr, "{}\n", problem.describe(report.file));
        if (!report.summary) status = exit_bad_input;
        if (report.summary && !arguments.json) fmt::print("ok   {}: {}\n", report.file, *report.summary);
        all.push_back(json_of(report));
    }
    if (arguments.json)
        fmt::print("{}\n", all.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
    return status;
}

}  // namespace slosh::cli
