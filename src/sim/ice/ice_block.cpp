#include "slosh/sim/ice/ice_block.h"

namespace slosh::sim {

void IceBlock::save(ByteWriter& out) const {
    out.put_all(origin_when_frozen, frozen_tick, static_cast<std::uint32_t>(outline.size()));
    for (const geometry::Loop& loop : outline) out.put_list(loop);
    out.put_list(particles);
}

IceBlock IceBlock::load(ByteReader& in) {
    IceBlock block;
    in.get_all(block.origin_when_frozen, block.frozen_tick);
    block.outline.resize(in.get<std::uint32_t>());
    for (geometry::Loop& loop : block.outline) in.get_list(loop);
    in.get_list(block.particles);
    return block;
}

bool IceBlock::equals(const IceBlock& other) const {
    ByteWriter this_writer;
    ByteWriter other_writer;
    save(this_writer);
    other.save(other_writer);
    return this_writer.bytes() == other_writer.bytes();
}

}  // namespace slosh::sim
