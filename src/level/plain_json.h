#pragma once

#include <string>
#include <string_view>

namespace slosh {

/// Strict JSON, line for line, from JSON as people type it: with comments, trailing commas, odd spaces, and
/// numbers such as `.5` and `+2`. What it does not understand it leaves for the parser to refuse.
std::string to_plain_json(std::string_view text);

}  // namespace slosh
