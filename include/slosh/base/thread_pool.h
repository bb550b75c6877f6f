#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace slosh::inline base {

/// As many threads as are worth having on this machine.
int default_thread_count();

/// Shares short jobs between threads. Each thread starts on its own run of a job's parts, for which its cache
/// is warm, and then takes what the others have not reached. So a thread that is slow to come holds nobody
/// up.
class ThreadPool {
public:
    static constexpr int max_parts = 512;

    /// `threads` counts the caller. The others start when they are first needed.
    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    int threads() const { return threads_; }

    /// Calls `job(part, thread)` for each part below `parts`, and waits for all. The caller is thread 0.
    template <class Job>
    void parallel_for(int parts, const Job& job) {
        if (parts == 1 || threads_ == 1) {
            for (int part = 0; part < parts; ++part) job(part, 0);
            return;
        }
        run(parts, &job, [](const void* erased, int part, int thread) {
            (*static_cast<const Job*>(erased))(part, thread);
        });
    }

private:
    using Call = void (*)(const void* job, int part, int thread);

    void run(int parts, const void* job, Call call);
    void run_parts(int thread) noexcept;  // other threads may still be using the job
    void worker_loop(int thread);
    void notify_workers();

    int threads_;
    int threads_tried_ = 1;  ///< Threads that were started, or could not be.
    const void* job_ = nullptr;
    Call call_ = nullptr;
    std::array<std::atomic<bool>, max_parts> unclaimed_{};
    std::atomic<int> parts_{0};
    std::atomic<int> unfinished_{0};
    std::atomic<std::uint32_t> generation_{0};
    std::atomic<int> sleeping_count_{0};
    std::atomic<bool> stopping_{false};
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::thread> worker_threads_;
};

}  // namespace slosh::inline base
