#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace slosh {
inline namespace base {

/// Evaluates the expression of a catalogue's Plural-Forms, such as `n != 1`. Returns nothing if it is not
/// valid.
std::optional<std::uint64_t> plural_form_of(std::string_view expression, std::uint64_t n);

}  // namespace base
}  // namespace slosh
