#pragma once

#include "slosh/app/platform/frame_clock.h"
#include "slosh/app/session/sim_presenter.h"
#include "slosh/app/session/spill_log.h"
#include "slosh/saves/waypoint_store.h"
#include "slosh/sim/input/steering.h"
#include "slosh/sim/rewind/ghost.h"
#include "slosh/sim/rewind/recording.h"
#include "slosh/sim/rewind/rewind_buffer.h"
#include "slosh/sim/score.h"

namespace slosh::app {

/// Plays, records and rewinds one level in real time.
class PlaySession {
public:
    /// Returns the commands for one tick, given how many ticks of the frame are left.
    using CommandSource = std::function<std::vector<level::TickCommand>(int ticks_left)>;

    PlaySession(level::Level level, const physics::LiquidOptions& options);

    /// Advances by the time since the last frame. After a loss, the simulation slows to a halt.
    void advance(double seconds, const sim::Intent& intent, double speed = 1,
                 const CommandSource& commands = {});

    /// Rewinds instead of advancing. The longer the rewind lasts, the faster it goes.
    void rewind(double seconds);

    /// Returns whether a rewind from a loss has yet to get back to before the spill. Until it has, `rewind`
    /// must be called in each frame, whatever the player holds.
    bool is_undoing_loss() const { return undo_tick_.has_value(); }
    void stop_undoing_loss() { undo_tick_.reset(); }

    /// Call this in a frame that neither advances nor rewinds.
    void hold() { seconds_rewinding_ = 0; }
    void restart();

    /// Returns the run as it was at each waypoint that it has reached, oldest first.
    std::span<const sim::SavedRun> waypoints() const { return waypoints_; }

    /// Returns whether there is a waypoint to go back to. One that has only just been left does not count, so
    /// that the player can always get further back.
    bool can_return_to_waypoint() const;
    void return_to_waypoint();

    /// Goes on from a waypoint of an earlier session.
    void resume_from(sim::SavedRun waypoint);

    /// Returns whether a waypoint has been reached since the last call.
    bool take_new_waypoint() { return std::exchange(has_new_waypoint_, false); }

    /// Continues from another simulation of this level, given its recording and its current tilt.
    void take_over(const sim::Simulation& source, sim::Recording recording, level::Tilt tilt);

    /// Shows this input track as a ghost. Without a track, it removes the ghost.
    void set_ghost(const std::optional<level::InputTrack>& track);

    const sim::Simulation& simulation() const { return simulation_; }
    const sim::Recording& recording() const { return recording_; }
    const sim::RewindBuffer& history() const { return history_; }
    level::Tilt tilt() const { return steering_.tilt(); }
    const SimPresenter& presenter() const { return presenter_; }
    SimPresenter& presenter() { return presenter_; }
    const render::RenderState& render_state() const { return presenter_.render_state(); }

    /// Returns the score, which is empty until the level is won.
    const std::optional<sim::Score>& score() const { return score_; }

    /// Returns a counter that grows whenever the recording changes.
    int revision() const { return revision_; }

    /// Returns the simulated time, which stops when the level ends.
    double seconds_played() const { return level::seconds_in(recording_.ticks()); }

    /// Returns the real time since the level ended.
    double seconds_since_end() const { return seconds_since_end_; }

private:
    void begin(level::Tilt tilt);
    bool has_just_resumed() const;
    void go_to_last_waypoint();
    void tick(const level::TickInput& input);
    void update_ghost(int ticks);

    ProfileSink* profiler_;
    sim::Simulation simulation_;
    Bytes start_snapshot_;
    sim::Recording recording_;
    sim::RewindBuffer history_;
    sim::Steering steering_;
    SimPresenter presenter_;
    std::optional<sim::Ghost> ghost_;
    std::optional<sim::Score> score_;
    std::vector<sim::SavedRun> waypoints_;
    bool has_new_waypoint_ = false;
    bool is_from_waypoint_ = false;
    SpillLog spills_;
    std::optional<int> undo_tick_;
    FrameClock clock_;
    int revision_ = 0;
    double seconds_since_end_ = 0;
    double seconds_rewinding_ = 0;
};

}  // namespace slosh::app
