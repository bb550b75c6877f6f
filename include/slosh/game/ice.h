#pragma once

#include "slosh/game/circuit.h"
#include "slosh/game/floe.h"
#include "slosh/game/shop.h"

namespace slosh {

/// Freezes what rests in freezers, and melts it again. The blocks are the bodies after the level's own.
class Ice {
public:
    static constexpr std::size_t most_floes = 48;

    /// A puddle that lies still in a freezer.
    struct Chill {
        Vec2 centre;
        int particles;
        int ticks;
        int ticks_needed;
    };

    /// What it needs to know of the machines.
    struct Climate {
        const Circuit& circuit;
        std::span<const Region> zones;

        /// All that is solid and can move, but for the ice, on the board. Only what meets the box is needed.
        std::function<Outline(const Box&)> bodies_in;
    };

    explicit Ice(const Level& level);

    void end_tick(const Shop& shop, const Climate& climate, int tick, std::vector<Event>& events);

    std::span<const FloePointer> floes() const { return floes_; }
    std::span<const Chill> chills() const { return chills_; }
    const ByKind<int>& held() const { return held_; }

    /// Whether the level has any heat that could give back what is held.
    bool can_melt() const { return can_melt_; }

    void save(ByteWriter& out) const;

    /// It comes before the bodies and the liquid load, as it gives them their blocks.
    void load(const Shop& shop, ByteReader& in);

private:
    // In freezing.cpp.
    int freeze(const Shop& shop, const Climate& climate, int tick);
    int set(const Shop& shop, const Outline& puddle, int tick);
    Outline free_of_solids(const Shop& shop, const Climate& climate, const Outline& outline) const;

    // In melting.cpp.
    void melt(const Shop& shop, const Climate& climate, std::vector<Event>& events);
    std::vector<bool> thawing_grains(const Shop& shop, const Climate& climate, std::size_t index) const;
    int break_up(const Shop& shop, std::size_t index, const std::vector<bool>& thawing);
    bool is_swallowed(const Shop& shop, std::size_t index) const;

    /// `floe` is in a frame at `frame`, and is moved to its own.
    void add(const Shop& shop, Floe floe, const Motion& frame);
    void enter(const Shop& shop, FloePointer floe, const Motion& motion);
    void remove(const Shop& shop, std::size_t index);
    static const Motion& motion_of(const Shop& shop, std::size_t index);

    bool exists_;  ///< Whether the level has a freezer.
    bool can_melt_;
    Kinds freezable_ = 0;
    std::vector<Region> drains_;

    // The state.
    std::vector<FloePointer> floes_;
    std::vector<Chill> chills_;

    ByKind<int> held_{};
};

}  // namespace slosh
