#include "currents.h"

#include "slosh/core/chance.h"

namespace slosh {

Faces thin_walls(Cells size, int count, std::uint64_t seed) {
    Faces open = open_faces(size);
    Chance chance(seed);
    for (; count > 0; --count) {
        const Vec2 from = Vec2{chance.between(0, 1), chance.between(0, 1)} * Vec2(size);
        const Vec2 way(direction(count % 2 == 0 ? pi / 4 * count : chance.between(0, 7)));
        const Vec2 to = from + way * (chance.between(0.2f, 0.8f) * static_cast<float>(size.y));
        Footprint({{from, to, to + 0.05f * left_of(way), from + 0.05f * left_of(way)}}, open.x).shut(open);
    }
    return open;
}

Fixtures upward_jet(Cells size, float speed) {
    Fixtures fixtures(size);
    for (const int cell :
         Footprint({corners_of({Vec2(size) * Vec2(0.44f, 0.2f), Vec2(size) * Vec2(0.56f, 0.3f)})},
                   fixtures.grip)
             .cells) {
        fixtures.grip[cell] = 1;
        fixtures.jets.y[cell] = speed;
        fixtures.sources[cell] = Four{1, 0, 0.5f, 0};
    }
    return fixtures;
}

}  // namespace slosh
