#pragma once

#include "slosh/base/bytes.h"
#include "slosh/geometry/outline.h"
#include "slosh/physics/common/particle.h"

#include <memory>

namespace slosh::sim {

/// One block of ice, in its own frame, whose origin is its centre of mass. A block is immutable: melting
/// replaces it with new blocks.
struct IceBlock {
    /// A particle that is frozen into the block.
    struct IceParticle {
        Vec2 position;
        float pressure;
        physics::ParticleMaterial material;
    };

    geometry::Outline outline;
    std::vector<IceParticle> particles;
    /// Where the block's origin was on the board when it froze. The pieces of a block keep this frame of
    /// reference.
    Vec2 origin_when_frozen{0};
    int frozen_tick = 0;

    void save(ByteWriter& out) const;
    static IceBlock load(ByteReader& in);
    bool equals(const IceBlock& other) const;
};

using IceBlockPtr = std::shared_ptr<const IceBlock>;

}  // namespace slosh::sim
