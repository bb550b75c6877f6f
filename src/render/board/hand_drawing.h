#pragma once

#include "render/board/primitive_batch.h"

namespace slosh::render {

/// Adds the spade and the cuts of the player or a hint, and all that the ghost's hand is doing.
void draw_hands(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives);

}  // namespace slosh::render
