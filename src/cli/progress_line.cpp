#include "cli/progress_line.h"

#include "cli/process.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

namespace slosh::cli {

ProgressLine::ProgressLine() : is_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(std::string_view text) {
    if (seconds() < next_update_ || (!is_terminal_ && seconds() < 2)) return;  // Short work logs no progress.
    flush_output();
    if (is_terminal_) {
        // Wrapping is turned off, because a line that wraps cannot be erased.
        fmt::print(stderr, "\r\x1B[K\x1B[?7l{}\x1B[?7h", text);
    } else {
        fmt::print(stderr, "{}\n", text);
    }
    is_showing_ = is_terminal_;
    next_update_ = seconds() + (is_terminal_ ? 0.1 : 5);
}

void ProgressLine::clear() {
    if (!std::exchange(is_showing_, false)) return;
    static_cast<void>(std::fputs("\r\x1B[K", stderr));
    next_update_ = 0;
}

double ProgressLine::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace slosh::cli
