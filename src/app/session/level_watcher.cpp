#include "app/session/level_watcher.h"

#include "slosh/level/json/json_file.h"
#include "slosh/qa/lint/level_linter.h"

#include <cstdio>

namespace slosh::app {
namespace {

constexpr double poll_interval = 0.15;

// Writes all the problems to standard error. Returns only the first, because the window has room for one.
std::string report_problems(const std::vector<level::Problem>& problems, const std::filesystem::path& file) {
    for (const level::Problem& problem : problems)
        static_cast<void>(std::fputs((problem.describe(file.string()) + '\n').c_str(), stderr));
    if (problems.empty()) return "";
    const std::string first = problems.front().describe(file.filename().string());
    return problems.size() == 1 ? first : fmt::format("{} (and {} more)", first, problems.size() - 1);
}

}  // namespace

LevelWatcher::LevelWatcher(std::filesystem::path file, level::Level level)
    : file_(std::move(file)),
      level_(std::move(level)),
      loaded_bytes_(read_bytes()),
      polled_bytes_(loaded_bytes_) {}

std::optional<std::string> LevelWatcher::read_bytes() const {
    try {
        std::error_code ignored;  // Only regular files are read, because a pipe would block for ever.
        return std::filesystem::is_regular_file(file_, ignored) ? std::optional(level::read_json_bytes(file_))
                                                                : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool LevelWatcher::poll(double seconds) {
    seconds_since_poll_ += seconds;
    if (seconds_since_poll_ < poll_interval) return false;
    seconds_since_poll_ = 0;
    // During a save the file may be truncated or missing, so two polls in a row must agree.
    const std::optional<std::string> before = std::exchange(polled_bytes_, read_bytes());
    if (polled_bytes_ != before || polled_bytes_ == loaded_bytes_) return false;
    loaded_bytes_ = polled_bytes_;
    return reload();
}

bool LevelWatcher::reload() {
    try {
        if (!loaded_bytes_)
            throw Error(ErrorCode::unreadable, "{}: it is gone, or cannot be read", file_.string());
        const qa::LevelReview lint(*loaded_bytes_, file_.string());
        const std::string first = report_problems(lint.problems, file_);
        error_message_ = lint.valid ? "" : first;
        warning_ = lint.valid ? first : "";
        if (lint.valid) level_ = lint.start->level();
    } catch (const Error& error) {
        error_message_ = report_problems({level::Problem::of(error)}, file_);
    }
    return error_message_.empty();
}

}  // namespace slosh::app
