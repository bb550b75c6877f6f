#pragma once

#include "slosh/render/frame_options.h"
#include "slosh/render/hand_marks.h"
#include "slosh/sim/simulation.h"
#include "slosh/surface/splat/field.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace slosh::render {

/// Selects the normal game view or one of the debug views.
enum class DebugView : std::uint8_t { game, state, pressure, speed, colliders, field };
inline constexpr std::array<std::string_view, 6> debug_view_names{"game",  "state",     "pressure",
                                                                  "speed", "colliders", "field"};

class Effects;

/// A snapshot of a simulation for drawing one frame. The frame's time may lie between two ticks.
struct RenderState {
    /// An ice block, with its pose and velocity.
    struct IceInstance {
        sim::IceBlockPtr block;
        physics::BodyState body_state;

        /// Extrapolates the pose backwards, as is done for particles. Interpolation would not work, because
        /// the block may not have existed in the previous tick.
        Pose pose_before(float seconds) const {
            return {body_state.pose.position - body_state.velocity * seconds,
                    body_state.pose.rotate(direction(-body_state.angular_velocity * seconds))};
        }
    };

    std::vector<physics::Particle> particles;  ///< The awake particles.
    float lag = 0;                             ///< The frame's time is this many seconds before `tick`.
    std::vector<physics::Particle> sleeping;   ///< The sleeping particles, followed by the stones.
    std::uint64_t sleeping_revision = 0;       ///< It changes when the sleepers or the stones change.
    int tick = 0;
    sim::MachineState machine_state;
    std::vector<sim::Circuit::State> signals;
    std::vector<Pose> bodies;
    std::optional<physics::GridState> flood;
    std::optional<geometry::Terrain> sand;
    HandMarks hand;
    std::vector<IceInstance> ice;
    std::vector<sim::Ice::PendingFreeze> pending_freezes;
    physics::Bubbles bubbles;
    level::Tilt tilt{0};
    sim::GoalProgress goal_progress;
    float win_progress = 0;  ///< It rises from 0 to 1 while the goals are met.
    physics::Stats liquid_stats;
    const Effects* effects = nullptr;
    std::shared_ptr<ThreadPool> threads;  ///< The simulation's, which are idle between ticks.

    // The ghost shows the player's best run at the same tick.
    float ghost_opacity = 0;
    std::vector<physics::Particle> ghost;
    geometry::Outline ghost_solids;  ///< The ghost's loose bodies and ice.
    HandMarks ghost_hand;
    std::vector<std::size_t> ghost_buttons;  ///< Those that it holds down.

    DebugView debug_view = DebugView::game;
    physics::DebugGeometry debug_geometry;  ///< It is filled only for the debug views that show it.

    /// Returns the frame's time on the simulation's clock, so the same state always gives the same image.
    float seconds() const { return static_cast<float>(tick) / physics::ticks_per_second - lag; }

    /// Returns a value that rises from 0 to 1 just after an element is removed, so it can fade out.
    float removal_progress(sim::RemovedAt removed_at) const;

    bool is_powered(level::SignalRef signal) const { return !signal || signals[*signal].on; }

    void capture(const sim::Simulation& simulation, level::Tilt board_tilt);
    void capture_ghost(const sim::Simulation& best_run);
    void set_debug_view(DebugView chosen, const sim::Simulation& simulation);

    /// Splats the liquid into `field` and returns the region that changed. `splatted_revision` tells which
    /// revision of the sleeping particles the field holds, and this call updates it.
    surface::Field::Patch splat(surface::Field& field, std::uint64_t& splatted_revision) const;
};

/// Returns a field for a part of the board.
surface::Field make_field(const level::Level& level, const Aabb& area);

}  // namespace slosh::render
