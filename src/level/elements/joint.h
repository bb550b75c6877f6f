#pragma once

#include "level/reader/load_context.h"

namespace slosh::level {

inline constexpr double max_force = 1e7;

/// Describes a body's `hinge` or its `rail`.
KeyDef describe_joint(physics::Joint::Kind kind);

physics::Joint read_joint(LoadContext& context, const JsonCursor& object, physics::Joint::Kind kind,
                          const Body& body);

}  // namespace slosh::level
