#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace slosh {
inline namespace base {

int core_count();

/// Returns the number of threads to give one simulation on this machine.
int default_thread_count();

/// Runs work on several threads. `parallel_for` is for loops that take microseconds, and `run_jobs` is for
/// jobs that take much longer. Where no thread can be started, as on the web, the caller does all the work.
class ThreadPool {
public:
    static constexpr int max_parts = 512;

    /// `threads` includes the caller. The other threads start when they are first needed.
    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    int threads() const { return threads_; }

    /// Returns how many threads a loop over particles is worth, if it takes a few nanoseconds for each.
    int parts_for(std::size_t particles) const {
        constexpr std::size_t min_particles = 4000;
        return static_cast<int>(std::clamp<std::size_t>(particles / min_particles, 1, threads_));
    }

    /// Calls `body(part, thread)` for each part below `parts`, and waits for all of them. The caller is
    /// thread 0. If the body throws, one exception is rethrown here when all parts have ended.
    ///
    /// Each thread begins with the same range of parts every time, so their data is still in its cache. It
    /// then takes any parts that other threads have not begun, so a thread that wakes late delays nothing.
    template <class Body>
    void parallel_for(int parts, const Body& body) {
        if (parts == 1 || threads_ == 1) {
            for (int part = 0; part < parts; ++part) body(part, 0);
            return;
        }
        start(parts, &body, call<Body>);
        finish();
    }

    /// Calls `work(job, thread)` for each job below `count`, where `thread` is below `threads`. Meanwhile the
    /// caller's thread calls `report(job)` for each finished job, in order. If either function throws, no
    /// more jobs start, and the exception is rethrown here once the running jobs have ended.
    static void run_jobs(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work,
                         const std::function<void(std::size_t)>& report = {});

private:
    using Call = void (*)(const void* body, int part, int thread);

    template <class Body>
    static void call(const void* body, int part, int thread) {
        (*static_cast<const Body*>(body))(part, thread);
    }

    /// Offers the parts to the workers, and does not wait.
    void start(int parts, const void* body, Call call_body);
    /// Runs parts on the caller's thread, and then waits for the rest.
    void finish();
    /// An exception must not unwind the caller's stack, because other threads may still be using the body.
    void run_parts(int thread) noexcept;
    void worker_loop(int thread);
    void notify_workers();

    int threads_;
    int threads_tried_ = 1;  ///< This also counts the threads that failed to start.
    const void* body_ = nullptr;
    Call call_ = nullptr;
    std::array<std::atomic<bool>, max_parts> unclaimed_{};
    std::atomic<int> parts_{0};
    std::atomic<int> unfinished_{0};
    std::atomic<std::uint32_t> generation_{0};  ///< It changes whenever the workers have something to do.
    std::atomic<int> sleeping_count_{0};
    std::atomic<bool> stopping_{false};
    std::exception_ptr failure_;  ///< The mutex guards it while parts run.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::thread> worker_threads_;
};

}  // namespace base
}  // namespace slosh
