#include "slosh/app/daily_level.h"

#include "slosh/base/files.h"
#include "slosh/daily/daily.h"

#include <ctime>

namespace slosh::app {

daily::Date today() {
    const std::time_t seconds = std::time(nullptr);
    const std::tm now = *std::localtime(&seconds);  // NOLINT(concurrency-mt-unsafe): Only one thread asks.
    return std::chrono::year(1900 + now.tm_year) / (1 + now.tm_mon) / now.tm_mday;
}

std::string daily_key(daily::Date date) {
    return fmt::format("daily/{}", daily::to_text(date));
}

LevelEntry install_daily(const std::filesystem::path& home, daily::Date date) {
    LevelEntry entry{.file = home / (daily_key(date) + ".json"), .key = daily_key(date), .date = date};
    write_file(entry.file, daily::level_text(date));
    return entry;
}

int daily_streak(const saves::Progress& progress, daily::Date last) {
    const auto is_won = [&](int days_ago) {
        return progress.levels.contains(daily_key(last - std::chrono::days(days_ago)));
    };
    int earlier = 0;
    while (is_won(earlier + 1)) ++earlier;
    return earlier + (is_won(0) ? 1 : 0);
}

}  // namespace slosh::app
