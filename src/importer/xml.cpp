#include "importer/xml.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"

#include <algorithm>

namespace slosh::importer {

bool parse_xml(pugi::xml_document& document, std::string_view bytes, const std::string& file_name,
               std::string_view format) {
    if (trimmed(bytes).empty()) throw Error(ErrorCode::empty, "{}: the file is empty", file_name);
    if (bytes.starts_with("\x1F\x8B"))
        throw Error(ErrorCode::syntax, "{}: it is compressed; save it as plain {}", file_name, format);
    const pugi::xml_parse_result parsed =
        document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
    const bool is_in_utf8 = parsed.encoding == pugi::encoding_utf8;
    if (!parsed && is_in_utf8 && bytes.substr(0, 4).find_first_of("< \t\r\n") == std::string_view::npos)
        throw Error(ErrorCode::wrong_type, "{}: this is not {}; save it as that", file_name, format);
    if (!parsed) {
        const std::string_view before = bytes.substr(0, static_cast<std::size_t>(parsed.offset));
        throw Error(ErrorCode::syntax, "{}:{}: this is not {}, as its XML is broken: {}", file_name,
                    1 + std::count(before.begin(), before.end(), '\n'), format,
                    lower_case(parsed.description()));
    }
    if (is_in_utf8 && !is_utf8(bytes))
        throw Error(ErrorCode::not_unicode, "{}: {}", file_name, not_unicode_message);
    return is_in_utf8;
}

std::string_view tag_of(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

std::string_view attribute(pugi::xml_node element, std::string_view name) {
    for (const pugi::xml_attribute one : element.attributes()) {
        if (const std::string_view full_name = one.name(); full_name.substr(full_name.find(':') + 1) == name)
            return one.value();
    }
    return {};
}

std::string text_content_of(pugi::xml_node element, int depth) {
    std::string text = element.value();
    for (const pugi::xml_node child : element.children())
        text += depth < 4 ? text_content_of(child, depth + 1) : "";
    return text;
}

void skip_separators(std::string_view& text) {
    while (!text.empty() && (is_space(text.front()) || text.front() == ',')) text.remove_prefix(1);
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::vector<double> parse_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (skip_separators(text); const std::optional<double> number = consume_number(text);
         skip_separators(text))
        numbers.push_back(*number);
    return numbers;
}

}  // namespace slosh::importer
