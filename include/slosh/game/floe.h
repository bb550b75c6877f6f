#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/particle.h"
#include "slosh/geometry/outline.h"

#include <memory>

namespace slosh {

/// One block of ice, in its own frame, whose origin is its centre of mass. It never changes: what is left as
/// it melts is a new one.
struct Floe {
    /// A particle that is locked in it.
    struct Grain {
        Vec2 place;
        float pressure;
        Stuff stuff;
    };

    Outline outline;
    std::vector<Grain> grains;
    Vec2 birthplace{0};  ///< Of its origin, on the board. It is the same for all that was once one block.
    int birth_tick = 0;

    void save(ByteWriter& out) const;
    static Floe load(ByteReader& in);
    bool is_like(const Floe& other) const;
};

using FloePointer = std::shared_ptr<const Floe>;

}  // namespace slosh
