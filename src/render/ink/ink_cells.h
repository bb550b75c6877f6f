#pragma once

#include "slosh/gfx/gl.h"
#include "slosh/physics/grid/grid_solver.h"

#include <array>

namespace slosh::render {

/// Sorts the cells of a flooded level by how much work their ink needs. Keeping ink on its own side of a wall
/// costs several times as much as all else, and most cells are far from a wall or have no ink.
class InkCells {
public:
    enum Kind : std::uint8_t { empty, open, walled };

    /// The ink is about to move for `seconds`.
    void update(const physics::GridState& flow, float cell_size, float seconds);

    /// The triangles are in board space, and reach a little under the frame.
    const gfx::Triangles& of_kind(Kind kind) const { return triangles_.at(kind); }

    /// Returns the line that selects a kind's variant of a shader.
    static std::string_view define_for(Kind kind);

private:
    std::array<gfx::Triangles, 3> triangles_;
};

}  // namespace slosh::render
