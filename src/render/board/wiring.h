#pragma once

#include "render/board/primitive_batch.h"

namespace slosh::render {

/// Draws the wires between signals and machines. Each signal has a colour, which it shares with its wires and
/// with everything that it controls.
class Wiring {
public:
    explicit Wiring(const level::Level& level);

    static gfx::Colour colour_of(std::size_t signal);
    Vec2 position_of(std::size_t signal) const { return positions_[signal]; }

    /// Draws the wires, which go under the liquid.
    void draw_wires(const RenderState& state, PrimitiveBatch& primitives) const;

    /// Draws the badges of timers and logic signals, which go on top of everything else.
    void draw_badges(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives) const;

private:
    struct WirePath {
        std::size_t signal;
        std::vector<Vec2> points;
    };

    /// Each entry holds a machine's signal index and its position.
    using WiredMachines = std::span<const std::pair<std::size_t, Vec2>>;

    std::vector<std::vector<Vec2>> connected_positions(const level::Level& level,
                                                       WiredMachines machines) const;
    void place_badges(const level::Level& level, WiredMachines machines);
    void draw_symbol(const level::Signal& signal, const RenderState& state, std::size_t index,
                     PrimitiveBatch& primitives) const;

    float style_scale_;
    std::vector<Vec2> positions_;  ///< One position for each signal.
    std::vector<WirePath> wires_;
};

}  // namespace slosh::render
