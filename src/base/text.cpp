#include "slosh/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <vector>

namespace slosh {
inline namespace base {
namespace {

bool consume_one_of(std::string_view& text, std::string_view choices) {
    if (text.empty() || choices.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

int consume_sign(std::string_view& text) {
    if (consume_one_of(text, "-")) return -1;
    consume_one_of(text, "+");
    return 1;
}

std::string_view consume_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

int consume_exponent(std::string_view& text) {
    std::string_view rest = text;
    if (!consume_one_of(rest, "eE")) return 0;
    const int sign = consume_sign(rest);
    const std::string_view digits = consume_digits(rest);
    if (digits.empty()) return 0;
    text = rest;
    int exponent = 0;
    for (const char digit : digits) exponent = std::min(exponent * 10 + (digit - '0'), 100'000);
    return sign * exponent;
}

// Returns the code units after the byte order mark, read in the byte order that the mark gives.
template <class Unit>
std::basic_string<Unit> code_units(std::string_view bytes) {
    if (bytes.size() % sizeof(Unit) != 0) throw utf8::not_enough_room();
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::size_t byte_position =
            bytes[0] == '\xFF' ? i % sizeof(Unit) : sizeof(Unit) - 1 - i % sizeof(Unit);
        units[i / sizeof(Unit)] |=
            static_cast<Unit>(static_cast<Unit>(static_cast<unsigned char>(bytes[i])) << (8 * byte_position));
    }
    return units.substr(1);
}

// Returns the number of insertions, deletions, substitutions and swaps of adjacent letters that turn `a` into
// `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string slug_of(std::string_view title) {
    constexpr std::size_t max_bytes = 100;
    const std::string lower = lower_case(title);
    std::string slug;
    for (std::string_view rest = lower; !rest.empty() && slug.size() < max_bytes;) {
        const char32_t c = consume_character(rest).value_or('-');
        const bool is_kept = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c >= 0xC0;
        if (is_kept || (!slug.empty() && slug.back() != '-')) append_utf8(slug, is_kept ? c : '-');
    }
    slug.erase(slug.find_last_not_of('-') + 1);
    return slug.empty() ? "untitled" : slug;
}

std::string title_from_name(std::string_view file_name) {
    std::string name(file_name);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '-' || c == '_'; }, ' ');
    name = std::string(trimmed(name));
    if (name.empty()) return "Untitled";
    if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

std::string wrapped_at_spaces(std::string_view text, const std::function<bool(std::string_view)>& fits) {
    const auto may_break_at = [&](std::size_t space) {
        const std::string_view before = text.substr(0, space);
        const std::string_view next =
            text.substr(space + 1, text.find_first_of(" ,.;:)", space + 1) - space - 1);
        const bool is_unit = next == "m" || next == "m²" || next == "s" || next == "m/s";
        if (before.size() < 2 || next.empty()) return true;
        if (is_digit(before.back())) return !is_unit;
        return before.back() != ',' || !is_digit(before[space - 2]) || !(is_digit(next[0]) || next[0] == '-');
    };
    std::string lines(text);
    std::size_t line_start = 0;
    std::size_t last_break = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && text[end] != '\n' && (text[end] != ' ' || !may_break_at(end))) continue;
        if (last_break > line_start && !fits(text.substr(line_start, end - line_start))) {
            lines[last_break] = '\n';
            line_start = last_break + 1;
        }
        last_break = end;
        if (end < text.size() && text[end] == '\n') line_start = end + 1;
    }
    return lines;
}

bool has_pattern(std::string_view text, std::string_view pattern) {
    const std::string_view piece = pattern.substr(0, pattern.find('*'));
    const std::size_t at = lower_case(text).find(lower_case(piece));
    if (at == std::string::npos) return false;
    return piece == pattern || has_pattern(text.substr(at + piece.size()), pattern.substr(piece.size() + 1));
}

void append_utf8(std::string& text, char32_t character) {
    utf8::append(character, std::back_inserter(text));
}

std::optional<char32_t> consume_character(std::string_view& text) {
    const std::string_view longest = text.substr(0, 4);
    if (utf8::find_invalid(longest.begin(), longest.end()) == longest.begin()) {
        text.remove_prefix(1);
        return std::nullopt;
    }
    const char* end = text.data();
    const char32_t character = utf8::unchecked::next(end);
    text.remove_prefix(end - text.data());
    return character;
}

bool is_utf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::optional<std::string> decode_text(std::string_view bytes) {
    using namespace std::string_view_literals;
    try {
        if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
            return utf8::utf32to8(code_units<char32_t>(bytes));
        if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
            return utf8::utf16to8(code_units<char16_t>(bytes));
    } catch (const utf8::exception&) {
        return std::nullopt;
    }
    return is_utf8(bytes) ? std::optional<std::string>(bytes) : std::nullopt;
}

std::optional<double> consume_number(std::string_view& text) {
    std::string_view rest = text;
    const int sign = consume_sign(rest);
    const std::string_view whole = consume_digits(rest);
    const std::string_view fraction = consume_one_of(rest, ".") ? consume_digits(rest) : std::string_view();
    if (whole.empty() && fraction.empty()) return std::nullopt;
    const int exponent = consume_exponent(rest) - static_cast<int>(fraction.size());
    text = rest;
    // The number is rewritten without a decimal point, so that strtod reads it the same way in every locale.
    return sign * std::strtod(fmt::format("{}{}e{}", whole, fraction, exponent).c_str(), nullptr);
}

std::string valid_xml_text(std::string_view text) {
    std::string valid;
    while (!text.empty()) {
        const char32_t character = consume_character(text).value_or(replacement_character);
        const bool allowed = character < U' ' ? character == U'\t' || character == U'\n' || character == U'\r'
                                              : character != 0xFFFE && character != 0xFFFF;
        append_utf8(valid, allowed ? character : replacement_character);
    }
    return valid;
}

std::string in_quotes(std::string_view text) {
    constexpr int max_characters = 40;
    std::string shown = "\"";
    for (int count = 0; !text.empty() && count < max_characters; ++count) {
        const char32_t character = consume_character(text).value_or(replacement_character);
        const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
        append_utf8(shown, control ? replacement_character : character);
    }
    return shown + (text.empty() ? "\"" : "...\"");
}

std::string suggest(std::string_view word, std::span<const std::string_view> choices) {
    const std::string lower = lower_case(word.substr(0, 64));
    std::string_view nearest;
    std::size_t min_edits = std::max<std::size_t>(lower.size() / 3, 1) + 1;
    for (const std::string_view choice : choices) {
        const bool is_prefix = lower.size() >= 3 && (choice.starts_with(lower) || lower.starts_with(choice));
        const std::size_t edits = is_prefix ? 1 : edit_distance(lower, choice);
        if (edits < min_edits) {
            min_edits = edits;
            nearest = choice;
        }
    }
    if (!nearest.empty()) return fmt::format("did you mean \"{}\"?", nearest);
    return fmt::format("the choices are: {}", fmt::join(choices, ", "));
}

std::string_view without_choices(std::string_view message) {
    return message.substr(0, message.rfind("; the choices are: "));
}

}  // namespace base
}  // namespace slosh
