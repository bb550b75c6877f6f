#pragma once

#include "marks.h"

namespace slosh {

/// Draws the wires between signals and machines. Each signal has a colour, which it shares with its wires and
/// with everything that it controls.
class Wiring {
public:
    explicit Wiring(const Level& level);

    static Colour colour_of(std::size_t signal);
    Vec2 place_of(std::size_t signal) const { return places_[signal]; }

    /// Draws the wires, which go under the liquid.
    void draw_wires(const Moment& moment, Marks& marks) const;

    /// Draws the badges of timers and logic signals, which go on top of everything else.
    void draw_badges(const Level& level, const Moment& moment, Marks& marks) const;

private:
    struct Lead {
        std::size_t signal;
        std::vector<Vec2> course;
    };

    /// Each entry holds a machine's signal index and its position.
    using Machines = std::span<const std::pair<std::size_t, Vec2>>;

    std::vector<std::vector<Vec2>> far_ends(const Level& level, Machines machines) const;
    void place_badges(const Level& level, Machines machines);
    void draw_symbol(const Signal& signal, const Moment& moment, std::size_t index, Marks& marks) const;

    float trim_;
    std::vector<Vec2> places_;  ///< One position for each signal.
    std::vector<Lead> leads_;
};

}  // namespace slosh
