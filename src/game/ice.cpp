#include "slosh/game/ice.h"

#include "ice_tuning.h"

namespace slosh {

Ice::Ice(const Level& level)
    : exists_(level.has_any(Zone::Kind::freezer)),
      can_melt_(level.has_any(Zone::Kind::heater) || level.has_any(Zone::Kind::warmer) ||
                level.hot_kinds() != 0) {
    if (!exists_) return;
    drains_ = {level.drains.begin(), level.drains.end()};
    for (Kind kind = 0; kind < level.kind_count(); ++kind) {
        const Material& material = level.liquids[kind].material;
        if (!material.gas && !material.hot) freezable_ |= only(kind);
    }
}

void Ice::end_tick(const Shop& shop, const Climate& climate, int tick, std::vector<Event>& events) {
    if (!exists_) return;
    if (tick % ice_tuning.ticks_between_thaws == 0) melt(shop, climate, events);
    if (tick % ice_tuning.ticks_between_looks != 0) return;
    if (const int frozen = freeze(shop, climate, tick); frozen > 0)
        events.push_back({Event::Kind::froze, 0, frozen});
}

const Motion& Ice::motion_of(const Shop& shop, std::size_t index) {
    return shop.bodies.motions()[shop.level.bodies.size() + index];
}

void Ice::add(const Shop& shop, Floe floe, const Motion& frame) {
    const Vec2 centre = moments_of(floe.outline).centre;
    floe.outline = placed(std::move(floe.outline), {-centre});
    for (Floe::Grain& grain : floe.grains) grain.place -= centre;
    floe.birthplace += centre;
    const Vec2 position = frame.pose.to_board(centre);
    enter(shop, std::make_shared<const Floe>(std::move(floe)),
          {{position, frame.pose.axis}, frame.velocity_at(position), frame.spin});
}

void Ice::enter(const Shop& shop, FloePointer floe, const Motion& motion) {
    double density = 0;
    for (const Floe::Grain& grain : floe->grains) {
        density += shop.level.liquids[grain.stuff.kind()].material.density;
        ++held_[grain.stuff.kind()];
    }
    density *= ice_tuning.density / static_cast<double>(floe->grains.size());
    const Shape shape{floe->outline, {}, floe->outline};
    shop.bodies.add(
        {shape, Vec2(0), static_cast<float>(density), ice_tuning.friction, ice_tuning.bounce, std::nullopt},
        motion);
    shop.liquid.add_body(shape, motion);
    floes_.push_back(std::move(floe));
}

void Ice::remove(const Shop& shop, std::size_t index) {
    for (const Floe::Grain& grain : floes_[index]->grains) --held_[grain.stuff.kind()];
    shop.bodies.remove(shop.level.bodies.size() + index);
    shop.liquid.remove_body(shop.level.bodies.size() + index);
    floes_.erase(floes_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Ice::save(ByteWriter& out) const {
    if (!exists_) return;
    out.put_list(chills_);
    out.put(static_cast<std::uint32_t>(floes_.size()));
    for (const FloePointer& floe : floes_) floe->save(out);
}

// Blocks that have not changed are kept, because rewinding loads a state in every frame.
void Ice::load(const Shop& shop, ByteReader& in) {
    if (!exists_) return;
    in.get_list(chills_);
    const std::size_t count = in.get<std::uint32_t>();
    const auto keep_only = [&](std::size_t first_few) {
        while (floes_.size() > first_few) remove(shop, floes_.size() - 1);
    };
    keep_only(count);
    for (std::size_t i = 0; i < count; ++i) {
        Floe floe = Floe::load(in);
        if (i < floes_.size() && floes_[i]->is_like(floe)) continue;
        keep_only(i);
        enter(shop, std::make_shared<const Floe>(std::move(floe)), {});
    }
}

}  // namespace slosh
