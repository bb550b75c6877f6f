#pragma once

#include "slosh/level/level.h"
#include "slosh/render/palette.h"
#include "slosh/sim/ice/ice_block.h"

// The OpenGL renderer and the SVG writer share these shapes and colours.

namespace slosh::render {

geometry::Outline star_outline(float radius);

/// Returns the height that liquid of the given area reaches in the part of an outline that is free of walls.
float fill_height(const level::Level& level, const geometry::Outline& outline, float area);

/// Returns the height of a goal's fill line, given the number of particles that the goal needs.
float fill_height(const level::Level& level, const level::Goal& goal, int needed);

/// Returns the body's radius if its shape is a single circle.
std::optional<float> ball_radius_of(const level::Body& body);

physics::MaterialSet gas_materials(const level::Level& level);

/// Returns the colour of the dye if there is any, and otherwise the colour of the liquid.
gfx::Colour colour_of(const level::Level& level, physics::MaterialId material_id,
                      std::optional<physics::Dye> dye);

/// Returns the colour of a liquid's foam. It is nearly white, unless the liquid is dark.
gfx::Colour spray_colour(gfx::Colour liquid);

gfx::Colour display_colour(const level::Drain& drain, const level::Level& level);
gfx::Colour display_colour(const level::Goal& goal, const level::Level& level);
gfx::Colour display_colour(const sim::IceBlock& block, const level::Level& level);

/// Returns whether a goal is drawn as a ring instead of a fill line.
bool is_drawn_as_ring(const level::Goal& goal, const level::Level& level);

}  // namespace slosh::render
