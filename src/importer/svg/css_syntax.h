#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// These functions take CSS apart. None of them looks inside a string, an escape or a pair of brackets.

namespace slosh::importer::svg {

inline constexpr std::string_view white_space = " \t\r\n\f";

std::string without_comments(std::string_view css);

/// Returns the position of the first of these characters, or the text's size.
std::size_t find_outside_brackets(std::string_view text, std::string_view characters);

/// Returns the parts between these separators, trimmed, and without the empty ones.
std::vector<std::string_view> split_outside_brackets(std::string_view text, std::string_view separators);

/// Removes a name from the front of the text, and returns it with its escapes resolved.
std::string consume_identifier(std::string_view& text);

/// Removes an opening bracket and all up to its closing one, and returns what was between them.
std::string_view consume_brackets(std::string_view& text);

std::string unquoted(std::string_view text);

struct CssFunction {
    std::string name;  ///< In lower case.
    std::string_view arguments;
};

/// Removes a call such as `rotate(5deg)` from the front of the text, if there is one.
std::optional<CssFunction> consume_function(std::string_view& text);

}  // namespace slosh::importer::svg
