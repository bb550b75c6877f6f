#pragma once

#include <chrono>
#include <string_view>

namespace slosh::cli {

/// Says on standard error how long work is going: in one changing line on a terminal, and else now and then.
class Progress {
public:
    Progress();
    ~Progress() { clear(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void show(std::string_view text);

    /// For before anything else is printed.
    void clear();

    /// Since the start. Any thread may ask.
    double seconds() const;

private:
    const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool in_place_;
    bool is_showing_ = false;
    double due_ = 0;
};

}  // namespace slosh::cli
