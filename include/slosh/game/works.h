#pragma once

#include "slosh/game/circuit.h"
#include "slosh/game/gauge.h"
#include "slosh/game/ice.h"

namespace slosh {

/// The tick in which something went for good, if it has.
class Fate {
public:
    bool is_gone() const { return tick_ >= 0; }
    int tick() const { return tick_; }
    void seal(int tick) { tick_ = tick; }

private:
    int tick_ = -1;
};

/// What a level's machines have come to.
struct Wear {
    std::vector<int> stocks;     ///< Of each tap, in particles.
    std::vector<float> strains;  ///< Of each body, as a share of its strength.
    std::vector<Fate> bodies;    ///< Broken, or swallowed.
    std::vector<Fate> ropes;
    std::vector<Fate> stars;

    int stars_taken() const;
};

/// A level's machines: all that stands between its signals and its liquid and bodies.
class Works {
public:
    explicit Works(const Shop& shop);

    /// Opens taps, and tells bodies what acts on them.
    void begin_tick(const Shop& shop, std::vector<Event>& events);

    /// For each substep: fans, magnets and the slush in freezers.
    void push_liquid(const Shop& shop) const;

    /// Reactions, ice, breakage and stars; and then the signals.
    void end_tick(const Shop& shop, int tick, std::vector<Event>& events);

    const Circuit& circuit() const { return circuit_; }
    const Wear& wear() const { return wear_; }
    Ice& ice() { return ice_; }
    const Ice& ice() const { return ice_; }

    /// Of a body or a block of ice, in its own frame.
    const Outline& outline_of(std::size_t body) const;

    void save(const Level& level, ByteWriter& out) const;
    void load(const Shop& shop, ByteReader& in);

private:
    void run_tap(const Shop& shop, std::size_t index, std::vector<Event>& events);
    void treat_liquid(const Shop& shop, int tick, std::vector<Event>& events) const;
    void wear_bodies(const Shop& shop, int tick, std::vector<Event>& events);
    void burn_ropes(const Shop& shop, int tick, std::vector<Event>& events);
    void collect_stars(const Shop& shop, int tick, std::vector<Event>& events);
    void update_signals(const Shop& shop, int tick, std::vector<Event>& events);
    float feel(const Shop& shop, std::size_t index);
    Outline bodies_in(const Shop& shop, const Box& box) const;
    bool touches(const Shop& shop, std::size_t body, const Region& region) const;

    // The state.
    Circuit circuit_;
    Wear wear_;
    Ice ice_;
    std::vector<float> streams_;  ///< How far each tap's next row has come.

    std::vector<Region> zones_;
    std::vector<Region> drains_;  ///< Only where there is steel.
    std::vector<Region> stars_;
    std::vector<Gauge> gauges_;      ///< One for each signal.
    std::vector<Outline> outlines_;  ///< Of each body, in its own frame.
};

}  // namespace slosh
