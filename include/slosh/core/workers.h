#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace slosh {

/// As many threads as are worth having on this machine.
int usual_threads();

/// Shares short jobs between threads. Part n of a job goes to thread n, whose cache is warm for it, unless
/// that thread is slow to come; then whoever is free takes it.
class Workers {
public:
    /// `threads` counts the caller. The others start when they are first needed.
    explicit Workers(int threads);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    int threads() const { return static_cast<int>(claims_.size()); }

    /// Calls `job(part)` for each part below `parts`, which is at most `threads()`, and waits for all.
    template <class Job>
    void share(int parts, const Job& job) {
        if (parts == 1) return job(0);
        run(parts, &job, [](const void* erased, int part) { (*static_cast<const Job*>(erased))(part); });
    }

private:
    using Call = void (*)(const void* job, int part);

    struct alignas(64) Claim {
        std::atomic<bool> open{false};
    };

    void run(int parts, const void* job, Call call);
    void work(int first_part);
    void serve(int thread);
    void announce();

    std::vector<Claim> claims_;
    const void* job_ = nullptr;
    Call call_ = nullptr;
    std::atomic<std::uint32_t> round_{0};
    std::atomic<int> unfinished_{0};
    std::atomic<int> sleepers_{0};
    std::atomic<bool> stopping_{false};
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::thread> helpers_;
};

}  // namespace slosh
