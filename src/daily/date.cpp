#include "slosh/daily/date.h"

#include <fmt/format.h>

#include <charconv>

namespace slosh::daily {

std::optional<Date> parse_date(std::string_view text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
    const auto number = [&](std::size_t first, std::size_t count) {
        unsigned value = 0;
        std::from_chars(text.data() + first, text.data() + first + count, value);
        return value;
    };
    const Date date = std::chrono::year(static_cast<int>(number(0, 4))) / std::chrono::month(number(5, 2)) /
                      std::chrono::day(number(8, 2));
    // A day that does not exist, or a stray character, does not survive being written again.
    return to_text(date) == text ? std::optional(date) : std::nullopt;
}

std::string to_text(Date date) {
    const std::chrono::year_month_day parts(date);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(parts.year()),
                       static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

int weekday_of(Date date) {
    return static_cast<int>(std::chrono::weekday(date).iso_encoding()) - 1;
}

}  // namespace slosh::daily
