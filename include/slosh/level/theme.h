#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slosh::level {

/// A theme selects the backdrop, the palette and the music. Each chapter has one. The simulation ignores it.
enum class Theme : std::uint8_t {
    waterworks,
    gatehouse,
    clockwork,
    alchemy,
    frost,
    inkwell,
    digging,
    air,
    contraptions,
    journeys
};
inline constexpr std::array<std::string_view, 10> theme_names{
    "waterworks", "gatehouse", "clockwork", "alchemy",      "frost",
    "inkwell",    "digging",   "air",       "contraptions", "journeys"};

}  // namespace slosh::level
