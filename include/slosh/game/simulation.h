#pragma once

#include "slosh/game/rules.h"
#include "slosh/level/script.h"
#include "slosh/liquid/liquid.h"
#include "slosh/rigid/bodies.h"

#include <cstdint>
#include <span>

namespace slosh {

/// Increase this with any change to the results of the simulation.
inline constexpr std::uint32_t physics_version = 2;

/// The events of one tick. The span is valid until the next tick.
using Events = std::span<const Event>;

int count_of(Events events, Event::Kind kind);

/// Returns the net decrease in the number of liquid particles on the board.
int net_loss_in(Events events);

/// The player's direct edits to the liquid in one tick. Replays do not record them, so only the sandbox uses
/// them.
struct Meddling {
    std::optional<Spurt> spurt = std::nullopt;
    std::optional<Region> sponge = std::nullopt;
};

/// A running level. The same tilts give bit-identical results on every machine.
class Simulation {
public:
    explicit Simulation(Level level, const LiquidOptions& options = {});

    /// Advances by 1/60 s. After the level has ended, the liquid still moves but the outcome does not change.
    Events tick(Tilt tilt, const Meddling& meddling = {});

    /// Continues from the simulation of a similar level, with its liquid and the given stones. Body i takes
    /// the state of body `bodies[i]` of `other`. Call this before the first tick.
    void inherit(const Simulation& other, std::span<const std::size_t> bodies, std::span<const Vec2> stones);

    const Level& level() const { return level_; }
    std::uint64_t level_digest() const { return digest_; }
    const Liquid& liquid() const { return liquid_; }
    const Bodies& bodies() const { return bodies_; }
    const std::optional<Flood>& flood() const { return flood_; }
    const Works& works() const { return works_; }
    const Ice& ice() const { return works_.ice(); }
    /// Returns the state of each block of ice.
    std::span<const Motion> ice_motions() const { return bodies_.motions().subspan(level_.bodies.size()); }

    const Rules& rules() const { return rules_; }
    Outcome outcome() const { return rules_.outcome(); }
    int ticks() const { return ticks_; }
    Events events() const { return events_; }

    // These describe the liquid or, in a flooded level, the ink as an equivalent number of particles.
    std::vector<Particle> particles() const { return flood_ ? flood_->particles() : liquid_.particles(); }
    ByKind<int> count_by_kind() const { return flood_ ? flood_->count_by_kind() : liquid_.count_by_kind(); }
    int count() const;
    Count count_in(const Region& region, const Sieve& sieve) const;

    /// Returns a hash of the simulated state, and of nothing else.
    std::uint64_t hash() const;

    /// Returns the whole state as bytes. Any simulation of the same level and physics version can restore it.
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

/// Runs ticks with the track's tilt until `last_tick`, or until the level ends.
void play_until(Simulation& simulation, const Script& script, int last_tick);

}  // namespace slosh
