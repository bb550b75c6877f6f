#pragma once

#include "slosh/game/circuit.h"
#include "slosh/game/floe.h"
#include "slosh/game/shop.h"

namespace slosh {

/// Freezes liquid that rests in freezers, and melts it again. The blocks are rigid bodies, numbered after the
/// level's own.
class Ice {
public:
    static constexpr std::size_t most_floes = 48;

    /// A puddle that lies still in a freezer, and has not frozen yet.
    struct Chill {
        Vec2 centre;
        int particles;
        int ticks;
        int ticks_needed;
    };

    /// The state of the machines that the ice depends on.
    struct Climate {
        const Circuit& circuit;
        std::span<const Region> zones;

        /// Returns the outlines of the bodies other than ice, in the board's frame. It may omit those outside
        /// the box.
        std::function<Outline(const Box&)> bodies_in;
    };

    explicit Ice(const Level& level);

    void end_tick(const Shop& shop, const Climate& climate, int tick, std::vector<Event>& events);

    std::span<const FloePointer> floes() const { return floes_; }
    std::span<const Chill> chills() const { return chills_; }
    const ByKind<int>& held() const { return held_; }

    /// Returns whether the level has any source of heat that could melt ice.
    bool can_melt() const { return can_melt_; }

    void save(ByteWriter& out) const;

    /// Call this before the bodies and the liquid are loaded, because it adds the blocks to both.
    void load(const Shop& shop, ByteReader& in);

private:
    // These methods are in freezing.cpp.
    int freeze(const Shop& shop, const Climate& climate, int tick);
    int set(const Shop& shop, const Outline& puddle, int tick);
    Outline free_of_solids(const Shop& shop, const Climate& climate, const Outline& outline) const;

    // These methods are in melting.cpp.
    void melt(const Shop& shop, const Climate& climate, std::vector<Event>& events);
    std::vector<bool> thawing_grains(const Shop& shop, const Climate& climate, std::size_t index) const;
    int break_up(const Shop& shop, std::size_t index, const std::vector<bool>& thawing);
    bool is_swallowed(const Shop& shop, std::size_t index) const;

    /// Adds a block whose coordinates are relative to `frame`, and moves its origin to its centre of mass.
    void add(const Shop& shop, Floe floe, const Motion& frame);
    void enter(const Shop& shop, FloePointer floe, const Motion& motion);
    void remove(const Shop& shop, std::size_t index);
    static const Motion& motion_of(const Shop& shop, std::size_t index);

    bool exists_;  ///< Whether the level has a freezer.
    bool can_melt_;
    Kinds freezable_ = 0;
    std::vector<Region> drains_;

    // These members are the saved state.
    std::vector<FloePointer> floes_;
    std::vector<Chill> chills_;

    ByKind<int> held_{};
};

}  // namespace slosh
