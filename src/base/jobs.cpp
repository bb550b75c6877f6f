#include "slosh/base/jobs.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace slosh::inline base {
namespace {

class JobRunner {
public:
    JobRunner(std::size_t count, const std::function<void(std::size_t, int)>& work)
        : work_(work), promises_(count) {
        for (std::promise<void>& promise : promises_) results_.push_back(promise.get_future());
    }

    ~JobRunner() {
        next_ = promises_.size();
        for (std::thread& thread : threads_) thread.join();
    }

    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;

    /// Starts as many as the system will give.
    void start_threads(int threads) {
        try {
            for (int thread = 0; thread < threads; ++thread)
                threads_.emplace_back([this, thread] { worker_loop(thread); });
        } catch (const std::system_error&) {
            return;
        }
    }

    void wait_for(std::size_t job) {
        if (threads_.empty()) return work_(job, 0);
        results_[job].get();
    }

private:
    void worker_loop(int thread) {
        for (std::size_t job = next_++; job < promises_.size(); job = next_++) {
            try {
                work_(job, thread);
                promises_[job].set_value();
            } catch (...) {
                next_ = promises_.size();
                promises_[job].set_exception(std::current_exception());
            }
        }
    }

    const std::function<void(std::size_t, int)>& work_;
    std::vector<std::promise<void>> promises_;
    std::vector<std::future<void>> results_;
    std::atomic<std::size_t> next_{0};
    std::vector<std::thread> threads_;
};

}  // namespace

int core_count() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

void run_jobs(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work,
              const std::function<void(std::size_t)>& report) {
    JobRunner runner(count, work);
    if (threads > 1 && count > 1)
        runner.start_threads(static_cast<int>(std::min<std::size_t>(threads, count)));
    for (std::size_t job = 0; job < count; ++job) {
        runner.wait_for(job);
        if (report) report(job);
    }
}

}  // namespace slosh::inline base
