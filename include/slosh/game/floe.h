#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/error.h"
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

/// The traced shape of these particles. Nothing but the spacing bears on it.
Outline ice_around(std::span<const Vec2> places, float spacing);

/// A third of a spacing smaller all round, and with few corners. A block that fitted its mould exactly would
/// have hundreds of contacts with it, each of which Box2D would take for a collision.
Outline loosened(const Outline& piece, float spacing);

/// What is too tangled to cut out is no ice at all.
template <class Cut>
Outline unless_tangled(const Cut& cut) {
    try {
        return cut();
    } catch (const Error&) {
        return {};
    }
}

/// Whether a piece of that is thick enough, and plain enough, to be a body.
bool can_be_ice(const Outline& piece, float spacing);

}  // namespace slosh
