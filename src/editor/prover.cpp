#include "prover.h"

#include "slosh/core/jobs.h"
#include "slosh/game/recording.h"
#include "slosh/qa/audit.h"
#include "slosh/qa/hands.h"
#include "slosh/qa/solve.h"

#include <chrono>

namespace slosh {
namespace {

constexpr std::chrono::seconds solver_budget{120};
constexpr int ticks_to_spare = 5 * ticks_per_second;

struct Stopped : std::exception {};

template <class T>
bool is_ready(const std::future<T>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Prover::Verdict verdict_of(const Audit& audit, std::uint64_t level) {
    Prover::Verdict verdict{level, audit.faults().empty(), audit.faults()};
    for (std::string& line : verdict.lines) line = fmt::format("Audit: {}.", line);
    if (verdict.good && audit.sandbox) verdict.lines.emplace_back("Audit: nothing leaks or sticks.");
    if (verdict.good && !audit.sandbox)
        verdict.lines.push_back(
            fmt::format("Audit passed: {} of {} unsteady hands win, and nothing leaks or sticks.",
                        audit.solution->survivors, unsteady_count));
    if (!audit.held_wins.empty())
        verdict.caution = fmt::format("Just holding one tilt wins, for {} of the {} tried.",
                                      audit.held_wins.size(), audit.held.size());
    return verdict;
}

}  // namespace

void Prover::Job::tell(std::string text) {
    const std::lock_guard lock(mutex);
    progress = std::move(text);
}

std::string Prover::progress() const {
    if (!job_) return "";
    const std::lock_guard lock(job_->mutex);
    return job_->progress;
}

void Prover::start(bool is_long, std::function<Finish(Job&)> work) {
    stop();
    job_ = std::make_unique<Job>();
    job_->is_long = is_long;
    job_->progress = is_long ? "Starting…" : "Following the liquid…";
    job_->result = std::async(std::launch::async, std::move(work), std::ref(*job_));
}

void Prover::stop() {
    if (!job_) return;
    if (!job_->is_long) traced_.reset();
    job_->stopped = true;
    ending_.push_back(std::move(job_));
}

void Prover::take(Script script, int last_tick, std::string source) {
    stop();
    script_ = std::move(script);
    last_tick_ = last_tick;
    source_ = std::move(source);
    verdict_.reset();
    traced_.reset();
    trail_.reset();
}

void Prover::forget() {
    stop();
    script_.reset();
    trail_.reset();
    verdict_.reset();
    source_.clear();
}

const FlowTrace* Prover::trail_on(std::uint64_t level) const {
    return trail_ && trail_->take.checkpoints.level == level ? &*trail_ : nullptr;
}

void Prover::solve(const Level& level) {
    start(true, [level](Job& job) -> Finish {
        const auto deadline = std::chrono::steady_clock::now() + solver_budget;
        const auto stop = [&] { return job.stopped || std::chrono::steady_clock::now() > deadline; };
        const auto report = [&](const SolveProgress& now) {
            job.tell(fmt::format("Solving: {}, {} moves tried, {:.0f}% home", now.stage, now.tries,
                                 100 * now.home));
        };
        const Solution solution =
            slosh::solve(level, {1, all_cores(), Audit::fewest_survivors, stop, report});
        return [solution, digest = digest_of(level)](Prover& prover) {
            const bool wins = solution.take.outcome == Outcome::won;
            prover.take(solution.take.script, solution.take.within_ticks,
                        wins ? "The solver's run" : "The solver's best try");
            prover.verdict_ = {digest,
                               solution.found,
                               {solution.found ? fmt::format("Solved, after {} moves tried.", solution.tries)
                                : wins ? "The solver found a win, but none that an unsteady hand repeats."
                                       : "The solver found no win. That does not prove that there is none."}};
        };
    });
}

void Prover::audit(const Level& level) {
    std::optional<Replay> solution;
    if (script_)
        solution = Replay{"", {}, level, *script_, Expectation{Outcome::won, last_tick_, {}}, std::nullopt};
    start(true, [level, solution](Job& job) -> Finish {
        const Audit audit = audit_level(level, solution ? &*solution : nullptr, all_cores(),
                                        [&](std::size_t runs, std::size_t count) {
                                            if (job.stopped) throw Stopped();
                                            job.tell(fmt::format("Auditing: {} of {} runs", runs, count));
                                        });
        return [verdict = verdict_of(audit, digest_of(level))](Prover& prover) { prover.verdict_ = verdict; };
    });
}

void Prover::update(const Level* level) {
    std::erase_if(ending_, [](const std::unique_ptr<Job>& job) { return is_ready(job->result); });
    if (job_ && is_ready(job_->result)) std::exchange(job_, nullptr)->result.get()(*this);
    if (level == nullptr || !script_ || is_searching() || traced_ == digest_of(*level)) return;
    start(false, [level = *level, script = *script_, last = last_tick_ + ticks_to_spare](Job& job) -> Finish {
        return [trail = trail_of(level, script, last, [&] { return job.stopped.load(); })](Prover& prover) {
            prover.trail_ = trail;
        };
    });
    traced_ = digest_of(*level);
}

}  // namespace slosh
