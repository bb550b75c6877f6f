#include "slosh/physics/grid/shape_raster.h"

#include <cmath>

namespace slosh::physics {

MacField open_faces(CellCoord size) {
    MacField open(size);
    for (int y = 1; y <= size.y; ++y) {
        for (int x = 1; x <= size.x; ++x) {
            open.x[{x, y}] = x > 1 ? 1 : 0;
            open.y[{x, y}] = y > 1 ? 1 : 0;
        }
    }
    return open;
}

ShapeRaster::ShapeRaster(const geometry::Outline& outline, const Grid<float>& grid) {
    const CellCoord size = grid.size();
    const auto first_cell_from = [&](float at, int axis) {
        return static_cast<int>(std::ceil(std::clamp(at, 1.0f, static_cast<float>(size[axis] + 1))));
    };
    geometry::for_each_edge(outline, [&](Vec2 from, Vec2 to) {
        for (int axis = 0; axis < 2; ++axis) {
            const int other = 1 - axis;
            const int end = first_cell_from(std::max(from[other], to[other]), other);
            for (int line = first_cell_from(std::min(from[other], to[other]), other); line < end; ++line) {
                const float fraction = (static_cast<float>(line) - from[other]) / (to[other] - from[other]);
                CellCoord face(line);
                face[axis] = first_cell_from(from[axis] + fraction * (to[axis] - from[axis]), axis);
                faces.at(axis).push_back(grid.index(face));
            }
        }
    });
    if (outline.empty()) return;
    const geometry::Region region(outline);
    for (int y = first_cell_from(region.bounds().low.y, 1); y < first_cell_from(region.bounds().high.y, 1);
         ++y) {
        const std::vector<float> crossings = region.crossings_at(static_cast<float>(y));
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            for (int x = first_cell_from(crossings[i], 0); x < first_cell_from(crossings[i + 1], 0); ++x) {
                const int cell = cells.emplace_back(grid.index({x, y}));
                faces[0].insert(faces[0].end(), {cell, cell + 1});
                faces[1].insert(faces[1].end(), {cell, cell + grid.stride()});
            }
        }
    }
}

void ShapeRaster::close_faces(MacField& open) const {
    for (int axis = 0; axis < 2; ++axis) {
        for (const int face : faces.at(axis)) open[axis][face] = 0;
    }
}

}  // namespace slosh::physics
