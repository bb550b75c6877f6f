#pragma once

#include <sys/resource.h>

#include <csignal>

namespace slosh {

/// Simulates a full disk. While it exists, a write fails if the file would grow past the given size.
class FullDisk {
public:
    explicit FullDisk(rlim_t max_bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{max_bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*handler_)(int);
    rlimit usual_{};
};

}  // namespace slosh
