#pragma once

#include "slosh/qa/trail.h"

#include <atomic>
#include <future>
#include <mutex>

namespace slosh {

/// Solves, audits and replays a level on other threads. It keeps one run, and plays that again after each
/// change.
class Prover {
public:
    struct Verdict {
        std::uint64_t level = 0;  ///< Its digest.
        bool good = false;
        std::vector<std::string> lines;
        std::string caution{};
    };

    Prover() = default;
    ~Prover() { stop(); }
    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    /// `source` is such as "Your run".
    void take(Script script, int last_tick, std::string source);
    void forget();

    // Each of these ends any other job.
    void solve(const Level& level);
    void audit(const Level& level);
    void stop();

    /// For every frame. `level` is null while it has faults.
    void update(const Level* level);

    /// Empty with no job.
    std::string progress() const;
    bool is_searching() const { return job_ && job_->is_long; }

    const std::string& source() const { return source_; }

    /// Null unless it is of this very level.
    const FlowTrace* trail_on(std::uint64_t level) const;
    const std::optional<Verdict>& verdict() const { return verdict_; }

private:
    using Finish = std::function<void(Prover&)>;  ///< What a job leaves for the main thread.

    struct Job {
        bool is_long = false;
        std::atomic<bool> stopped = false;
        mutable std::mutex mutex;
        std::string progress;
        std::future<Finish> result;  ///< The last, so that it is awaited while the rest is still there.

        void tell(std::string text);
    };

    void start(bool is_long, std::function<Finish(Job&)> work);

    std::optional<Script> script_;
    int last_tick_ = 0;
    std::string source_;
    std::optional<std::uint64_t> traced_;  ///< The level that the trail is of, or is being made for.
    std::optional<FlowTrace> trail_;
    std::optional<Verdict> verdict_;
    std::unique_ptr<Job> job_;
    std::vector<std::unique_ptr<Job>> ending_;
};

}  // namespace slosh
