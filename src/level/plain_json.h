#pragma once

#include <string>
#include <string_view>

namespace slosh {

/// UTF-8 with line feeds, from UTF-8, UTF-16, UTF-32 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

/// Strict JSON, line for line, from JSON as people type it: with comments, trailing commas, odd spaces, and
/// numbers such as `.5` and `+2`. What it does not understand it leaves for the parser to refuse.
std::string to_plain_json(std::string_view text);

}  // namespace slosh
