#pragma once

#include "render/board/primitive_batch.h"

// These functions draw the small parts of machines as lines and dots.

namespace slosh::render {

/// Draws rails, tracks and springs, which go under the bodies.
void draw_machine_guides(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives);

/// Draws hinge pins, ropes, taps and magnets, which go on top of everything else.
void draw_machine_parts(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives);

}  // namespace slosh::render
