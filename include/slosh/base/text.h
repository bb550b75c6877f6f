#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Text is UTF-8 throughout. Nothing here depends on the locale.

namespace slosh {
inline namespace base {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Turns "Over the lip!" into "over-the-lip", which is short and safe as a file's name.
std::string slug_of(std::string_view title);

/// Turns "my-pond" into "My pond".
std::string title_from_name(std::string_view file_name);

/// Breaks a text into lines at spaces, but never inside a point such as (1.5, 2), nor before a number's unit.
std::string wrapped_at_spaces(std::string_view text, const std::function<bool(std::string_view)>& fits);

/// Returns whether the pattern occurs anywhere in the text, ignoring case. A `*` matches any characters.
bool has_pattern(std::string_view text, std::string_view pattern);

void append_utf8(std::string& text, char32_t character);

/// Removes the first character from non-empty text, and returns it. If the text does not start with valid
/// UTF-8, this removes one byte and returns nothing.
std::optional<char32_t> consume_character(std::string_view& text);

bool is_utf8(std::string_view bytes);

/// Returns a file's text. The bytes must be UTF-8, or else UTF-16 or UTF-32 with a byte order mark. For any
/// others it returns nothing, because the encoding could only be guessed.
std::optional<std::string> decode_text(std::string_view bytes);

/// The message for the user when `decode_text` fails.
inline constexpr std::string_view not_unicode_message = "its encoding is not known; save it as UTF-8";

/// Removes a decimal number, such as `-1.5e3` or `.5`, from the front of the text, and returns it.
std::optional<double> consume_number(std::string_view& text);

/// Returns a user's text in a form that is safe for a message: quoted, shortened and without control
/// characters.
std::string in_quotes(std::string_view text);

/// Replaces what XML cannot hold even when it is escaped: invalid UTF-8 and most control characters. pugixml
/// does not do this itself.
std::string valid_xml_text(std::string_view text);

/// Returns `did you mean "x"?` if one choice is close to the word. Otherwise it returns a list of the
/// choices.
std::string suggest(std::string_view word, std::span<const std::string_view> choices);

/// Returns a message without the list of choices that `suggest` may have ended it with.
std::string_view without_choices(std::string_view message);

}  // namespace base
}  // namespace slosh
