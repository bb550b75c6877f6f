#pragma once

#include <chrono>
#include <string_view>

namespace slosh::cli {

/// Reports the progress of long work on standard error. On a terminal it rewrites one line; otherwise it
/// prints a new line every few seconds.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(std::string_view text);

    /// Erases the line. Call it before printing anything else.
    void clear();

    /// Returns the time since construction. Any thread may call it.
    double seconds() const;

private:
    const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool is_terminal_;
    bool is_showing_ = false;
    double next_update_ = 0;
};

}  // namespace slosh::cli
