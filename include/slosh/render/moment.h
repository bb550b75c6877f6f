#pragma once

#include "slosh/field/field.h"
#include "slosh/game/simulation.h"
#include "slosh/render/caption.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace slosh {

/// Selects the normal game view or one of the debug views.
enum class Lens : std::uint8_t { game, state, pressure, speed, colliders, field };
inline constexpr std::array<std::string_view, 6> lens_names{"game",  "state",     "pressure",
                                                            "speed", "colliders", "field"};

class Effects;

/// A snapshot of a simulation for drawing one frame. The frame's time may lie between two ticks.
struct Moment {
    /// An ice block, with its pose and velocity.
    struct Block {
        FloePointer floe;
        Motion motion;

        /// Extrapolates the pose backwards, as is done for particles. Interpolation would not work, because
        /// the block may not have existed in the previous tick.
        Pose pose_before(float seconds) const {
            return {motion.pose.position - motion.velocity * seconds,
                    motion.pose.turn(direction(-motion.spin * seconds))};
        }
    };

    std::vector<Particle> particles;   ///< The awake particles.
    float lag = 0;                     ///< The frame's time is this many seconds before `tick`.
    std::vector<Particle> frozen;      ///< The sleeping particles, followed by the stones.
    std::uint64_t frozen_edition = 0;  ///< It changes when the sleepers or the stones change.
    int tick = 0;
    Wear wear;
    std::vector<Circuit::State> signals;
    std::vector<Pose> bodies;
    std::optional<GridState> flood;
    std::vector<Block> ice;
    std::vector<Ice::Chill> chills;
    Tilt tilt{0};
    Tally tally;
    float winning = 0;  ///< It rises from 0 to 1 while the goals are met.
    Census census;
    const Effects* effects = nullptr;

    // The ghost shows the player's best run at the same tick.
    float ghost_opacity = 0;
    std::vector<Particle> ghost;
    Outline ghost_solids;  ///< The ghost's loose bodies and ice.

    Lens lens = Lens::game;
    Innards innards;  ///< It is filled only for the debug views that show it.

    /// Returns the frame's time on the simulation's clock, so the same state always gives the same image.
    float seconds() const { return static_cast<float>(tick) / ticks_per_second - lag; }

    /// Returns a value that rises from 0 to 1 just after an element is removed, so it can fade out.
    float fading(Fate fate) const;

    bool works(Wire wire) const { return !wire || signals[*wire].on; }

    void capture(const Simulation& simulation, Tilt board_tilt);
    void capture_ghost(const Simulation& best);
    void look_through(Lens chosen, const Simulation& simulation);

    /// Splats the liquid into `field` and returns the region that changed. `splatted_revision` tells which
    /// revision of the sleeping particles the field holds, and this call updates it.
    Field::Patch splat(Field& field, std::uint64_t& splatted) const;
};

Field field_for(const Level& level);

}  // namespace slosh
