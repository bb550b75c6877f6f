#pragma once

#include "render/board/primitive_batch.h"
#include "render/scenery/fixtures.h"

namespace slosh::render {

/// Shows what works what. A machine has the colour of the sensor that works it, and a lamp or a countdown.
/// Wires and the badges of logic are drawn only for the signals that the designer shows.
class Wiring {
public:
    Wiring(const level::Level& level, const Fixtures& fixtures);

    static gfx::Colour colour_of(const level::Level& level, std::size_t signal);
    Vec2 position_of(std::size_t signal) const { return positions_[signal]; }

    /// Draws the wires, which go under the liquid.
    void draw_wires(const RenderState& state, bool shows_all, PrimitiveBatch& primitives) const;

    /// Draws the badges, lamps and countdowns, which go on top of everything else.
    void draw_badges(const level::Level& level, const RenderState& state, bool shows_all,
                     PrimitiveBatch& primitives) const;

private:
    struct WirePath {
        std::size_t signal;
        std::vector<Vec2> points;
        bool is_shown;
    };

    struct Machine {
        std::size_t signal;
        Vec2 position;
        std::optional<std::size_t> body{};
        std::vector<std::size_t> lamps{};       ///< The signals that must come on, if there are several.
        std::vector<std::size_t> countdowns{};  ///< The timers, delays and wheels that lead to it.
    };

    void add_machines(const level::Level& level, const Fixtures& fixtures);
    void draw_cable(const WirePath& cable, const RenderState& state, PrimitiveBatch& primitives) const;
    void draw_indicators(const Machine& machine, const level::Level& level, const RenderState& state,
                         PrimitiveBatch& primitives) const;
    std::vector<std::vector<Vec2>> connected_positions(const level::Level& level) const;
    void place_badges(const level::Level& level);
    void draw_symbol(const level::Signal& signal, const RenderState& state, std::size_t index,
                     PrimitiveBatch& primitives) const;

    float style_scale_;
    std::vector<Vec2> positions_;  ///< One position for each signal.
    std::vector<gfx::Colour> colours_;
    std::vector<Machine> machines_;
    std::vector<WirePath> wires_;
    std::vector<WirePath>
        cables_;  ///< They run straight from a sensor to a machine, past any logic that is hidden.
};

}  // namespace slosh::render
