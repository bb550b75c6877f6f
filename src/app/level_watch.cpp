#include "level_watch.h"

#include "slosh/core/files.h"
#include "slosh/level/limits.h"
#include "slosh/qa/advice.h"

#include <cstdio>

namespace slosh {
namespace {

constexpr double seconds_between_looks = 0.15;

// Writes all the problems to standard error. Returns only the first, because the window has room for one.
std::string first_of(const std::vector<Problem>& problems, const std::filesystem::path& file) {
    for (const Problem& problem : problems)
        static_cast<void>(std::fputs((problem.describe(file.string()) + '\n').c_str(), stderr));
    if (problems.empty()) return "";
    const std::string first = problems.front().describe(file.filename().string());
    return problems.size() == 1 ? first : fmt::format("{} (and {} more)", first, problems.size() - 1);
}

}  // namespace

LevelWatch::LevelWatch(std::filesystem::path file, Level level)
    : file_(std::move(file)), level_(std::move(level)), read_(bytes()), seen_(read_) {}

std::optional<std::string> LevelWatch::bytes() const {
    try {
        std::error_code ignored;  // Only regular files are read, because a pipe would block for ever.
        return std::filesystem::is_regular_file(file_, ignored)
                   ? std::optional(read_file(file_, limits::file_bytes))
                   : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool LevelWatch::look(double seconds) {
    waited_ += seconds;
    if (waited_ < seconds_between_looks) return false;
    waited_ = 0;
    // During a save the file may be truncated or missing, so two polls in a row must agree.
    const std::optional<std::string> before = std::exchange(seen_, bytes());
    if (seen_ != before || seen_ == read_) return false;
    read_ = seen_;
    return read();
}

bool LevelWatch::read() {
    try {
        if (!read_) throw Error(Fault::unreadable, "{}: it is gone, or cannot be read", file_.string());
        const Review review(*read_, file_.string());
        const std::string first = first_of(review.problems, file_);
        fault_ = review.sound ? "" : first;
        warning_ = review.sound ? first : "";
        if (review.sound) level_ = review.start->level();
    } catch (const Error& error) {
        fault_ = first_of({Problem::of(error)}, file_);
    }
    return fault_.empty();
}

}  // namespace slosh
