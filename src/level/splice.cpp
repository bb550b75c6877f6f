#include "splice.h"

#include "document.h"
#include "encoding.h"
#include "slosh/core/text.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

constexpr std::size_t nowhere = std::string::npos;

// One character for each unit of the file. Outside quotes, all that is not ASCII is some kind of space, or a
// minus sign, which starts no value that is replaced.
std::string skeleton_of(std::string_view bytes, const Encoding& encoding) {
    std::string text;
    while (bytes.size() >= encoding.width) {
        const char32_t unit = encoding.take_unit(bytes);
        text += unit < 0x80 && unit != 0x1A ? static_cast<char>(unit) : ' ';
    }
    return text;
}

/// Walks over texts in quotes and single characters, and skips spaces and comments.
struct Tokens {
    std::string_view text;
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view next() {
        for (begin = end; begin < text.size(); begin = end) {
            const std::string_view rest = text.substr(begin);
            end = begin + 1;
            if (rest.starts_with("//")) {
                end = std::min(text.find_first_of("\r\n", begin), text.size());
            } else if (rest.starts_with("/*")) {
                end = std::min(text.find("*/", begin + 2), text.size() - 2) + 2;
            } else if (!is_space(rest.front())) {
                break;
            }
        }
        if (begin >= text.size()) return {};
        if (text[begin] == '"') {
            while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
            ++end;
        }
        return text.substr(begin, end - begin);
    }
};

/// Places in the skeleton.
struct Member {
    std::size_t begin = nowhere;  ///< Of the value, if the key is there.
    std::size_t end = 0;          ///< Of that value, or else of the last thing in the object.
    std::size_t closing = 0;      ///< The brace.
};

Member find_member(std::string_view text, std::string_view key) {
    Member member;
    Tokens tokens{text};
    std::string_view before;
    bool value_is_next = false;
    int depth = 0;
    for (std::string_view token = tokens.next(); !token.empty();
         before = std::exchange(token, tokens.next())) {
        if (std::exchange(value_is_next, false)) member.begin = tokens.begin;
        if (depth == 1 && (token == "}" || (token == "," && member.begin != nowhere))) break;
        // The parser knows the escapes that a key may be spelled with.
        value_is_next = depth == 1 && token == ":" && same_name(parse_document(before, "").root.text, key);
        if (token == "{" || token == "[") ++depth;
        if (token == "}" || token == "]") --depth;
        member.end = tokens.end;
    }
    member.closing = tokens.begin;
    return member;
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string changed;
    for (const char& c : text) changed += c == '\n' ? line_end : std::string_view(&c, 1);
    return changed;
}

}  // namespace

std::string with_member(std::string_view bytes, std::string_view key, std::string_view value) {
    const Encoding encoding(bytes);
    const std::string text = skeleton_of(bytes, encoding);
    const std::string_view line_end = text.find("\r\n") != nowhere ? "\r\n"
                                      : text.find('\r') != nowhere ? "\r"
                                                                   : "\n";
    std::string changed(bytes);
    const auto replace = [&](std::size_t begin, std::size_t end, std::string_view with) {
        changed.replace(begin * encoding.width, (end - begin) * encoding.width,
                        encoding.encode(with_line_ends(with, line_end)));
    };

    const Member member = find_member(text, key);
    if (member.begin != nowhere) {
        replace(member.begin, member.end, value);
        return changed;
    }
    const bool own_line = text[member.closing - 1] == line_end.back();
    replace(member.closing, member.closing,
            fmt::format("{}  \"{}\": {}\n", own_line ? "" : "\n", key, value));
    if (text[member.end - 1] != ',') replace(member.end, member.end, ",");
    return changed;
}

}  // namespace slosh
