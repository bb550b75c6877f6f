#pragma once

#include "slosh/sim/simulation.h"

#include <memory>
#include <vector>

namespace slosh::sim {

/// A board that the player edits while it runs. Each new wall or body creates a new level, whose simulation
/// inherits the liquid and bodies of the old one.
class Sandbox {
public:
    enum class BodyPreset : std::uint8_t { cork, crate, rock };

    static constexpr int max_particles = 9'000;
    static constexpr std::size_t max_walls = 100;
    static constexpr std::size_t max_bodies = 30;
    static constexpr float wall_radius = 0.08f;
    static constexpr float eraser_radius = 0.3f;

    Sandbox(Vec2 size, const physics::LiquidOptions& options);

    // These two take effect in the next tick. They ignore a request that is not possible.
    void pour(physics::MaterialId material_id, Vec2 at);
    void erase_liquid(Vec2 at);
    Events tick(level::Tilt tilt);

    // These throw an Error with the reason if the wall or body cannot be added.
    void add_wall(std::span<const Vec2> line);
    void add_body(BodyPreset preset, Vec2 at);

    /// Removes the body at this point, and the parts of walls and the stones that are under the eraser.
    void erase(Vec2 at);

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

    level::Level level_of(const Contents& contents) const;
    void rebuild(Contents contents, std::span<const std::size_t> kept_bodies, std::span<const Vec2> stones);
    std::vector<std::size_t> all_bodies() const;
    geometry::Outline outline_of_body(std::size_t index) const;

    Vec2 size_;
    physics::LiquidOptions options_;
    Contents contents_;
    std::unique_ptr<Simulation> simulation_;
    int revision_ = 0;
    SandboxEdits edits_;
    Vec2 down_{0, -1};
};

}  // namespace slosh::sim
