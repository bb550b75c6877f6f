#pragma once

#include "slosh/level/replay/tick_input.h"
#include "slosh/physics/particles/liquid.h"
#include "slosh/physics/rigid/bodies.h"
#include "slosh/sim/rules.h"

#include <cstdint>
#include <span>

namespace slosh::sim {

/// Increase this with any change to the results of the simulation.
inline constexpr std::uint32_t physics_version = 7;

/// The events of one tick. The span is valid until the next tick.
using Events = std::span<const level::Event>;

int count_of(Events events, level::Event::Kind kind);

/// Returns the net decrease in the number of liquid particles on the board.
int net_loss_in(Events events);

/// A running level. The same inputs give bit-identical results on every machine.
class Simulation {
public:
    explicit Simulation(level::Level level, const physics::LiquidOptions& options = {});

    /// Advances by 1/60 s. After the level has ended, the liquid still moves but the outcome does not change.
    Events tick(const level::TickInput& input);

    /// Continues from the simulation of a similar level, with its liquid and the given stones. Body i takes
    /// the state of body `bodies[i]` of `other`. Call this before the first tick.
    void inherit(const Simulation& other, std::span<const std::size_t> bodies, std::span<const Vec2> stones);

    const level::Level& level() const { return level_; }
    std::uint64_t level_digest() const { return digest_; }
    const physics::Liquid& liquid() const { return liquid_; }
    const physics::Bodies& bodies() const { return bodies_; }
    const std::optional<Flood>& flood() const { return flood_; }
    /// Returns null in a level that has no sand.
    const geometry::Terrain* sand() const { return sand_.get(); }
    const Machines& machines() const { return machines_; }
    const Ice& ice() const { return machines_.ice(); }
    /// Returns the state of each block of ice.
    std::span<const physics::BodyState> ice_body_states() const {
        return bodies_.body_states().subspan(level_.bodies.size());
    }

    const Rules& rules() const { return rules_; }
    level::Outcome outcome() const { return rules_.outcome(); }
    int ticks() const { return ticks_; }
    Events events() const { return events_; }

    /// Returns the commands of the last tick. Like the events, they are not part of the state.
    std::span<const level::TickCommand> commands() const { return commands_; }

    /// Returns whether a stroke along this line would cut a rope.
    bool would_cut(std::span<const Vec2> line) const;

    // These describe the liquid or, in a flooded level, the ink as an equivalent number of particles.
    std::vector<physics::Particle> particles() const {
        return flood_ ? flood_->particles() : liquid_.particles();
    }
    physics::PerMaterial<int> count_by_material() const {
        return flood_ ? flood_->count_by_material() : liquid_.count_by_material();
    }
    int count() const;
    physics::ParticleCount count_in(const geometry::Region& region,
                                    const physics::ParticleFilter& filter) const;

    /// Returns a hash of the simulated state, and of nothing else.
    std::uint64_t hash() const;

    /// Returns the whole state as bytes. Any simulation of the same level and physics version can restore it.
    Bytes snapshot(std::size_t expected_bytes = 0) const;

    /// Throws, and changes nothing, if the snapshot is damaged or from another level.
    void restore(std::span<const std::byte> snapshot);

private:
    SimContext context() { return {level_, liquid_, bodies_, flood_, sand_.get()}; }
    Rules::Inputs rules_inputs() const {
        return {level_, liquid_, bodies_, machines_.state(), machines_.circuit(), ice(), flood_, ticks_};
    }
    void apply(std::span<const level::TickCommand> commands, Vec2 gravity);
    void step_world(Vec2 gravity);
    void save(ByteWriter& out) const;

    level::Level level_;
    std::uint64_t digest_;
    ProfileSink* profiler_;
    int ticks_ = 0;
    std::shared_ptr<geometry::Terrain> sand_;
    physics::Liquid liquid_;
    physics::Bodies bodies_;
    std::optional<Flood> flood_;
    Machines machines_;
    Rules rules_;
    std::vector<level::TickCommand> commands_;
    std::vector<level::Event> events_;
    std::vector<geometry::Region> erasers_;  ///< They last for one tick, so a snapshot has none.
};

}  // namespace slosh::sim
