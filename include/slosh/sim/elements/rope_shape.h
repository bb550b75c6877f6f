#pragma once

#include "slosh/base/vec.h"

#include <span>
#include <vector>

namespace slosh::sim {

/// Returns the line in which a rope of this length hangs, through its ends and its pulleys.
std::vector<Vec2> hanging_line(std::span<const Vec2> points, float length);

/// Returns whether a stroke crosses a rope, either as it hangs or as it would lie if it were taut.
bool crosses_rope(std::span<const Vec2> stroke, std::span<const Vec2> points, float length);

}  // namespace slosh::sim
