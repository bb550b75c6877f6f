#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace slosh::importer {

/// Parses XML, and returns whether it was in UTF-8, so that offsets into it can be trusted. It never reads
/// another file. `format` is for the messages.
bool parse_xml(pugi::xml_document& document, std::string_view bytes, const std::string& file_name,
               std::string_view format);

/// Returns an element's tag without its namespace prefix.
std::string_view tag_of(pugi::xml_node element);

/// Returns an attribute's value, whatever its prefix.
std::string_view attribute(pugi::xml_node element, std::string_view name);

std::string text_content_of(pugi::xml_node element, int depth = 0);

// These help to read the values of attributes.
void skip_separators(std::string_view& text);
bool is_among(std::string_view word, std::initializer_list<std::string_view> words);

/// Parses numbers up to the first token that is not a number.
std::vector<double> parse_numbers(std::string_view text);

}  // namespace slosh::importer
