#pragma once

#include "slosh/level/tilt.h"

#include <cstdint>
#include <variant>
#include <vector>

namespace slosh::level {

/// Pours one row of a stream of liquid. The stream falls with gravity, or rises if it is a gas.
struct PourLiquid {
    physics::MaterialId material;
    Vec2 at;
};

/// Removes the liquid that is under the stroke at any time during the tick.
struct EraseLiquid {
    geometry::Stroke stroke;
};

// The next three commands change the level itself. A Sandbox carries them out, and a Simulation ignores them.

struct AddWall {
    std::vector<Vec2> line;
};

struct AddBody {
    enum class Preset : std::uint8_t { cork, crate, rock };

    Preset preset;
    Vec2 at;
};

/// Removes the stones and the parts of walls under the stroke, and the bodies that its centre line crosses.
struct EraseSolids {
    geometry::Stroke stroke;
};

/// Something that the player does to the board, other than tilting it.
using TickCommand = std::variant<PourLiquid, EraseLiquid, AddWall, AddBody, EraseSolids>;

/// Everything that the player does in one tick. Without commands, it allocates nothing.
struct TickInput {
    Tilt tilt{0};
    std::vector<TickCommand> commands{};  ///< They are carried out in this order.
};

}  // namespace slosh::level
