#pragma once

#include "slosh/game/rules.h"
#include "slosh/level/script.h"
#include "slosh/liquid/liquid.h"
#include "slosh/rigid/bodies.h"

#include <cstdint>
#include <span>

namespace slosh {

/// Raised by any change to the results of the simulation.
inline constexpr std::uint32_t physics_version = 2;

/// What happened in one tick. It lasts until the next.
using Events = std::span<const Event>;

int count_of(Events events, Event::Kind kind);

/// By how many the particles on the board became fewer.
int net_loss_in(Events events);

/// What a hand does to the liquid in one tick. No replay records it, so it is for the sandbox alone.
struct Meddling {
    std::optional<Spurt> spurt = std::nullopt;
    std::optional<Region> sponge = std::nullopt;
};

/// A level in play. The same tilts give the same bits on every machine.
class Simulation {
public:
    explicit Simulation(Level level, const LiquidOptions& options = {});

    /// Goes on by 1/60 s. After the level has ended the liquid still moves, but the outcome stays.
    Events tick(Tilt tilt, const Meddling& meddling = {});

    /// For before the first tick. Goes on from a game of a like level, with its liquid and these of its
    /// stones. The first bodies are those that had these indices there.
    void inherit(const Simulation& other, std::span<const std::size_t> bodies, std::span<const Vec2> stones);

    const Level& level() const { return level_; }
    std::uint64_t level_digest() const { return digest_; }
    const Liquid& liquid() const { return liquid_; }
    const Bodies& bodies() const { return bodies_; }
    const std::optional<Flood>& flood() const { return flood_; }
    const Works& works() const { return works_; }
    const Ice& ice() const { return works_.ice(); }
    /// One for each of the ice's blocks.
    std::span<const Motion> ice_motions() const { return bodies_.motions().subspan(level_.bodies.size()); }

    const Rules& rules() const { return rules_; }
    Outcome outcome() const { return rules_.outcome(); }
    int ticks() const { return ticks_; }
    Events events() const { return events_; }

    // Of the liquid; or, in a flooded level, what stands in for its ink.
    std::vector<Particle> particles() const { return flood_ ? flood_->particles() : liquid_.particles(); }
    ByKind<int> count_by_kind() const { return flood_ ? flood_->count_by_kind() : liquid_.count_by_kind(); }
    int count() const;
    Count count_in(const Region& region, const Sieve& sieve) const;

    /// Of the simulated state, and nothing else.
    std::uint64_t hash() const;

    /// The whole state as plain bytes, for any simulation of the same level with the same physics version.
    Bytes snapshot() const;

    /// Throws, and changes nothing, if the snapshot is damaged or from another level.
    void restore(std::span<const std::byte> snapshot);

private:
    Shop shop() { return {level_, liquid_, bodies_, flood_}; }
    Rules::Board board() const { return {level_, liquid_, bodies_, works_.wear(), ice(), flood_}; }
    void save(ByteWriter& out) const;

    Level level_;
    std::uint64_t digest_;
    Stopwatch* stopwatch_;
    Liquid liquid_;
    Bodies bodies_;
    std::optional<Flood> flood_;
    Works works_;
    Rules rules_;
    int ticks_ = 0;
    std::vector<Event> events_;
};

/// Ticks with the script's tilt until `last_tick`, or until the level ends.
void play_until(Simulation& simulation, const Script& script, int last_tick);

}  // namespace slosh
