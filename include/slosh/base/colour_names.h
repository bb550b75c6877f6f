#pragma once

#include <optional>
#include <string_view>

namespace slosh {

/// Returns the six hexadecimal digits of a colour that CSS names. The name must be in lower case.
std::optional<std::string_view> digits_of_named_colour(std::string_view name);

}  // namespace slosh
