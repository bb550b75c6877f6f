#include "progress.h"

#include "process.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

namespace slosh::cli {

Progress::Progress() : in_place_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(std::string_view text) {
    if (seconds() < due_ || (!in_place_ && seconds() < 2)) return;  // Short work logs no progress.
    flush_output();
    if (in_place_) {
        // Wrapping is turned off, because a line that wraps cannot be erased.
        fmt::print(stderr, "\r\x1B[K\x1B[?7l{}\x1B[?7h", text);
    } else {
        fmt::print(stderr, "{}\n", text);
    }
    is_showing_ = in_place_;
    due_ = seconds() + (in_place_ ? 0.1 : 5);
}

void Progress::clear() {
    if (!std::exchange(is_showing_, false)) return;
    static_cast<void>(std::fputs("\r\x1B[K", stderr));
    due_ = 0;
}

double Progress::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace slosh::cli
