#include "grid_scenes.h"

#include "slosh/base/rng.h"

namespace slosh {

physics::MacField thin_walls(physics::CellCoord size, int count, std::uint64_t seed) {
    physics::MacField open = physics::open_faces(size);
    Rng rng(seed);
    for (; count > 0; --count) {
        const Vec2 from = Vec2{rng.uniform(0, 1), rng.uniform(0, 1)} * Vec2(size);
        const Vec2 way(direction(count % 2 == 0 ? pi / 4 * count : rng.uniform(0, 7)));
        const Vec2 to = from + way * (rng.uniform(0.2f, 0.8f) * static_cast<float>(size.y));
        physics::ShapeRaster({{from, to, to + 0.05f * perp(way), from + 0.05f * perp(way)}}, open.x)
            .close_faces(open);
    }
    return open;
}

physics::Sources upward_jet(physics::CellCoord size, float speed) {
    physics::Sources sources(size);
    for (const int cell :
         physics::ShapeRaster(
             {geometry::corners_of({Vec2(size) * Vec2(0.44f, 0.2f), Vec2(size) * Vec2(0.56f, 0.3f)})},
             sources.jet_strength)
             .cells) {
        sources.jet_strength[cell] = 1;
        sources.jets.y[cell] = speed;
        sources.ink[cell] = Float4{1, 0, 0.5f, 0};
    }
    return sources;
}

}  // namespace slosh
