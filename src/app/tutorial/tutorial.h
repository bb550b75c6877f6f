#pragma once

#include "app/input/controls.h"
#include "app/tutorial/lessons.h"

#include <set>

namespace slosh::app {

/// Watches a level being played, and shows one prompt at a time: the next lesson that is new to the player,
/// or help when the player is in trouble. A prompt disappears once the player has followed it.
class Tutorial {
public:
    /// The player counts as stuck after steering for this long without progress.
    static constexpr double seconds_to_stuck = 15;

    Tutorial(const level::Level& level, const std::set<std::string>& learned);

    /// Call this in each frame of play.
    void update(const render::RenderState& state, bool steering, double seconds);
    void on_rewind();
    void on_restart();

    /// Returns the ids of the lessons that were shown and completed since the last call.
    std::set<std::string> take_learned() { return std::exchange(learned_, {}); }

    /// Returns whether the last `update` marked the visible lesson as completed.
    bool just_completed() const { return just_completed_; }

    /// Returns the control that the next prompt is about.
    Lesson::Control control() const {
        return pending_.empty() ? Lesson::Control::tilt : pending_.front().lesson.control;
    }

    // These return whether the prompt is help for a player who is stuck, or who has spilled.
    bool offers_hint() const;
    bool offers_rewind() const;

    render::Prompt prompt(const ControlScheme& scheme, const render::KeyIcon& rewind,
                          const render::KeyIcon& hint) const;

private:
    struct Pending {
        Lesson lesson;
        bool completed = false;
    };

    void update_lessons(const render::RenderState& state, double seconds);
    void detect_trouble(const render::RenderState& state, bool steering, double seconds);

    std::vector<Pending> pending_;  ///< The first one is on the screen.
    std::set<std::string> learned_;
    double seconds_shown_ = 0;
    double seconds_completed_ = 0;
    bool just_completed_ = false;

    bool knows_rewind_;
    double seconds_since_spill_ = 0;
    double seconds_stuck_ = 0;
    double seconds_help_shown_ = 0;
    float best_fullness_ = 0;
    std::vector<bool> ever_on_;  ///< One flag per signal.
    int achievements_ = 0;       ///< The number of stars taken, and of bodies and ropes destroyed.
};

}  // namespace slosh::app
