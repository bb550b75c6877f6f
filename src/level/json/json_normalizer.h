#pragma once

#include <string>
#include <string_view>

namespace slosh::level {

/// Converts lenient JSON to strict JSON with the same line numbers. It accepts comments, trailing commas,
/// unusual spaces, and numbers such as `.5` and `+2`. Anything else is copied for the parser to reject.
std::string normalize_json(std::string_view text);

}  // namespace slosh::level
