#include "slosh/sim/ice/ice.h"

#include "sim/ice/ice_tuning.h"

namespace slosh::sim {

Ice::Ice(const level::Level& level)
    : has_freezer_(level.makes_ice()),
      can_melt_(std::any_of(level.zones.begin(), level.zones.end(),
                            [](const level::Zone& zone) { return zone.def->melts_ice; }) ||
                level.hot_materials() != 0) {
    if (!has_freezer_) return;
    for (const level::Drain& drain : level.drains) drains_.emplace_back(drain.outline);
    for (physics::MaterialId material_id = 0; material_id < level.liquid_count(); ++material_id) {
        const physics::Material& material = level.liquids[material_id].material;
        if (!material.gas && !material.hot) freezable_ |= physics::material_bit(material_id);
    }
}

void Ice::end_tick(const SimContext& context, const Environment& environment, int tick,
                   std::vector<level::Event>& events) {
    if (!has_freezer_) return;
    if (tick % ice_tuning.ticks_between_melts == 0) melt(context, environment, events);
    if (tick % ice_tuning.ticks_between_freeze_checks != 0) return;
    if (const int frozen = freeze(context, environment, tick); frozen > 0)
        events.push_back({level::Event::Kind::froze, 0, frozen});
}

const physics::BodyState& Ice::body_state_of(const SimContext& context, std::size_t index) {
    return context.bodies.body_states()[context.level.bodies.size() + index];
}

void Ice::add(const SimContext& context, IceBlock block, const physics::BodyState& frame) {
    const Vec2 centre = geometry::moments_of(block.outline).centroid;
    block.outline = geometry::transformed(std::move(block.outline), {-centre});
    for (IceBlock::IceParticle& particle : block.particles) particle.position -= centre;
    block.origin_when_frozen += centre;
    const Vec2 position = frame.pose.to_world(centre);
    register_block(context, std::make_shared<const IceBlock>(std::move(block)),
                   {{position, frame.pose.axis}, frame.velocity_at(position), frame.angular_velocity});
}

void Ice::register_block(const SimContext& context, IceBlockPtr block, const physics::BodyState& state) {
    double density = 0;
    for (const IceBlock::IceParticle& particle : block->particles) {
        density += context.level.liquids[particle.material.id()].material.density;
        ++frozen_counts_[particle.material.id()];
    }
    density *= ice_tuning.density / static_cast<double>(block->particles.size());
    const geometry::Shape shape{block->outline, {}, block->outline};
    context.bodies.add(
        {shape, Vec2(0), static_cast<float>(density), ice_tuning.friction, ice_tuning.bounce, std::nullopt},
        state);
    context.liquid.add_body(shape, static_cast<float>(density), state);
    blocks_.push_back(std::move(block));
}

void Ice::remove(const SimContext& context, std::size_t index) {
    for (const IceBlock::IceParticle& particle : blocks_[index]->particles)
        --frozen_counts_[particle.material.id()];
    context.bodies.remove(context.level.bodies.size() + index);
    context.liquid.remove_body(context.level.bodies.size() + index);
    blocks_.erase(blocks_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Ice::save(ByteWriter& out) const {
    if (!has_freezer_) return;
    out.put_list(pending_freezes_);
    out.put(static_cast<std::uint32_t>(blocks_.size()));
    for (const IceBlockPtr& block : blocks_) block->save(out);
}

// Blocks that have not changed are kept, because rewinding loads a state in every frame.
void Ice::load(const SimContext& context, ByteReader& in) {
    if (!has_freezer_) return;
    in.get_list(pending_freezes_);
    const std::size_t count = in.get<std::uint32_t>();
    const auto truncate = [&](std::size_t kept_count) {
        while (blocks_.size() > kept_count) remove(context, blocks_.size() - 1);
    };
    truncate(count);
    for (std::size_t i = 0; i < count; ++i) {
        IceBlock block = IceBlock::load(in);
        if (i < blocks_.size() && blocks_[i]->equals(block)) continue;
        truncate(i);
        register_block(context, std::make_shared<const IceBlock>(std::move(block)), {});
    }
}

}  // namespace slosh::sim
