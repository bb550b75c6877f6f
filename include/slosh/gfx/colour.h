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

}  // namespace slosh::gfx
