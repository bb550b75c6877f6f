#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slosh {

/// A backdrop, a palette and a tune. There is one for each chapter, and the simulation knows none.
enum class Theme : std::uint8_t { waterworks, gatehouse, clockwork, alchemy, frost, inkwell };
inline constexpr std::array<std::string_view, 6> theme_names{"waterworks", "gatehouse", "clockwork",
                                                             "alchemy",    "frost",     "inkwell"};

}  // namespace slosh
