#pragma once

#include "render/scenery/sprite.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// Adds the billows of steam and the tongues of fire. `right` is the direction on the board of their x axis.
void add_gas_sprites(const RenderState& state, Vec2 right, Sprites& sprites);

}  // namespace slosh::render
