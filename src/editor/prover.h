#pragma once

#include "slosh/qa/trail.h"

#include <atomic>
#include <future>
#include <mutex>

namespace slosh {

/// Searches for solutions, audits and replays a level on background threads. It keeps one run, and replays it
/// after each edit to trace where the liquid goes.
class Prover {
public:
    /// The result of a solution search or an audit, as text for the user.
    struct Verdict {
        std::uint64_t level = 0;
        bool good = false;
        std::vector<std::string> lines;
        std::string caution{};
    };

    Prover() = default;
    ~Prover() { stop(); }
    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    /// Replaces the current run. `run_label` names it for the user, as in "Your run".
    void take(Script script, int last_tick, std::string source);
    void forget();

    // Each of these stops the job that is running.
    void solve(const Level& level);
    void audit(const Level& level);
    void stop();

    /// Collects finished jobs and starts a new trace if the level has changed. Call it every frame. `level`
    /// is null while the level has errors.
    void update(const Level* level);

    /// Returns the progress of the running job, or an empty string if there is none.
    std::string progress() const;
    bool is_searching() const { return job_ && job_->is_long; }

    const std::string& source() const { return source_; }

    /// Returns the trace of the current run, or null unless it was made on the level with this digest.
    const FlowTrace* trail_on(std::uint64_t level) const;
    const std::optional<Verdict>& verdict() const { return verdict_; }

private:
    using Finish = std::function<void(Prover&)>;  ///< The main thread runs this when a job ends.

    /// One task on a background thread.
    struct Job {
        bool is_long = false;
        std::atomic<bool> stopped = false;
        mutable std::mutex mutex;
        std::string progress;
        std::future<Finish> result;  ///< It is last, so its destructor waits while the rest still exists.

        void tell(std::string text);
    };

    void start(bool is_long, std::function<Finish(Job&)> work);

    std::optional<Script> script_;
    int last_tick_ = 0;
    std::string source_;
    std::optional<std::uint64_t> traced_;  ///< The digest of the level that is, or is being, traced.
    std::optional<FlowTrace> trail_;
    std::optional<Verdict> verdict_;
    std::unique_ptr<Job> job_;
    std::vector<std::unique_ptr<Job>> ending_;
};

}  // namespace slosh
