#pragma once

#include "slosh/qa/audit/flow_trace.h"

#include <atomic>
#include <future>
#include <mutex>

namespace slosh::editor {

/// Searches for solutions, audits and replays a level on background threads. It keeps one run, and replays it
/// after each edit to trace where the liquid goes.
class BackgroundTester {
public:
    /// The result of a solution search or an audit, as text for the user.
    struct Report {
        std::uint64_t level_digest = 0;
        bool passed = false;
        std::vector<std::string> lines;
        std::string warning{};
    };

    BackgroundTester() = default;
    ~BackgroundTester() { stop(); }
    BackgroundTester(const BackgroundTester&) = delete;
    BackgroundTester& operator=(const BackgroundTester&) = delete;

    /// Replaces the current run. `run_label` names it for the user, as in "Your run".
    void set_run(level::InputTrack track, int last_tick, std::string run_label);
    void clear();

    // Each of these stops the job that is running.
    void solve(const level::Level& level);
    void audit(const level::Level& level);
    void stop();

    /// Collects finished jobs and starts a new trace if the level has changed. Call it every frame. `level`
    /// is null while the level has errors.
    void update(const level::Level* level);

    /// Returns the progress of the running job, or an empty string if there is none.
    std::string progress() const;
    bool is_searching() const { return job_ && job_->is_search; }

    const std::string& run_label() const { return run_label_; }

    /// Returns the trace of the current run, or null unless it was made on the level with this digest.
    const qa::FlowTrace* trace_for(std::uint64_t level_digest) const;
    const std::optional<Report>& report() const { return report_; }

private:
    using Completion =
        std::function<void(BackgroundTester&)>;  ///< The main thread runs this when a job ends.

    /// One task on a background thread.
    struct Job {
        bool is_search = false;
        std::atomic<bool> stopped = false;
        mutable std::mutex mutex;
        std::string progress;
        std::future<Completion> result;  ///< It is last, so its destructor waits while the rest still exists.

        void set_progress(std::string text);
    };

    void start(bool is_search, std::function<Completion(Job&)> work);

    std::optional<level::InputTrack> track_;
    int last_tick_ = 0;
    std::string run_label_;
    std::optional<std::uint64_t> traced_digest_;  ///< The digest of the level that is, or is being, traced.
    std::optional<qa::FlowTrace> trace_;
    std::optional<Report> report_;
    std::unique_ptr<Job> job_;
    std::vector<std::unique_ptr<Job>> stopping_jobs_;
};

}  // namespace slosh::editor
