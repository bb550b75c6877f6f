#include "editor/background_tester.h"

#include "slosh/base/thread_pool.h"
#include "slosh/qa/audit/audit.h"
#include "slosh/qa/search/input_noise.h"
#include "slosh/qa/search/solve.h"
#include "slosh/sim/rewind/recording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>

namespace slosh::editor {
namespace {

constexpr std::chrono::seconds search_time_limit{120};
constexpr int extra_trace_ticks = 5 * physics::ticks_per_second;

struct Stopped : std::exception {};

template <class T>
bool is_ready(const std::future<T>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

BackgroundTester::Report audit_report(const qa::Audit& audit, std::uint64_t level_digest) {
    BackgroundTester::Report report{level_digest, audit.faults().empty(), audit.faults()};
    for (std::string& line : report.lines) line = fmt::format("Audit: {}.", line);
    if (report.passed && audit.sandbox) report.lines.emplace_back("Audit: nothing leaks or sticks.");
    if (report.passed && !audit.sandbox)
        report.lines.push_back(
            fmt::format("Audit passed: {} of {} unsteady hands win, and nothing leaks or sticks.",
                        audit.solution->survivors, qa::unsteady_count));
    std::vector<std::string> warnings;
    if (!audit.held_wins.empty())
        warnings.push_back(fmt::format("Just holding one tilt wins, for {} of the {} tried.",
                                       audit.held_wins.size(), audit.held_tilts.size()));
    if (!audit.blind_wins.empty())
        warnings.push_back(fmt::format("Blind play wins {} of {} tries, such as by {}.",
                                       audit.blind_wins.size(), audit.blind_tries,
                                       audit.blind_wins.front().description));
    for (const qa::NeedlessPart& part : audit.needless_parts)
        warnings.push_back(fmt::format("Note that {}.", part.describe()));
    report.warning = fmt::format("{}", fmt::join(warnings, " "));
    return report;
}

}  // namespace

void BackgroundTester::Job::set_progress(std::string text) {
    const std::lock_guard lock(mutex);
    progress = std::move(text);
}

std::string BackgroundTester::progress() const {
    if (!job_) return "";
    const std::lock_guard lock(job_->mutex);
    return job_->progress;
}

void BackgroundTester::start(bool is_search, std::function<Completion(Job&)> work) {
    stop();
    job_ = std::make_unique<Job>();
    job_->is_search = is_search;
    job_->progress = is_search ? "Starting…" : "Following the liquid…";
    job_->result = std::async(std::launch::async, std::move(work), std::ref(*job_));
}

void BackgroundTester::stop() {
    if (!job_) return;
    if (!job_->is_search) traced_digest_.reset();
    job_->stopped = true;
    stopping_jobs_.push_back(std::move(job_));
}

void BackgroundTester::set_run(level::InputTrack track, int last_tick, std::string run_label) {
    stop();
    track_ = std::move(track);
    last_tick_ = last_tick;
    run_label_ = std::move(run_label);
    report_.reset();
    traced_digest_.reset();
    trace_.reset();
}

void BackgroundTester::clear() {
    stop();
    track_.reset();
    trace_.reset();
    report_.reset();
    run_label_.clear();
}

const qa::FlowTrace* BackgroundTester::trace_for(std::uint64_t level_digest) const {
    return trace_ && trace_->run.checkpoints.level_digest == level_digest ? &*trace_ : nullptr;
}

void BackgroundTester::solve(const level::Level& level) {
    start(true, [level](Job& job) -> Completion {
        const auto deadline = std::chrono::steady_clock::now() + search_time_limit;
        const auto stop = [&] { return job.stopped || std::chrono::steady_clock::now() > deadline; };
        const auto on_progress = [&](const qa::SolveProgress& now) {
            job.set_progress(fmt::format("Solving: {}, {} moves tried, goals {:.0f}% full", now.stage,
                                         now.tries, 100 * now.goal_fill));
        };
        const qa::Solution solution =
            slosh::qa::solve(level, {1, core_count(), qa::Audit::min_survivors, stop, on_progress});
        return [solution, digest = level::digest_of(level)](BackgroundTester& tester) {
            const bool wins = solution.run.outcome == level::Outcome::won;
            tester.set_run(solution.run.track, solution.run.within_ticks,
                           wins ? "The solver's run" : "The solver's best try");
            tester.report_ = {digest,
                              solution.found,
                              {solution.found ? fmt::format("Solved, after {} moves tried.", solution.tries)
                               : wins ? "The solver found a win, but none that an unsteady hand repeats."
                                      : "The solver found no win. That does not prove that there is none."}};
        };
    });
}

void BackgroundTester::audit(const level::Level& level) {
    std::optional<level::Replay> solution;
    if (track_)
        solution = level::Replay{
            "", {}, level, *track_, level::Expectation{level::Outcome::won, last_tick_, {}}, std::nullopt};
    start(true, [level, solution](Job& job) -> Completion {
        const qa::Audit audit = qa::audit_level(level, solution ? &*solution : nullptr, core_count(),
                                                [&](const std::string& stage) {
                                                    if (job.stopped) throw Stopped();
                                                    job.set_progress("Auditing: " + stage);
                                                });
        return [report = audit_report(audit, level::digest_of(level))](BackgroundTester& tester) {
            tester.report_ = report;
        };
    });
}

void BackgroundTester::update(const level::Level* level) {
    std::erase_if(stopping_jobs_, [](const std::unique_ptr<Job>& job) { return is_ready(job->result); });
    if (job_ && is_ready(job_->result)) std::exchange(job_, nullptr)->result.get()(*this);
    if (level == nullptr || !track_ || is_searching() || traced_digest_ == level::digest_of(*level)) return;
    start(false,
          [level = *level, track = *track_, last = last_tick_ + extra_trace_ticks](Job& job) -> Completion {
              return [trace = qa::trace_flow(level, track, last, [&] { return job.stopped.load(); })](
                         BackgroundTester& tester) { tester.trace_ = trace; };
          });
    traced_digest_ = level::digest_of(*level);
}

}  // namespace slosh::editor
