#include "slosh/base/thread_pool.h"

#include "slosh/base/jobs.h"

#include <algorithm>
#include <system_error>

namespace slosh::inline base {
namespace {

// Jobs within a tick follow each other faster than a sleeping thread wakes, so an idle one looks a while
// first.
constexpr int spins_before_sleep = 1000;

}  // namespace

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

void ThreadPool::run(int parts, const void* job, Call call) {
    try {
        while (threads_tried_ < std::min(parts, threads_)) {
            const int thread = threads_tried_++;
            worker_threads_.emplace_back([this, thread] { worker_loop(thread); });
        }
    } catch (const std::system_error&) {
        // No more threads are to be had. Those that exist take the other parts.
    }
    job_ = job;
    call_ = call;
    unfinished_ = parts;
    parts_ = parts;
    for (int part = 0; part < parts; ++part) unclaimed_.at(part).store(true, std::memory_order_release);
    notify_workers();
    run_parts(0);
    while (unfinished_.load(std::memory_order_acquire) > 0) std::this_thread::yield();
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
        call_(job_, part, thread);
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

}  // namespace slosh::inline base
