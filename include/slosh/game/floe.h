#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/particle.h"
#include "slosh/geometry/outline.h"

#include <memory>

namespace slosh {

/// One block of ice, in its own frame, whose origin is its centre of mass. A block is immutable: melting
/// replaces it with new blocks.
struct Floe {
    /// A particle that is frozen into the block.
    struct Grain {
        Vec2 place;
        float pressure;
        Stuff stuff;
    };

    Outline outline;
    std::vector<Grain> grains;
    /// Where the block's origin was on the board when it froze. The pieces of a block keep this frame of
    /// reference.
    Vec2 birthplace{0};
    int birth_tick = 0;

    void save(ByteWriter& out) const;
    static Floe load(ByteReader& in);
    bool is_like(const Floe& other) const;
};

using FloePointer = std::shared_ptr<const Floe>;

}  // namespace slosh
