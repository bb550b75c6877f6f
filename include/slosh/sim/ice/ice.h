#pragma once

#include "slosh/sim/elements/circuit.h"
#include "slosh/sim/ice/ice_block.h"
#include "slosh/sim/sim_context.h"

namespace slosh::sim {

/// Freezes liquid that rests in freezers, and melts it again. The blocks are rigid bodies, numbered after the
/// level's own.
class Ice {
public:
    static constexpr std::size_t max_blocks = 48;

    /// A puddle that lies still in a freezer, and has not frozen yet.
    struct PendingFreeze {
        Vec2 centre;
        int particles;
        int ticks;
        int ticks_needed;
    };

    /// The state of the machines that the ice depends on.
    struct Environment {
        const Circuit& circuit;
        std::span<const geometry::Region> zones;

        /// Returns the outlines of the bodies other than ice, in the board's frame. It may omit those outside
        /// the box.
        std::function<geometry::Outline(const Aabb&)> bodies_in;
    };

    explicit Ice(const level::Level& level);

    void end_tick(const SimContext& context, const Environment& environment, int tick,
                  std::vector<level::Event>& events);

    std::span<const IceBlockPtr> blocks() const { return blocks_; }
    std::span<const PendingFreeze> pending_freezes() const { return pending_freezes_; }
    const physics::PerMaterial<int>& frozen_counts() const { return frozen_counts_; }

    /// Returns whether the level has any source of heat that could melt ice.
    bool can_melt() const { return can_melt_; }

    void save(ByteWriter& out) const;

    /// Call this before the bodies and the liquid are loaded, because it adds the blocks to both.
    void load(const SimContext& context, ByteReader& in);

private:
    // These methods are in freezing.cpp.
    int freeze(const SimContext& context, const Environment& environment, int tick);
    int freeze_puddle(const SimContext& context, const geometry::Outline& puddle, int tick);
    geometry::Outline subtract_solids(const SimContext& context, const Environment& environment,
                                      const geometry::Outline& outline) const;

    // These methods are in melting.cpp.
    void melt(const SimContext& context, const Environment& environment, std::vector<level::Event>& events);
    std::vector<bool> find_melting_particles(const SimContext& context, const Environment& environment,
                                             std::size_t index) const;
    int melt_block(const SimContext& context, std::size_t index, const std::vector<bool>& melting);
    bool falls_into_drain(const SimContext& context, const Environment& environment, std::size_t index) const;

    /// Adds a block whose coordinates are relative to `frame`, and moves its origin to its centre of mass.
    void add(const SimContext& context, IceBlock block, const physics::BodyState& frame);
    void register_block(const SimContext& context, IceBlockPtr block, const physics::BodyState& state);
    void remove(const SimContext& context, std::size_t index);
    static const physics::BodyState& body_state_of(const SimContext& context, std::size_t index);

    bool has_freezer_;  ///< Whether the level has a freezer.
    bool can_melt_;
    physics::MaterialSet freezable_ = 0;
    std::vector<geometry::Region> drains_;

    // These members are the saved state.
    std::vector<IceBlockPtr> blocks_;
    std::vector<PendingFreeze> pending_freezes_;

    physics::PerMaterial<int> frozen_counts_{};
};

}  // namespace slosh::sim
