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

/// The shape that these particles would freeze to. It lies about half a spacing outside them, so a block has
/// the area of its liquid. Nothing but the spacing bears on it.
Outline ice_around(std::span<const Vec2> places, float spacing);

/// Whether a piece of that is thick enough, and plain enough, to be a body.
bool can_be_ice(const Outline& piece, float spacing);

}  // namespace slosh
