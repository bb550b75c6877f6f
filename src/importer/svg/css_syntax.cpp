#include "importer/svg/css_syntax.h"

#include "slosh/base/text.h"

#include <algorithm>
#include <charconv>

namespace slosh::importer::svg {
namespace {

// Returns the position after the character, the escape or the string that starts here.
std::size_t end_of_token(std::string_view text, std::size_t start) {
    std::size_t end = start + (text[start] == '\\' ? 2 : 1);
    if (text[start] != '"' && text[start] != '\'') return std::min(end, text.size());
    while (end < text.size() && text[end] != text[start]) end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

// An escape is one character, or up to six hexadecimal digits and an optional space.
void consume_escape(std::string_view& text, std::string& plain) {
    text.remove_prefix(1);
    std::uint32_t code = 0;
    const auto digits = static_cast<std::size_t>(
        std::from_chars(text.data(), text.data() + std::min<std::size_t>(text.size(), 6), code, 16).ptr -
        text.data());
    const bool is_valid = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    if (digits > 0) append_utf8(plain, is_valid ? code : replacement_character);
    if (digits == 0) plain += text.substr(0, 1);
    text.remove_prefix(std::min(std::max<std::size_t>(digits, 1), text.size()));
    if (digits > 0 && !text.empty() && is_space(text.front())) text.remove_prefix(1);
}

}  // namespace

std::string without_comments(std::string_view css) {
    std::string plain;
    for (std::size_t i = 0; i < css.size();) {
        const bool is_comment = css.substr(i, 2) == "/*";
        const std::size_t end =
            is_comment ? std::min(css.find("*/", i + 2), css.size()) + 2 : end_of_token(css, i);
        plain += is_comment ? " " : css.substr(i, end - i);
        i = end;
    }
    return plain;
}

std::size_t find_outside_brackets(std::string_view text, std::string_view characters) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); i = end_of_token(text, i)) {
        if (depth == 0 && characters.find(text[i]) != std::string_view::npos) return i;
        if (text[i] == '(' || text[i] == '[' || text[i] == '{') ++depth;
        if (depth > 0 && (text[i] == ')' || text[i] == ']' || text[i] == '}')) --depth;
    }
    return text.size();
}

std::vector<std::string_view> split_outside_brackets(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = find_outside_brackets(text, separators);
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) parts.push_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string consume_identifier(std::string_view& text) {
    std::string name;
    while (!text.empty()) {
        const char c = text.front();
        const bool is_letter =
            (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
        if (c == '\\') {
            consume_escape(text, name);
        } else if (is_letter || is_digit(c) || c == '-' || c == '_') {
            name += c;
            text.remove_prefix(1);
        } else {
            break;
        }
    }
    return name;
}

std::string_view consume_brackets(std::string_view& text) {
    const std::string_view inside = text.substr(1, find_outside_brackets(text.substr(1), ")]}"));
    text.remove_prefix(std::min(inside.size() + 2, text.size()));
    return inside;
}

std::string unquoted(std::string_view text) {
    text = trimmed(text);
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    std::string plain;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\\'), text.size());
        plain += text.substr(0, end);
        text.remove_prefix(end);
        if (!text.empty()) consume_escape(text, plain);
    }
    return plain;
}

std::optional<CssFunction> consume_function(std::string_view& text) {
    std::string_view rest = trimmed(text);
    const std::string name = lower_case(consume_identifier(rest));
    rest = trimmed(rest);
    if (name.empty() || !rest.starts_with('(')) return std::nullopt;
    const std::string_view arguments = consume_brackets(rest);
    text = rest;
    return CssFunction{name, arguments};
}

}  // namespace slosh::importer::svg
