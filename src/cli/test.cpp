#include "commands.h"
#include "darkroom.h"
#include "junit.h"
#include "operands.h"
#include "process.h"
#include "progress.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/jobs.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"
#include "slosh/level/replay_writer.h"
#include "slosh/qa/referee.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

struct Result {
    std::optional<Replay> replay;
    Verdict verdict;
    bool renewed = false;
    TestCase report;
};

std::vector<fs::path> replays_for(const TestArguments& arguments) {
    std::vector<fs::path> files = files_at(arguments.paths, is_replay);
    if (files.empty()) {
        throw Error(Fault::nothing_to_check, "{}: there is no replay here; their names end in {}",
                    fmt::join(arguments.paths, ", "), replay_suffix);
    }
    const std::size_t found = files.size();
    std::erase_if(files, [&](const fs::path& file) {
        const auto matches = [&](const std::string& filter) {
            return has_pattern(file.generic_string(), filter);
        };
        return !arguments.filters.empty() &&
               std::none_of(arguments.filters.begin(), arguments.filters.end(), matches);
    });
    if (files.empty())
        throw Error(Fault::nothing_to_check, "--filter: it matches none of the {} replays", found);
    return files;
}

void examine(const fs::path& file, bool update, Result& result) {
    const Replay& replay = result.replay.emplace(read_replay(file));
    if (!replay.expect && !replay.checkpoints && !(update && replay.script.last_tick() > 0)) {
        throw Error(Fault::nothing_to_check,
                    R"({}:1: expect: there is nothing to check; add "expect": {{"outcome": "won"}})",
                    file.string());
    }
    result.verdict = judge(replay);
}

// Rewrites a replay's checkpoints. The file is read again, so an edit made during the test is not lost.
void renew(const fs::path& file, Result& result) {
    if (!result.verdict.failures.empty() || result.verdict.checkpoints == result.replay->checkpoints) return;
    const std::string bytes = read_file(file, limits::file_bytes);
    parse_replay(bytes, file.string(), result.replay->level);
    const std::string renewed = with_checkpoints(bytes, result.verdict.checkpoints);
    if (renewed.size() > limits::file_bytes)
        throw Error(Fault::over_limit, "{}: with checkpoints it would be over the limit of a file's size",
                    file.string());
    write_file(file, renewed);
    result.verdict.drift.reset();
    result.renewed = true;
}

/// Runs `slosh test` on a list of replays.
class Tester {
public:
    explicit Tester(const TestArguments& arguments)
        : arguments_(arguments), files_(replays_for(arguments)), results_(files_.size()) {}

    int run() {
        const auto work = [&](std::size_t i, int /*thread*/) {
            const double start = progress_.seconds();
            guarded(results_[i], [&] { examine(files_[i], arguments_.update, results_[i]); });
            results_[i].report.seconds = progress_.seconds() - start;
        };
        show_progress();
        run_jobs(files_.size(), arguments_.jobs, work, [&](std::size_t i) {
            conclude(files_[i], results_[i]);
            cases_.push_back(std::exchange(results_[i], {}).report);
            show_progress();
        });
        progress_.clear();
        if (has_drifted_) fmt::print("If those changes were meant, --update renews the checkpoints.\n");
        fmt::print("{} passed, {} failed\n", passed_, std::ssize(files_) - passed_);
        if (!arguments_.junit.empty()) write_file(arguments_.junit, junit_report(cases_));
        return status_;
    }

private:
    template <class Work>
    static void guarded(Result& result, const Work& work) {
        try {
            if (result.report.error.empty()) work();
        } catch (const std::exception& error) {
            result.report.error = error.what();
        }
    }

    void show_progress() {
        if (files_.size() > 1 && cases_.size() < files_.size())
            progress_.show(
                fmt::format("[{}/{}] {}", cases_.size() + 1, files_.size(), files_[cases_.size()].string()));
    }

    void conclude(const fs::path& file, Result& result) {
        progress_.clear();
        result.report.name = file.generic_string();
        if (arguments_.update) guarded(result, [&] { renew(file, result); });
        if (!result.report.error.empty()) {
            complain(std::runtime_error(result.report.error));
            fmt::print("BAD  {}\n", file.string());
            status_ = unusable;
            return;
        }
        const Verdict& verdict = result.verdict;
        for (const Failure& failure : verdict.failures) tell("FAIL", "expectation", failure, result);
        if (verdict.drift) tell("DIFF", "checkpoint", *verdict.drift, result);
        if (verdict.holds()) fmt::print("ok   {}: {}\n", file.string(), verdict.ending);
        if (result.renewed) fmt::print("     checkpoints written\n");
        has_drifted_ = has_drifted_ || verdict.drift;
        passed_ += verdict.holds() ? 1 : 0;
        status_ = std::max(status_, verdict.holds() ? done : failed);
    }

    void tell(std::string_view word, const std::string& kind, const Failure& failure, Result& result) {
        const std::string where = failure.line > 0 ? fmt::format(":{}", failure.line) : "";
        fmt::print("{} {}{}: {}\n", word, result.replay->file_name, where, failure.account);
        result.report.failures.push_back({kind, failure.account});
        if (failure.snapshot.empty() || arguments_.pictures.empty()) return;
        try {
            result.report.attachments.push_back(photograph(*result.replay, failure).string());
            fmt::print("     picture: {}\n", result.report.attachments.back());
        } catch (const Error& error) {
            fmt::print("     no picture: {}\n", error.what());
        }
    }

    fs::path photograph(const Replay& replay, const Failure& failure) {
        const std::string stem =
            fmt::format("{}-{:.2f}s", stem_of(replay.file_name), seconds_in(failure.tick));
        std::string name = stem;
        for (int count = 2; !picture_names_.insert(name).second; ++count)
            name = fmt::format("{}-{}", stem, count);
        fs::path file = fs::path(arguments_.pictures) / (name + ".png");

        Simulation simulation(replay.level);
        simulation.restore(failure.snapshot);
        if (!darkroom_) darkroom_.emplace();
        darkroom_->show(simulation);
        const Caption caption{.chapter = "FAILED",
                              .hint_opacity = 0,
                              .banner_opacity = 0,
                              .note = {failure.account, true, failure.place}};
        darkroom_->photograph(simulation, replay.script, caption, {1280, 800}).write_png(file);
        return file;
    }

    const TestArguments& arguments_;
    std::vector<fs::path> files_;
    std::vector<Result> results_;
    std::vector<TestCase> cases_;
    Progress progress_;
    std::optional<Darkroom> darkroom_;
    std::set<std::string> picture_names_;
    bool has_drifted_ = false;
    int passed_ = 0;
    int status_ = done;
};

}  // namespace

int test(const TestArguments& arguments) {
    if (!arguments.junit.empty()) {
        expect_ending(arguments.junit, ".xml");
        refuse_to_overwrite(arguments.junit, arguments.paths);
        expect_writable(arguments.junit);
    }
    return Tester(arguments).run();
}

}  // namespace slosh::cli
