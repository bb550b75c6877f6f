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

/// Removes the liquid that is in a disc at any time during the tick.
struct EraseLiquid {
    Vec2 at;
    float radius;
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

/// Removes the body at a point, and the stones and the parts of walls that are in a disc around it.
struct EraseSolids {
    Vec2 at;
    float radius;
};

/// Something that the player does to the board, other than tilting it.
using TickCommand = std::variant<PourLiquid, EraseLiquid, AddWall, AddBody, EraseSolids>;

/// Everything that the player does in one tick. Without commands, it allocates nothing.
struct TickInput {
    Tilt tilt{0};
    std::vector<TickCommand> commands{};  ///< They are carried out in this order.
};

}  // namespace slosh::level
