#pragma once

#include "slosh/base/error.h"
#include "slosh/sim/simulation.h"

#include <deque>
#include <memory>
#include <vector>

namespace slosh::sim {

/// A board that the player edits while it runs. Each new wall, body or tap creates a new level, whose
/// simulation inherits the liquid and bodies of the old one.
class Sandbox {
public:
    static constexpr int max_particles = 9'000;
    static constexpr std::size_t max_walls = 100;
    static constexpr float max_wall_length = 4'000;  ///< Of all walls together, in metres.
    static constexpr std::size_t max_undo_steps = 30;
    static constexpr std::size_t max_bodies = 30;
    static constexpr std::size_t max_taps = 8;
    static constexpr float eraser_radius = 0.3f;  ///< It is the spade's too.
    static constexpr float wall_radius = 0.08f;

    Sandbox(Vec2 size, const physics::LiquidOptions& options);

    /// Carries out the commands that change the level, and then runs one tick with the others. Returns the
    /// reason for each wall or body that could not be added. Nothing is poured while the board is full.
    std::vector<Error> tick(level::TickInput input);

    /// Remembers the present state for `undo`. Call this before pouring, digging or erasing, which last many
    /// ticks. A new wall or body is a step by itself.
    void begin_undo_step();
    bool can_undo() const { return !undo_steps_.empty(); }
    void undo();

    /// Starts again with an empty board of this size. It can be undone.
    void clear(Vec2 size);

    /// With air, walls can trap it. The rest of the tank is open to the outside. It can be undone.
    void set_air(bool has_air);
    bool has_air() const { return contents_.has_air; }

    bool is_full() const;
    bool has_drawings() const { return !contents_.walls.empty() || !contents_.sand.empty(); }
    const Simulation& simulation() const { return *simulation_; }

    /// Returns a counter that increases each time the simulation is replaced.
    int revision() const { return revision_; }

private:
    struct Thing {
        level::AddBody::Preset preset;
        level::Body body;
        std::optional<Vec2> hook{};  ///< The point from which it hangs on a rope.
    };

    /// The board, and what the player has added.
    struct Contents {
        Vec2 size;
        bool has_air = false;
        std::vector<geometry::Stroke> walls{};
        std::vector<Thing> things{};
        geometry::Outline sand{};
        std::vector<Vec2> taps{};
    };

    struct UndoStep {
        Contents contents;
        Bytes snapshot;
    };

    // The first four throw an Error with the reason if the thing cannot be added.
    void add_sand(const geometry::Stroke& stroke);
    void add_tap(Vec2 at);
    void add_wall(std::span<const Vec2> line);
    void add_body(level::AddBody::Preset preset, Vec2 at);
    void erase(const geometry::Stroke& eraser);

    static level::Level level_of(const Contents& contents);

    /// Returns the contents without the sand that has been dug, and the ropes that have been cut.
    Contents present_contents() const;
    void start_with(Contents contents);
    void rebuild(Contents contents, std::span<const std::size_t> kept_bodies, std::span<const Vec2> stones);
    std::vector<std::size_t> all_bodies() const;
    geometry::Outline outline_of_body(std::size_t index) const;

    physics::LiquidOptions options_;
    Contents contents_;
    std::unique_ptr<Simulation> simulation_;
    std::deque<UndoStep> undo_steps_;
    int revision_ = 0;
};

}  // namespace slosh::sim
