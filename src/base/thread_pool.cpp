#include "slosh/base/thread_pool.h"

#include <algorithm>
#include <future>
#include <system_error>
#include <utility>

namespace slosh {
inline namespace base {
namespace {

// The loops of one tick follow each other faster than a sleeping thread can wake, so an idle worker spins for
// a while before it sleeps.
constexpr int spins_before_sleep = 1000;

}  // namespace

int core_count() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

int default_thread_count() {
    constexpr int max_threads = 8;
    return std::min(core_count(), max_threads);
}

ThreadPool::ThreadPool(int threads) : threads_(std::max(threads, 1)) {}

ThreadPool::~ThreadPool() {
    stopping_ = true;
    notify_workers();
    for (std::thread& worker : worker_threads_) worker.join();
}

void ThreadPool::run_jobs(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work,
                          const std::function<void(std::size_t)>& report) {
    std::vector<std::promise<void>> promises(count);
    std::vector<std::future<void>> results;
    results.reserve(count);
    for (std::promise<void>& promise : promises) results.push_back(promise.get_future());

    std::atomic<std::size_t> next_job{0};
    const auto take_jobs = [&](int /*part*/, int thread) {
        for (std::size_t job = next_job++; job < count; job = next_job++) {
            try {
                work(job, thread - 1);
                promises[job].set_value();
            } catch (...) {
                next_job = count;
                promises[job].set_exception(std::current_exception());
            }
        }
    };

    // The caller takes no jobs if there are workers, so that a long job never delays a report. The pool's
    // destructor waits for the running jobs, so the pool is declared after everything that they use.
    const auto workers =
        static_cast<int>(std::min<std::size_t>(std::clamp(threads, 1, max_parts - 1), count));
    ThreadPool pool(workers + 1);
    try {
        if (workers > 1) pool.start(pool.threads(), &take_jobs, call<decltype(take_jobs)>);
        for (std::size_t job = 0; job < count; ++job) {
            if (pool.worker_threads_.empty()) {
                work(job, 0);
            } else {
                results[job].get();
            }
            if (report) report(job);
        }
    } catch (...) {
        next_job = count;
        throw;
    }
}

void ThreadPool::start(int parts, const void* body, Call call_body) {
    try {
        while (threads_tried_ < std::min(parts, threads_)) {
            const int thread = threads_tried_++;
            worker_threads_.emplace_back([this, thread] { worker_loop(thread); });
        }
    } catch (const std::system_error&) {
        // The system refused another thread. The existing threads will take its parts.
    }
    body_ = body;
    call_ = call_body;
    unfinished_ = parts;
    parts_ = parts;
    for (int part = 0; part < parts; ++part) unclaimed_.at(part).store(true, std::memory_order_release);
    notify_workers();
}

void ThreadPool::finish() {
    run_parts(0);
    while (unfinished_.load(std::memory_order_acquire) > 0) std::this_thread::yield();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::notify_workers() {
    ++generation_;
    if (sleeping_count_ == 0) return;
    const std::lock_guard lock(mutex_);
    wake_.notify_all();
}

void ThreadPool::run_parts(int thread) noexcept {
    const auto try_run = [&](int part) {
        std::atomic<bool>& unclaimed = unclaimed_.at(part);
        if (!unclaimed.load(std::memory_order_relaxed) ||
            !unclaimed.exchange(false, std::memory_order_acquire))
            return;
        try {
            call_(body_, part, thread);
        } catch (...) {
            const std::lock_guard lock(mutex_);
            failure_ = std::current_exception();
        }
        unfinished_.fetch_sub(1, std::memory_order_release);
    };
    const int parts = parts_;
    const int active_threads = std::min(parts, threads_);
    if (thread >= active_threads) return;
    for (int part = parts * thread / active_threads; part < parts * (thread + 1) / active_threads; ++part)
        try_run(part);
    for (int part = parts - 1; part >= 0; --part) try_run(part);
}

void ThreadPool::worker_loop(int thread) {
    while (true) {
        const std::uint32_t seen = generation_;
        if (stopping_) return;
        run_parts(thread);
        for (int spin = 0; spin < spins_before_sleep && generation_ == seen; ++spin)
            std::this_thread::yield();
        if (generation_ != seen) continue;
        std::unique_lock lock(mutex_);
        ++sleeping_count_;
        wake_.wait(lock, [&] { return generation_ != seen; });
        --sleeping_count_;
    }
}

}  // namespace base
}  // namespace slosh
