#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Text is UTF-8 throughout. Nothing here depends on the locale.

namespace slosh {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Whether the pattern is anywhere in the text, in any letter case. A `*` stands for anything.
bool has_pattern(std::string_view text, std::string_view pattern);

void append_utf8(std::string& text, char32_t character);

/// Takes one character off the front of non-empty text; one byte and no result where it is not UTF-8.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view bytes);

/// Returns a file's text. The bytes must be UTF-8, or else UTF-16 or UTF-32 with a byte order mark. For any
/// others it returns nothing, because the encoding could only be guessed.
std::optional<std::string> decode_text(std::string_view bytes);

/// What to tell the user then.
inline constexpr std::string_view not_unicode_message = "its encoding is not known; save it as UTF-8";

/// Takes a decimal number, such as `-1.5e3` or `.5`, off the front of the text.
std::optional<double> take_number(std::string_view& text);

/// A user's words as a message may show them: in quotes, short, and with no control characters.
std::string in_quotes(std::string_view text);

/// For an element or an attribute. What XML cannot hold, even escaped, is replaced.
std::string xml_text(std::string_view text);

/// `did you mean "x"?` where one choice is a near miss, or else a list of the choices.
std::string suggest(std::string_view word, std::span<const std::string_view> choices);

}  // namespace slosh
