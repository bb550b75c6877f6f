#pragma once

#include "slosh/base/error.h"
#include "slosh/sim/simulation.h"

#include <memory>
#include <vector>

namespace slosh::sim {

/// A board that the player edits while it runs. Each new wall or body creates a new level, whose simulation
/// inherits the liquid and bodies of the old one.
class Sandbox {
public:
    static constexpr int max_particles = 9'000;
    static constexpr std::size_t max_walls = 100;
    static constexpr std::size_t max_bodies = 30;
    static constexpr float wall_radius = 0.08f;

    Sandbox(Vec2 size, const physics::LiquidOptions& options);

    /// Carries out the commands that change the level, and then runs one tick with the others. Returns the
    /// reason for each wall or body that could not be added. Nothing is poured while the board is full.
    std::vector<Error> tick(level::TickInput input);

    bool is_full() const;
    const Simulation& simulation() const { return *simulation_; }

    /// Returns a counter that increases each time the simulation is replaced.
    int revision() const { return revision_; }

private:
    /// The walls and bodies that the player has added.
    struct Contents {
        std::vector<geometry::Stroke> walls;
        std::vector<level::Body> bodies;
    };

    // The first two throw an Error with the reason if the wall or body cannot be added.
    void add_wall(std::span<const Vec2> line);
    void add_body(level::AddBody::Preset preset, Vec2 at);
    void erase(Vec2 at, float radius);

    level::Level level_of(const Contents& contents) const;
    void rebuild(Contents contents, std::span<const std::size_t> kept_bodies, std::span<const Vec2> stones);
    std::vector<std::size_t> all_bodies() const;
    geometry::Outline outline_of_body(std::size_t index) const;

    Vec2 size_;
    physics::LiquidOptions options_;
    Contents contents_;
    std::unique_ptr<Simulation> simulation_;
    int revision_ = 0;
};

}  // namespace slosh::sim
