#pragma once

#include "slosh/game/simulation.h"

#include <memory>
#include <vector>

namespace slosh {

/// A board that the player edits while it runs. Each new wall or body creates a new level, whose simulation
/// inherits the liquid and bodies of the old one.
class Sandbox {
public:
    enum class Thing : std::uint8_t { cork, crate, rock };

    static constexpr int most_particles = 9'000;
    static constexpr std::size_t most_walls = 100;
    static constexpr std::size_t most_bodies = 30;
    static constexpr float wall_radius = 0.08f;
    static constexpr float eraser_radius = 0.3f;

    Sandbox(Vec2 size, const LiquidOptions& options);

    // These two take effect in the next tick. They ignore a request that is not possible.
    void pour(Kind kind, Vec2 at);
    void soak(Vec2 at);
    Events tick(Tilt tilt);

    // These throw an Error with the reason if the wall or body cannot be added.
    void add_wall(std::span<const Vec2> line);
    void add_body(Thing thing, Vec2 at);

    /// Removes the body at this point, and the parts of walls and the stones that are under the eraser.
    void erase(Vec2 at);

    bool is_full() const;
    const Simulation& simulation() const { return *simulation_; }

    /// Returns a counter that increases each time the simulation is replaced.
    int edition() const { return edition_; }

private:
    /// The walls and bodies that the player has added.
    struct Plan {
        std::vector<Stroke> walls;
        std::vector<Body> bodies;
    };

    Level level_of(const Plan& plan) const;
    void rebuild(Plan plan, std::span<const std::size_t> kept_bodies, std::span<const Vec2> stones);
    std::vector<std::size_t> all_bodies() const;
    Outline outline_of_body(std::size_t index) const;

    Vec2 size_;
    LiquidOptions options_;
    Plan plan_;
    std::unique_ptr<Simulation> simulation_;
    int edition_ = 0;
    Meddling meddling_;
    Vec2 down_{0, -1};
};

}  // namespace slosh
