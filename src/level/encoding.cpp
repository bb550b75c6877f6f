#include "encoding.h"

#include "slosh/core/text.h"

namespace slosh {
namespace {

using namespace std::string_view_literals;

std::string from_wide(std::string_view bytes, const Encoding& encoding) {
    std::string text;
    while (bytes.size() >= encoding.width) {
        char32_t character = encoding.take_unit(bytes);
        if (character >= 0xD800 && character < 0xDC00 && bytes.size() >= encoding.width) {
            character = 0x10000 + ((character - 0xD800) << 10U) + (encoding.take_unit(bytes) & 0x3FFU);
        }
        const bool valid = character < 0xD800 || (character >= 0xE000 && character <= 0x10FFFF);
        append_utf8(text, valid ? character : replacement_character);
    }
    return text;
}

// Any byte that is not part of a UTF-8 character is taken as Windows-1252.
std::string from_narrow(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    static_assert(from_0x80.size() == 32);
    std::string text;
    while (!bytes.empty()) {
        const char32_t byte = static_cast<unsigned char>(bytes.front());
        const std::optional<char32_t> character = take_character(bytes);
        append_utf8(text, character ? *character : byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
    return text;
}

}  // namespace

Encoding::Encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        mark = width = 4;
    } else if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        mark = width = 2;
    } else if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        width = 2;  // with no mark, UTF-16 shows in the zero half of the first character
    }
    big_endian = width > 1 && (bytes[0] == 0 || (mark > 0 && bytes[0] == '\xFE'));
}

char32_t Encoding::take_unit(std::string_view& bytes) const {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
        unit = unit << 8U | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
    bytes.remove_prefix(width);
    return unit;
}

std::string Encoding::decode(std::string_view bytes) const {
    return width == 1 ? from_narrow(bytes) : from_wide(bytes.substr(mark), *this);
}

std::string Encoding::encode(std::string_view text) const {
    if (width == 1) return std::string(text);
    std::string bytes;
    const auto add = [&](char32_t unit) {
        for (std::size_t i = 0; i < width; ++i)
            bytes += static_cast<char>(unit >> (8 * (big_endian ? width - 1 - i : i)));
    };
    if (mark > 0) add(0xFEFF);
    while (!text.empty()) {
        const char32_t character = take_character(text).value_or(replacement_character);
        const bool paired = width == 2 && character > 0xFFFF;
        if (paired) add(0xD800 + ((character - 0x10000) >> 10U));
        add(paired ? 0xDC00 + (character & 0x3FFU) : character);
    }
    return bytes;
}

std::string decode_text(std::string_view bytes) {
    const std::string text = Encoding(bytes).decode(bytes);
    std::string fed;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        fed += text[i] == '\r' ? '\n' : text[i];
    }
    return fed;
}

}  // namespace slosh
