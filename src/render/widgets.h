#pragma once

#include "canvas.h"

namespace slosh {

Box centred(Vec2 centre, Vec2 size);

/// Keeps words readable where a corner of the board swings under them.
void draw_plate(Canvas& canvas, const Box& box, float opacity = 1);

/// A key's cap. Returns where the next thing on the line may start.
float draw_key(Canvas& canvas, std::string_view name, Vec2 at, float opacity = 1);

}  // namespace slosh
