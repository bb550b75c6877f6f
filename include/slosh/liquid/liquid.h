#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/coupling.h"
#include "slosh/core/material.h"
#include "slosh/core/particle.h"
#include "slosh/core/stopwatch.h"
#include "slosh/geometry/capsule.h"
#include "slosh/geometry/region.h"
#include "slosh/geometry/shape.h"

#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace slosh {

/// The surroundings of the liquid, in metres and seconds.
struct Vessel {
    struct Body {
        Shape shape;  ///< In its own frame.
        bool driven;
        bool gate = false;  ///< While it stands still, it holds liquid as a wall does.
    };

    Vec2 size{0};
    float spacing = 0;
    float gravity = 0;        ///< The strongest that there will be.
    float fastest_drive = 0;  ///< The top speed of any surface that will not yield.
    bool from_above = false;  ///< The liquid lies on a tray, which drags on it.
    Shape walls;
    std::vector<Body> bodies;
    float strongest_push = 0;  ///< Of a fan or a magnet, in m/s².

    ByKind<Material> materials{};
    Kinds kinds = only(kind::water);  ///< All that there can ever be.
    bool dyed = false;                ///< Whether there can be dye.
    std::vector<Recipe> recipes{};
};

/// The particles in some place.
struct Count {
    int all = 0;
    int picked = 0;   ///< Those that passed a sieve,
    double mass = 0;  ///< and the sum of their densities.

    Count operator+(const Count& other) const {
        return {all + other.all, picked + other.picked, mass + other.mass};
    }
};

/// What reactions did, in particles.
struct Yield {
    int reacted = 0;
    int consumed = 0;  ///< Those of them that are liquid no more.
};

/// The acceleration of what has this position and velocity.
using ForceField = std::function<Vec2(Vec2, Vec2)>;

/// A row of particles that comes out of a tap.
struct Spurt {
    Vec2 mouth;
    Vec2 velocity;
    float ahead;  ///< How far it has come.
    int across;
    Stuff stuff;
    float stagger =
        0.04f;  ///< Spacings by which every other one is ahead. In perfect order, rows land like a crystal.
};

struct LiquidOptions {
    int threads = 1;      ///< Changes no bit.
    int most_lanes = 64;  ///< The widest vectors to use, in floats. Changes no bit.
    bool freeze = true;   ///< Whether still puddles freeze. This changes the result.
    Stopwatch* stopwatch = nullptr;
};

struct Census {
    int active = 0;
    int border = 0;  ///< Frozen, but felt in the last tick.
    int frozen = 0;  ///< The others.
    int substeps = 0;
};

/// What the debug views show, in metres on the board.
struct Innards {
    std::vector<Capsule> colliders;
    std::vector<Segment> rays;  ///< Of the last tick.
    std::vector<Vec2> border;
};

/// The particle liquid. It takes the motion of solids and returns the loads on them; docs/solver.md explains
/// it.
///
/// A tick is `begin_tick`, then `press` and `move` for each substep, then `end_tick`. Bodies are stepped
/// between `press` and `move`.
class Liquid {
public:
    Liquid(const Vessel& vessel, const LiquidOptions& options);
    ~Liquid();
    Liquid(Liquid&& other) noexcept;
    Liquid& operator=(Liquid&& other) noexcept;

    /// Fills each pool, less the solids and the earlier pools in it.
    void pour(std::span<const std::pair<Outline, Stuff>> pools, std::span<const Motion> bodies);

    /// Takes in these particles and stones, but for any particle that lies in a solid.
    void adopt(std::span<const Particle> particles, std::span<const Vec2> stones,
               std::span<const Motion> bodies);

    /// Returns the number of substeps to take.
    int begin_tick(Vec2 gravity, std::span<const Motion> bodies);
    std::span<const Load> press();
    void move(std::span<const Motion> bodies);
    void end_tick();

    /// How far any point of a body may move in a substep, in metres.
    float longest_body_move() const;

    int count() const;
    Count count_active_in(const Region& region, const Sieve& sieve) const;
    Count count_frozen_in(const Region& region, const Sieve& sieve) const;
    ByKind<int> count_by_kind() const;

    /// Whether any liquid of these kinds lies in the capsule.
    bool touches(const Capsule& capsule, Kinds kinds) const;

    /// Changes whenever the frozen particles do, so that work on them can be kept. It is no part of the
    /// state.
    std::uint64_t frozen_edition() const;

    /// Takes the particles that met the region in the last substep, and returns how many.
    int remove_in(const Region& region);

    // For each substep, before `press`. In m/s², and 1/s. A fan moves a denser liquid less; a magnet, only
    // magnetic ones.
    void blow(const Region& region, Vec2 acceleration);
    void brake(const Region& region, float rate);
    void attract(const ForceField& acceleration_at, const Box& within);

    // For between ticks. Like the three above, they pass over frozen liquid, which `wake_in` is for.
    void paint(const Region& region, Dye dye);
    void expose(const Region& region, Kind agent, int tick);

    /// Mixes dye, lets liquids react with each other, and settles what `expose` began.
    Yield react(int tick);

    /// Adds what there is room for, up to `most` particles. Returns how many.
    int spurt(const Spurt& spurt, int most);

    void wake_in(const Box& box);

    /// Takes out the particles of these kinds, and wakes what is around them.
    std::vector<Particle> take_in(const Region& region, Kinds kinds);

    /// Whether the point is on the board, and clear of all that never moves.
    bool has_room_at(Vec2 point) const;

    /// There must be room for each. One that is within a body finds its way out.
    void give_back(std::span<const Particle> particles);

    // As for the bodies themselves.
    void add_body(const Shape& shape, const Motion& motion);
    void remove_body(std::size_t body);

    /// A body that is absent meets no liquid. This is no part of the state: say it again after `load`.
    void set_absent(std::size_t body, bool absent);

    /// Particles that have set, in the order in which they did. They are solid discs, and never move.
    std::span<const Vec2> stones() const;
    float stone_radius() const;

    /// The active ones, and then the frozen ones.
    std::vector<Particle> particles() const;

    /// These append to `particles`.
    void list_active(std::vector<Particle>& particles) const;
    void list_frozen(std::vector<Particle>& particles) const;

    Census census() const;
    Innards innards() const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in, std::span<const Motion> bodies);

private:
    class Solver;
    std::unique_ptr<Solver> solver_;
};

/// The vector widths that this machine can run, in floats, widest first. The last is 1.
std::vector<int> lane_counts();

}  // namespace slosh
