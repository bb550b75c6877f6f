#pragma once

#include "controls.h"
#include "lessons.h"

#include <set>

namespace slosh {

/// Watches a level being played, and says one thing at a time: the next idea that is new to the player, or
/// how to get out of trouble. A prompt goes once it is followed.
class Coach {
public:
    static constexpr double seconds_to_stuck = 15;  ///< Of steering, with nothing gained.

    Coach(const Level& level, const std::set<std::string>& learned);

    /// For each frame of play.
    void watch(const Moment& now, bool steering, double seconds);
    void saw_rewind();
    void saw_restart();

    /// The ids of the lessons that were shown and followed since they were last taken.
    std::set<std::string> take_learned() { return std::exchange(learned_, {}); }

    /// Whether the prompt was followed in the last `watch`.
    bool praises() const { return praises_; }

    Prompt prompt(const Handling& handling, const Cap& rewind, const Cap& hint) const;

private:
    struct Pending {
        Lesson lesson;
        bool followed = false;
    };

    void teach(const Moment& now, double seconds);
    void watch_for_trouble(const Moment& now, bool steering, double seconds);

    std::vector<Pending> pending_;  ///< The first shows.
    std::set<std::string> learned_;
    double seconds_shown_ = 0;
    double seconds_praised_ = 0;
    bool praises_ = false;

    bool knows_rewind_;
    double seconds_since_spill_ = 0;
    double seconds_stuck_ = 0;
    double seconds_offered_ = 0;
    float best_fullness_ = 0;
    std::vector<bool> ever_on_;  ///< Each signal.
    int gains_ = 0;              ///< Stars taken, and things broken or burnt.
};

}  // namespace slosh
