#pragma once

#include "slosh/level/tilt.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace slosh::level {

/// Moves the spade along a line, which may be a single point.
struct Dig {
    std::vector<Vec2> line;
};

/// Pushes a button down, or lets it go. A button is held until each push has had its release.
struct Press {
    std::string button;  ///< Its id, so that a run can be tried on a level that has been edited.
    bool is_down;
};

/// Parts the cuttable ropes that a line crosses.
struct Cut {
    std::vector<Vec2> line;
};

// The other commands are the sandbox's, and a replay cannot hold them.

/// Pours one row of a stream of liquid. The stream falls with gravity, or rises if it is a gas.
struct PourLiquid {
    physics::MaterialId material;
    Vec2 at;
};

/// Removes the liquid that is under the stroke at any time during the tick.
struct EraseLiquid {
    geometry::Stroke stroke;
};

// The next commands change the level itself. A Sandbox carries them out, and a Simulation ignores them.

struct AddWall {
    std::vector<Vec2> line;
};

struct AddSand {
    geometry::Stroke stroke;
};

/// Adds a tap of water, with a button that makes it pour.
struct AddTap {
    Vec2 at;
};

struct AddBody {
    enum class Preset : std::uint8_t {
        cork,
        crate,
        rock,
        hanging_crate,
        duck,
        boat,
        wheel,
        see_saw,
        tipper,
        whisk
    };

    Preset preset;
    Vec2 at;
};

/// Removes the stones, the taps and the parts of walls under the stroke, and the bodies that its centre line
/// crosses.
struct EraseSolids {
    geometry::Stroke stroke;
};

/// Something that the player does to the board, other than tilting it.
using TickCommand =
    std::variant<Dig, Press, Cut, PourLiquid, EraseLiquid, AddWall, AddSand, AddTap, AddBody, EraseSolids>;

/// Everything that the player does in one tick. Without commands, it allocates nothing.
struct TickInput {
    Tilt tilt{0};
    std::vector<TickCommand> commands{};  ///< They are carried out in this order.
};

}  // namespace slosh::level
