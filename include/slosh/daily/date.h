#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace slosh::daily {

/// A day of the calendar, in no time zone.
using Date = std::chrono::sys_days;

/// Reads YYYY-MM-DD. Returns nothing for any other text, or if there is no such day.
std::optional<Date> parse_date(std::string_view text);

std::string to_text(Date date);

/// Returns 0 for Monday and 6 for Sunday.
int weekday_of(Date date);

}  // namespace slosh::daily
