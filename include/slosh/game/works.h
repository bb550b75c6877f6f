#pragma once

#include "slosh/game/circuit.h"
#include "slosh/game/gauge.h"
#include "slosh/game/ice.h"

namespace slosh {

/// The tick at which an element was permanently removed, if it has been.
class Fate {
public:
    bool is_gone() const { return tick_ >= 0; }
    int tick() const { return tick_; }
    void seal(int tick) { tick_ = tick; }

private:
    int tick_ = -1;
};

/// The state of a level's machines that changes during play.
struct Wear {
    std::vector<int> stocks;     ///< The particles left in each tap.
    std::vector<float> strains;  ///< The load on each body, as a fraction of its strength.
    std::vector<Fate> bodies;    ///< When each body broke or fell into a drain.
    std::vector<Fate> ropes;
    std::vector<Fate> stars;

    int stars_taken() const;
};

/// Runs a level's machines, which connect its signals to its liquid and bodies.
class Works {
public:
    explicit Works(const Shop& shop);

    /// Runs the taps, and applies switches, fans and magnets to the bodies.
    void begin_tick(const Shop& shop, std::vector<Event>& events);

    /// Applies fans, magnets and the drag in freezers to the liquid. Call it for each substep.
    void push_liquid(const Shop& shop) const;

    /// Updates reactions, ice, breakage and stars, and then the signals.
    void end_tick(const Shop& shop, int tick, std::vector<Event>& events);

    const Circuit& circuit() const { return circuit_; }
    const Wear& wear() const { return wear_; }
    Ice& ice() { return ice_; }
    const Ice& ice() const { return ice_; }

    /// Returns the outline of a body or a block of ice, in its own frame.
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

    // These members are the saved state.
    Circuit circuit_;
    Wear wear_;
    Ice ice_;
    std::vector<float> streams_;  ///< How far each tap's next row of particles has moved.

    std::vector<Region> zones_;
    std::vector<Region> drains_;  ///< This is empty unless the level has a steel body.
    std::vector<Region> stars_;
    std::vector<Gauge> gauges_;      ///< One for each signal.
    std::vector<Outline> outlines_;  ///< The outline of each body, in its own frame.
};

}  // namespace slosh
