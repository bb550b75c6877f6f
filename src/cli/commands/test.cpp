#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "cli/junit.h"
#include "cli/process.h"
#include "cli/progress_line.h"
#include "cli/video/offscreen_renderer.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/base/thread_pool.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/limits.h"
#include "slosh/level/replay/replay_writer.h"
#include "slosh/qa/replay_test/replay_checker.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

struct ReplayOutcome {
    std::optional<level::Replay> replay;
    qa::TestResult test_result;
    bool updated = false;
    TestCase report;
};

std::vector<fs::path> replays_for(const TestArguments& arguments) {
    std::vector<fs::path> files = find_files(arguments.paths, level::is_replay);
    if (files.empty()) {
        throw Error(ErrorCode::nothing_to_check, "{}: there is no replay here; their names end in {}",
                    fmt::join(arguments.paths, ", "), level::replay_suffix);
    }
    for (const fs::path& file : files) {
        if (const std::optional<fs::path> pack = level::pack_holding(file); pack && arguments.update)
            throw Error(ErrorCode::unwritable, "--update: {} is a pack; update its folder, and pack it again",
                        pack->string());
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
        throw Error(ErrorCode::nothing_to_check, "--filter: it matches none of the {} replays", found);
    return files;
}

void test_one(const fs::path& file, bool update, ReplayOutcome& result) {
    const level::Replay& replay = result.replay.emplace(level::read_replay(file));
    if (!replay.expect && !replay.checkpoints && !(update && replay.track.last_tick() > 0)) {
        throw Error(ErrorCode::nothing_to_check,
                    R"({}:1: expect: there is nothing to check; add "expect": {{"outcome": "won"}})",
                    file.string());
    }
    result.test_result = qa::test_replay(replay);
}

// Rewrites a replay's checkpoints. The file is read again, so an edit made during the test is not lost.
void update_checkpoints(const fs::path& file, ReplayOutcome& result) {
    if (!result.test_result.failures.empty() || result.test_result.checkpoints == result.replay->checkpoints)
        return;
    const std::string bytes = level::read_json_bytes(file);
    level::parse_replay(bytes, file.string(), result.replay->level);
    const std::string updated = level::with_checkpoints(bytes, result.test_result.checkpoints);
    if (updated.size() > level::limits::file_bytes)
        throw Error(ErrorCode::over_limit, "{}: with checkpoints it would be over the limit of a file's size",
                    file.string());
    write_file(file, updated);
    result.test_result.mismatch.reset();
    result.updated = true;
}

/// Runs `slosh test` on a list of replays.
class TestCommand {
public:
    explicit TestCommand(const TestArguments& arguments)
        : arguments_(arguments), files_(replays_for(arguments)), results_(files_.size()) {}

    int run() {
        const auto work = [&](std::size_t i, int /*thread*/) {
            const double start = progress_.seconds();
            catch_errors(results_[i], [&] { test_one(files_[i], arguments_.update, results_[i]); });
            results_[i].report.seconds = progress_.seconds() - start;
        };
        show_progress();
        ThreadPool::run_jobs(files_.size(), arguments_.jobs, work, [&](std::size_t i) {
            report_result(files_[i], results_[i]);
            cases_.push_back(std::exchange(results_[i], {}).report);
            show_progress();
        });
        progress_.clear();
        if (has_mismatch_)
            fmt::print("If those changes were meant, `slosh test --update` renews the checkpoints.\n");
        fmt::print("{} passed, {} failed\n", passed_, std::ssize(files_) - passed_);
        if (!arguments_.junit.empty()) write_file(arguments_.junit, junit_report(cases_));
        return status_;
    }

private:
    template <class Work>
    static void catch_errors(ReplayOutcome& result, const Work& work) {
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

    void report_result(const fs::path& file, ReplayOutcome& result) {
        progress_.clear();
        result.report.name = file.generic_string();
        if (arguments_.update) catch_errors(result, [&] { update_checkpoints(file, result); });
        if (!result.report.error.empty()) {
            print_error(std::runtime_error(result.report.error));
            fmt::print("BAD  {}\n", file.string());
            status_ = exit_bad_input;
            return;
        }
        const qa::TestResult& test_result = result.test_result;
        for (const qa::TestFailure& failure : test_result.failures)
            report_failure("FAIL", "expectation", failure, result);
        if (test_result.mismatch) report_failure("DIFF", "checkpoint", *test_result.mismatch, result);
        if (test_result.passed()) fmt::print("ok   {}: {}\n", file.string(), test_result.ending);
        if (result.updated) fmt::print("     checkpoints written\n");
        has_mismatch_ = has_mismatch_ || test_result.mismatch;
        passed_ += test_result.passed() ? 1 : 0;
        status_ = std::max(status_, test_result.passed() ? exit_success : exit_failure);
    }

    void report_failure(std::string_view word, const std::string& kind, const qa::TestFailure& failure,
                        ReplayOutcome& result) {
        const std::string where = failure.line > 0 ? fmt::format(":{}", failure.line) : "";
        fmt::print("{} {}{}: {}\n", word, result.replay->file_name, where, failure.message);
        result.report.failures.push_back({kind, failure.message});
        if (failure.snapshot.empty() || arguments_.pictures.empty()) return;
        try {
            result.report.attachments.push_back(write_failure_image(*result.replay, failure).string());
            fmt::print("     picture: {}\n", result.report.attachments.back());
        } catch (const Error& error) {
            fmt::print("     no picture: {}\n", error.what());
        }
    }

    fs::path write_failure_image(const level::Replay& replay, const qa::TestFailure& failure) {
        const std::string stem =
            fmt::format("{}-{:.2f}s", level::stem_of(replay.file_name), level::seconds_in(failure.tick));
        std::string name = stem;
        for (int count = 2; !picture_names_.insert(name).second; ++count)
            name = fmt::format("{}-{}", stem, count);
        fs::path file = fs::path(arguments_.pictures) / (name + ".png");

        sim::Simulation simulation(replay.level);
        if (!offscreen_) offscreen_.emplace();
        // The camera's view depends on how the liquid got here.
        constexpr gfx::Pixels size{1280, 800};
        offscreen_->attach(simulation, {.window = size});
        offscreen_->play(simulation, replay.track, failure.tick);
        simulation.restore(failure.snapshot);
        const render::FrameOptions options{.chapter = "FAILED",
                                           .hint_opacity = 0,
                                           .banner_opacity = 0,
                                           .note = {failure.message, true, failure.highlight}};
        offscreen_->render_to_image(simulation, replay.track, options, size).write_png(file);
        return file;
    }

    const TestArguments& arguments_;
    std::vector<fs::path> files_;
    std::vector<ReplayOutcome> results_;
    std::vector<TestCase> cases_;
    ProgressLine progress_;
    std::optional<OffscreenRenderer> offscreen_;
    std::set<std::string> picture_names_;
    bool has_mismatch_ = false;
    int passed_ = 0;
    int status_ = exit_success;
};

}  // namespace

int test(const TestArguments& arguments) {
    if (!arguments.junit.empty()) {
        require_extension(arguments.junit, ".xml");
        refuse_to_overwrite(arguments.junit, arguments.paths);
        require_writable(arguments.junit);
    }
    return TestCommand(arguments).run();
}

}  // namespace slosh::cli
