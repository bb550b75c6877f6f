#pragma once

#include <fmt/format.h>

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace slosh {
inline namespace base {

/// The reason for an error. Tests check the code, so messages can be reworded freely.
enum class ErrorCode {
    unreadable,
    unwritable,
    empty,
    not_unicode,
    syntax,
    unknown_key,
    repeated_key,
    missing_key,
    wrong_type,
    unknown_name,
    repeated_id,
    out_of_range,
    newer_format,
    bad_path_data,
    crossing,
    no_area,
    over_limit,
    out_of_order,
    contradiction,
    nothing_to_check,
    bad_snapshot,
    no_graphics,
};

/// The name of each code, as `slosh check --json` prints it.
inline constexpr std::array<std::string_view, 22> error_code_names{
    "unreadable",    "unwritable",       "empty",        "not_unicode",  "syntax",      "unknown_key",
    "repeated_key",  "missing_key",      "wrong_type",   "unknown_name", "repeated_id", "out_of_range",
    "newer_format",  "bad_path_data",    "crossing",     "no_area",      "over_limit",  "out_of_order",
    "contradiction", "nothing_to_check", "bad_snapshot", "no_graphics"};
static_assert(error_code_names.size() == static_cast<std::size_t>(ErrorCode::no_graphics) + 1);

/// Reports bad input or an unusable environment. The message is for the user, and the program exits with
/// status 2.
class Error : public std::runtime_error {
public:
    template <class... Args>
    Error(ErrorCode code, fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)), code_(code) {}

    ErrorCode code() const { return code_; }

private:
    ErrorCode code_;
};

}  // namespace base
}  // namespace slosh
