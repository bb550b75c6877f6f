#pragma once

#include "slosh/level/level.h"
#include "slosh/level/replay/tick_input.h"

namespace slosh::sim {

inline constexpr float sandbox_tolerance = 0.002f;  ///< Of outlines, in metres.

level::Body sandbox_body(level::AddBody::Preset preset, Vec2 at);

/// Returns what is painted on a body that `sandbox_body` made, wherever that has been moved to since.
std::vector<level::Decor> markings_of(level::AddBody::Preset preset, const level::Body& body,
                                      std::size_t index);

}  // namespace slosh::sim
