#pragma once

#include "daily/maze.h"

#include <optional>

namespace slosh::daily {

/// Where everything is in one day's labyrinth. Nothing that takes liquid for good is near the route, and that
/// is why it can be won.
struct Labyrinth {
    static constexpr float puddle_radius = 0.36f;
    static constexpr float wall_width = 0.14f;

    // All trapdoors shut together, first at the start.
    static constexpr double shut_seconds = 3.5;
    static constexpr double open_seconds = 2;

    struct Hole {
        Vec2 centre;
        float radius;
    };

    struct Fan {
        Vec2 centre;
        Vec2 way;
    };

    Recipe recipe;
    CellGrid grid;
    Maze maze;
    std::vector<std::size_t> stops;  ///< The cells of the errand, and last the goal's.
    std::vector<Maze::Step> route;   ///< From the start, by way of all the stops.

    std::optional<std::size_t> locked_door{};
    std::optional<Vec2> gate_slide{};  ///< Without a wall to slide into, the locked door is a pit.
    std::vector<std::size_t> trapdoors{};
    std::vector<Fan> fans{};
    std::vector<Vec2> magnets{};
    std::vector<Vec2> stars{};
    std::vector<Hole> holes{};

    Vec2 centre_of(std::size_t cell) const { return grid.cells[cell].centre; }

    /// Returns the line of the route, which has the middle of each door and of each cell.
    std::vector<Vec2> route_line() const;
};

Labyrinth labyrinth_for(Date date);

}  // namespace slosh::daily
