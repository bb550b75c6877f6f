#pragma once

#include "render/scenery/sprite.h"
#include "slosh/render/render_state.h"

#include <optional>

namespace slosh::render {

/// The layers, from the back. Only the first is baked.
enum class DecorLayer : std::uint8_t { backdrop, back, on_bodies, front };

DecorLayer layer_of(const level::Decor& decor);

/// How a piece of decor appears in one frame.
struct DecorView {
    Pose pose;  ///< Of its middle.
    gfx::Colour tint;
};

/// Returns it as the level's file has it.
DecorView decor_at_rest(const level::Decor& decor);

/// Returns nothing while it is hidden. `seconds` is the time for its motion.
std::optional<DecorView> decor_in(const RenderState& state, const level::Decor& decor,
                                  const level::Level& level, float seconds);

/// Returns nothing for a shape, or for a picture whose file is missing.
std::optional<Sprite> sprite_of(const level::Decor& decor, const DecorView& view);

/// Returns the transform from where a shape is in the file to where it is now.
Pose shape_pose(const level::Decor& decor, const DecorView& view);

}  // namespace slosh::render
