#pragma once

#include "marks.h"

namespace slosh {

/// Shows what is wired to what. Each signal has a colour, which its wires and all that it works share.
class Wiring {
public:
    explicit Wiring(const Level& level);

    static Colour colour_of(std::size_t signal);
    Vec2 place_of(std::size_t signal) const { return places_[signal]; }

    /// These go under the liquid,
    void draw_wires(const Moment& moment, Marks& marks) const;

    /// and these, of timers and logic, over all.
    void draw_badges(const Level& level, const Moment& moment, Marks& marks) const;

private:
    struct Lead {
        std::size_t signal;
        std::vector<Vec2> course;
    };

    using Machines = std::span<const std::pair<std::size_t, Vec2>>;  ///< Each with its signal and its place.

    std::vector<std::vector<Vec2>> far_ends(const Level& level, Machines machines) const;
    void place_badges(const Level& level, Machines machines);
    void draw_symbol(const Signal& signal, const Moment& moment, std::size_t index, Marks& marks) const;

    float trim_;
    std::vector<Vec2> places_;  ///< Of each signal.
    std::vector<Lead> leads_;
};

}  // namespace slosh
