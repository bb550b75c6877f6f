#pragma once

#include "slosh/base/vec.h"
#include "slosh/physics/common/particle_material.h"

#include <cstdint>
#include <vector>

namespace slosh::physics {

enum class AirMode : std::uint8_t {
    none,
    sealed,    ///< Only the air that reaches a drain is open to the outside.
    open_room  ///< The room, which is at first the largest pocket, is open too.
};

/// A connected region of air, or a bubble that is too small to be one. Areas are in m².
struct AirPocket {
    Vec2 place;  ///< A point inside it.
    float area;
    float gas;       ///< The area that it would have at one atmosphere.
    float pressure;  ///< In atmospheres.
};

/// The air that lies inside the liquid, for drawing. Lengths are in metres.
struct Bubbles {
    struct Bubble {
        Vec2 centre;
        float radius;  ///< Of a disc of the same area.
        bool is_round;
        ParticleMaterial liquid;  ///< What it lies in.
    };

    struct Row {
        Segment line;
        ParticleMaterial liquid;
    };

    std::vector<Bubble> all;
    std::vector<Row> rows;  ///< These fill the bubbles that are not round, about one spacing apart.
};

}  // namespace slosh::physics
