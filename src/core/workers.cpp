#include "slosh/core/workers.h"

#include "slosh/core/jobs.h"

#include <algorithm>
#include <system_error>

namespace slosh {
namespace {

// Jobs within a tick follow each other faster than a sleeping thread wakes, so an idle one looks a while
// first.
constexpr int looks_before_sleep = 1000;

}  // namespace

int usual_threads() {
    constexpr int most = 8;
    return std::min(all_cores(), most);
}

Workers::Workers(int threads) : threads_(std::max(threads, 1)) {}

Workers::~Workers() {
    stopping_ = true;
    announce();
    for (std::thread& helper : helpers_) helper.join();
}

void Workers::run(int parts, const void* job, Call call) {
    try {
        while (tried_ < std::min(parts, threads_)) {
            const int thread = tried_++;
            helpers_.emplace_back([this, thread] { serve(thread); });
        }
    } catch (const std::system_error&) {
        // No more threads are to be had. Those that exist take the other parts.
    }
    job_ = job;
    call_ = call;
    unfinished_ = parts;
    parts_ = parts;
    for (int part = 0; part < parts; ++part) unclaimed_.at(part).store(true, std::memory_order_release);
    announce();
    work(0);
    while (unfinished_.load(std::memory_order_acquire) > 0) std::this_thread::yield();
}

void Workers::announce() {
    ++round_;
    if (sleepers_ == 0) return;
    const std::lock_guard lock(mutex_);
    wake_.notify_all();
}

void Workers::work(int thread) noexcept {
    const auto take = [&](int part) {
        std::atomic<bool>& unclaimed = unclaimed_.at(part);
        if (!unclaimed.load(std::memory_order_relaxed) ||
            !unclaimed.exchange(false, std::memory_order_acquire))
            return;
        call_(job_, part, thread);
        unfinished_.fetch_sub(1, std::memory_order_release);
    };
    const int parts = parts_;
    const int sharing = std::min(parts, threads_);
    if (thread >= sharing) return;
    for (int part = parts * thread / sharing; part < parts * (thread + 1) / sharing; ++part) take(part);
    for (int part = parts - 1; part >= 0; --part) take(part);
}

void Workers::serve(int thread) {
    while (true) {
        const std::uint32_t seen = round_;
        if (stopping_) return;
        work(thread);
        for (int look = 0; look < looks_before_sleep && round_ == seen; ++look) std::this_thread::yield();
        if (round_ != seen) continue;
        std::unique_lock lock(mutex_);
        ++sleepers_;
        wake_.wait(lock, [&] { return round_ != seen; });
        --sleepers_;
    }
}

}  // namespace slosh
