#pragma once

#include <string>
#include <string_view>

namespace slosh {

/// Converts lenient JSON to strict JSON with the same line numbers. It accepts comments, trailing commas,
/// unusual spaces, and numbers such as `.5` and `+2`. Anything else is copied for the parser to reject.
std::string to_plain_json(std::string_view text);

}  // namespace slosh
