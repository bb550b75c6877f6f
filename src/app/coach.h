#pragma once

#include "controls.h"
#include "lessons.h"

#include <set>

namespace slosh {

/// Watches a level being played, and shows one prompt at a time: the next lesson that is new to the player,
/// or help when the player is in trouble. A prompt disappears once the player has followed it.
class Coach {
public:
    /// The player counts as stuck after steering for this long without progress.
    static constexpr double seconds_to_stuck = 15;

    Coach(const Level& level, const std::set<std::string>& learned);

    /// Call this in each frame of play.
    void watch(const Moment& now, bool steering, double seconds);
    void saw_rewind();
    void saw_restart();

    /// Returns the ids of the lessons that were shown and completed since the last call.
    std::set<std::string> take_learned() { return std::exchange(learned_, {}); }

    /// Returns whether the last `update` marked the visible lesson as completed.
    bool praises() const { return praises_; }

    Prompt prompt(const Handling& handling, const Cap& rewind, const Cap& hint) const;

private:
    struct Pending {
        Lesson lesson;
        bool followed = false;
    };

    void teach(const Moment& now, double seconds);
    void watch_for_trouble(const Moment& now, bool steering, double seconds);

    std::vector<Pending> pending_;  ///< The first one is on the screen.
    std::set<std::string> learned_;
    double seconds_shown_ = 0;
    double seconds_praised_ = 0;
    bool praises_ = false;

    bool knows_rewind_;
    double seconds_since_spill_ = 0;
    double seconds_stuck_ = 0;
    double seconds_offered_ = 0;
    float best_fullness_ = 0;
    std::vector<bool> ever_on_;  ///< One flag per signal.
    int gains_ = 0;              ///< The number of stars taken, and of bodies and ropes destroyed.
};

}  // namespace slosh
