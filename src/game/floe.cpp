#include "slosh/game/floe.h"

namespace slosh {

void Floe::save(ByteWriter& out) const {
    out.put_all(birthplace, birth_tick, static_cast<std::uint32_t>(outline.size()));
    for (const Loop& loop : outline) out.put_list(loop);
    out.put_list(grains);
}

Floe Floe::load(ByteReader& in) {
    Floe floe;
    in.get_all(floe.birthplace, floe.birth_tick);
    floe.outline.resize(in.get<std::uint32_t>());
    for (Loop& loop : floe.outline) in.get_list(loop);
    in.get_list(floe.grains);
    return floe;
}

bool Floe::is_like(const Floe& other) const {
    ByteWriter mine;
    ByteWriter its;
    save(mine);
    other.save(its);
    return mine.bytes() == its.bytes();
}

}  // namespace slosh
