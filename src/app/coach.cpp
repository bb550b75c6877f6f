#include "coach.h"

#include <algorithm>

namespace slosh {
namespace {

// A prompt stays for this long, even if its lesson was completed before it appeared.
constexpr double reading_seconds = 2.5;
constexpr double praise_seconds = 0.8;
constexpr double spill_seconds = 7;
constexpr double spill_share = 0.12;
constexpr float least_gain = 0.03f;  // A smaller rise in the goals' fullness is not progress.
constexpr std::string_view rewind_lesson = "rewind";

}  // namespace

Coach::Coach(const Level& level, const std::set<std::string>& learned)
    : knows_rewind_(learned.contains(std::string(rewind_lesson))), ever_on_(level.signals.size()) {
    for (Lesson& lesson : lessons_in(level)) {
        if (!learned.contains(lesson.id)) pending_.push_back({std::move(lesson)});
    }
}

void Coach::watch(const Moment& now, bool steering, double seconds) {
    teach(now, seconds);
    if (!now.tally.goals.empty()) watch_for_trouble(now, steering, seconds);
}

void Coach::teach(const Moment& now, double seconds) {
    praises_ = false;
    for (Pending& pending : pending_) {
        if (pending.followed || !pending.lesson.followed(now)) continue;
        pending.followed = true;
        if (&pending == pending_.data() && seconds_shown_ > 0) seconds_shown_ = reading_seconds;
    }
    if (pending_.empty()) return;
    seconds_shown_ += seconds;
    if (pending_.front().followed && seconds_praised_ == 0) learned_.insert(pending_.front().lesson.id);
    if (pending_.front().followed && seconds_shown_ >= reading_seconds) {
        praises_ = seconds_praised_ == 0;
        seconds_praised_ += std::max(seconds, 1e-6);
    } else if (seconds_shown_ > 2 * reading_seconds) {
        // If the player has completed a later lesson first, that lesson moves ahead of this one.
        const auto found = std::find_if(pending_.begin(), pending_.end(),
                                        [](const Pending& pending) { return pending.followed; });
        if (found != pending_.end()) {
            std::rotate(pending_.begin(), found, found + 1);
            seconds_shown_ = 0;
        }
    }
    if (seconds_praised_ < praise_seconds) return;
    pending_.erase(pending_.begin());
    seconds_shown_ = seconds_praised_ = 0;
}

void Coach::watch_for_trouble(const Moment& now, bool steering, double seconds) {
    if (now.tally.left < (1 - spill_share) * now.tally.start) seconds_since_spill_ += seconds;

    const auto gone = [](const std::vector<Fate>& fates) {
        return std::count_if(fates.begin(), fates.end(), [](Fate fate) { return fate.is_gone(); });
    };
    const auto gains =
        static_cast<int>(now.wear.stars_taken() + gone(now.wear.bodies) + gone(now.wear.ropes));
    bool gained = std::exchange(gains_, gains) < gains || now.tally.fullness() > best_fullness_ + least_gain;
    for (std::size_t i = 0; i < ever_on_.size(); ++i) {
        gained = gained || (now.signals[i].on && !ever_on_[i]);
        ever_on_[i] = ever_on_[i] || now.signals[i].on;
    }
    if (gained) {
        best_fullness_ = std::max(best_fullness_, now.tally.fullness());
        seconds_stuck_ = seconds_offered_ = 0;
    } else if (steering || seconds_stuck_ > 0) {
        // A player who has stopped steering may be stuck or may be thinking, so that time counts half.
        seconds_stuck_ += steering ? seconds : seconds / 2;
    }
    if (seconds_stuck_ > seconds_to_stuck) seconds_offered_ += seconds;
}

void Coach::saw_rewind() {
    if (!std::exchange(knows_rewind_, true)) learned_.emplace(rewind_lesson);
    saw_restart();
}

void Coach::saw_restart() {
    seconds_since_spill_ = seconds_stuck_ = seconds_offered_ = 0;
    best_fullness_ = 0;
    ever_on_.assign(ever_on_.size(), false);
}

Prompt Coach::prompt(const Handling& handling, const Cap& rewind, const Cap& hint) const {
    // If a lesson is pending too, the two prompts alternate.
    if (seconds_offered_ > 0 &&
        (pending_.empty() || std::fmod(seconds_offered_, 2 * spill_seconds) < spill_seconds))
        return {
            "Stuck? Hold Rewind, or ask for a Hint", {rewind, hint}, std::nullopt, fade_in(seconds_offered_)};
    if (!knows_rewind_ && seconds_since_spill_ > 0 && seconds_since_spill_ < spill_seconds)
        return {"Spilled some? Hold Rewind to take it back",
                {rewind},
                std::nullopt,
                fade_in(seconds_since_spill_)};
    if (pending_.empty()) return {};
    const Lesson& lesson = pending_.front().lesson;
    std::string text = lesson.text;
    if (text.starts_with("{}")) text.replace(0, 2, handling.words);
    return {text, handling.caps, lesson.place,
            std::min(fade_in(seconds_shown_), fade_in(praise_seconds - seconds_praised_)),
            seconds_praised_ > 0};
}

}  // namespace slosh
