#pragma once

#include "slosh/gfx/colour.h"

// These are the colours that the board, the menus and the editor share.

namespace slosh::render::palette {

inline constexpr gfx::Colour cream = gfx::rgb(0xF7F1E5);
inline constexpr gfx::Colour mist = gfx::rgb(0x9DBBD6);
inline constexpr gfx::Colour mint = gfx::rgb(0x6EF0C2);
inline constexpr gfx::Colour water = gfx::rgb(0x3C9BE8);
inline constexpr gfx::Colour frost = gfx::rgb(0xE6F7FF);
inline constexpr gfx::Colour coral = gfx::rgb(0xFF7A66);
inline constexpr gfx::Colour amber = gfx::rgb(0xFFC857);
inline constexpr gfx::Colour stone = gfx::rgb(0x9A938F);
inline constexpr gfx::Colour brass = gfx::rgb(0xF7B847);
inline constexpr gfx::Colour steel = gfx::rgb(0xC7D2E0);
inline constexpr gfx::Colour drain{1.0f, 0.42f, 0.34f, 1.0f};
inline constexpr gfx::Colour sand = gfx::rgb(0xCE9E5A);
inline constexpr gfx::Colour copper = gfx::rgb(0xC97B4A);
inline constexpr gfx::Colour hemp = gfx::rgb(0xD9B382);
inline constexpr gfx::Colour glass = gfx::rgb(0xFFFFFF, 0.12f);
inline constexpr gfx::Colour night = gfx::rgb(0x0A1420);
/// It goes behind the icons of the HUD.
inline constexpr gfx::Colour veil = gfx::rgb(0x101A26, 0.58f);
/// It goes behind text, and suits the backdrop of every theme.
inline constexpr gfx::Colour shade = gfx::rgb(0x0A0C10, 0.82f);

}  // namespace slosh::render::palette
