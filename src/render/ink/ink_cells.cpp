#include "render/ink/ink_cells.h"

#include "render/board/cell_map.h"

namespace slosh::render {
namespace {

using physics::CellCoord;

constexpr float min_visible_ink = 1e-3f;

// Returns, for each inner cell, the number of king's moves to the nearest one for which `is_marked(index)`
// is true.
template <class Predicate>
physics::Grid<int> distances_to(CellCoord size, const Predicate& is_marked) {
    constexpr int far = 1000;
    physics::Grid<int> grid(size);
    std::fill(grid.all().begin(), grid.all().end(), far);
    const auto relax = [&](int i, int back) {
        const int row = i + back * grid.stride();
        grid[i] = std::min({grid[i] - 1, grid[i + back], grid[row - 1], grid[row], grid[row + 1]}) + 1;
    };
    for (int i = grid.begin(); i < grid.end(); ++i) {
        if (is_marked(i)) grid[i] = 0;
        relax(i, -1);
    }
    for (int i = grid.end() - 1; i >= grid.begin(); --i) relax(i, 1);
    return grid;
}

}  // namespace

void InkCells::update(const physics::GridState& flow, float cell_size, float seconds) {
    const int stride = flow.ink.stride();
    const physics::Grid<int> to_wall = distances_to(flow.size(), [&](int i) {
        const std::array faces{flow.open.x[i], flow.open.x[i + 1], flow.open.y[i], flow.open.y[i + stride]};
        return std::count_if(faces.begin(), faces.end(), [](auto face) { return face > 0; }) % 4 != 0;
    });
    const physics::Grid<int> to_ink =
        distances_to(flow.size(), [&](int i) { return any_of(flow.ink[i] > min_visible_ink); });

    const Aabb area{Vec2(0), Vec2(flow.size()) * cell_size};
    CellMap cells(area, Vec2(cell_size), cell_size / 4);
    for (CellCoord cell(0); cell.y < cells.size().y; ++cell.y) {
        for (cell.x = 0; cell.x < cells.size().x; ++cell.x) {
            const int i = flow.ink.index(cell + 1);
            const float speed =
                std::max({std::abs(flow.velocity.x[i]), std::abs(flow.velocity.x[i + 1]),
                          std::abs(flow.velocity.y[i]), std::abs(flow.velocity.y[i + stride])});
            // Filtering reaches up to half a cell further than the ink moves.
            const int reach = static_cast<int>(speed * std::abs(seconds) + 1.5f);
            cells[cell] = to_ink[i] > reach ? empty : to_wall[i] > reach ? open : walled;
        }
    }
    for (const Kind kind : {empty, open, walled})
        triangles_.at(kind).set(cells.triangulate(kind_set(kind), area));
}

std::string_view InkCells::define_for(Kind kind) {
    return std::array{"#define EMPTY\n", "#define OPEN\n", "#define WALLED\n"}.at(kind);
}

}  // namespace slosh::render
