#pragma once

#include <glm/vec4.hpp>

#include <cstdint>

namespace slosh::gfx {

using Colour = glm::vec4;

constexpr Colour rgb(std::uint32_t hex, float opacity = 1) {
    const auto channel = [hex](unsigned shift) { return static_cast<float>((hex >> shift) & 0xFFU) / 255; };
    return {channel(16), channel(8), channel(0), opacity};
}

inline Colour faded(Colour colour, float opacity) {
    colour.a *= opacity;
    return colour;
}

namespace palette {

inline constexpr Colour cream = rgb(0xF7F1E5);
inline constexpr Colour mist = rgb(0x9DBBD6);
inline constexpr Colour mint = rgb(0x6EF0C2);
inline constexpr Colour water = rgb(0x3C9BE8);
inline constexpr Colour frost = rgb(0xE6F7FF);
inline constexpr Colour coral = rgb(0xFF7A66);
inline constexpr Colour amber = rgb(0xFFC857);
inline constexpr Colour stone = rgb(0x9A938F);
inline constexpr Colour brass = rgb(0xF7B847);
inline constexpr Colour steel = rgb(0xC7D2E0);
inline constexpr Colour hemp = rgb(0xD9B382);
inline constexpr Colour glass = rgb(0xFFFFFF, 0.12f);
inline constexpr Colour night = rgb(0x0A1420);
/// It goes behind text, and suits the backdrop of every theme.
inline constexpr Colour shade = rgb(0x0A0C10, 0.82f);

}  // namespace palette
}  // namespace slosh::gfx
