#pragma once

#include "slosh/field/field.h"
#include "slosh/game/simulation.h"
#include "slosh/render/caption.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace slosh {

/// What to show of the liquid: the game, or one of the debug views.
enum class Lens : std::uint8_t { game, state, pressure, speed, colliders, field };
inline constexpr std::array<std::string_view, 6> lens_names{"game",  "state",     "pressure",
                                                            "speed", "colliders", "field"};

class Effects;

/// One simulation as a frame shows it, which may be between two ticks.
struct Moment {
    struct Block {
        FloePointer floe;
        Motion motion;

        /// Blocks come and go, so one is moved back along its motion, as particles are.
        Pose pose_before(float seconds) const {
            return {motion.pose.position - motion.velocity * seconds,
                    motion.pose.turn(direction(-motion.spin * seconds))};
        }
    };

    std::vector<Particle> particles;   ///< The active ones.
    float lag = 0;                     ///< Seconds by which the frame is earlier than those.
    std::vector<Particle> frozen;      ///< And then the stones.
    std::uint64_t frozen_edition = 0;  ///< Of both.
    int tick = 0;
    Wear wear;
    std::vector<Circuit::State> signals;
    std::vector<Pose> bodies;
    std::optional<GridState> flood;
    std::vector<Block> ice;
    std::vector<Ice::Chill> chills;
    Tilt tilt{0};
    Tally tally;
    float winning = 0;  ///< From 0 to 1, while the goals are met.
    Census census;
    const Effects* effects = nullptr;

    // The best run at the same tick, if it shows.
    float ghost_opacity = 0;
    std::vector<Particle> ghost;
    Outline ghost_solids;  ///< Its loose bodies and its ice.

    Lens lens = Lens::game;
    Innards innards;  ///< Only for the lenses that show them.

    /// On the simulation's clock, so that a picture of a moment is always the same.
    float seconds() const { return static_cast<float>(tick) / ticks_per_second - lag; }

    /// From 0 to 1, in the moments after something has gone.
    float fading(Fate fate) const;

    bool works(Wire wire) const { return !wire || signals[*wire].on; }

    void capture(const Simulation& simulation, Tilt board_tilt);
    void capture_ghost(const Simulation& best);
    void look_through(Lens chosen, const Simulation& simulation);

    /// Draws the liquid into a field whose frozen particles are of the edition `splatted`, and updates that.
    Field::Patch splat(Field& field, std::uint64_t& splatted) const;
};

Field field_for(const Level& level);

}  // namespace slosh
