#include "app/tutorial/tutorial.h"

#include "slosh/base/translation.h"

#include <algorithm>

namespace slosh::app {
namespace {

// A prompt stays for this long, even if its lesson was completed before it appeared.
constexpr double reading_seconds = 2.5;
constexpr double completed_seconds = 0.8;
constexpr double spill_seconds = 7;
constexpr double spill_fraction = 0.12;
constexpr float min_fullness_gain = 0.03f;  // A smaller rise in the goals' fullness is not progress.
constexpr std::string_view rewind_lesson = "rewind";

}  // namespace

Tutorial::Tutorial(const level::Level& level, const std::set<std::string>& learned)
    : knows_rewind_(learned.contains(std::string(rewind_lesson))), ever_on_(level.signals.size()) {
    if (!level.has_lessons) return;
    for (Lesson& lesson : lessons_in(level)) {
        if (!learned.contains(lesson.id)) pending_.push_back({std::move(lesson)});
    }
}

void Tutorial::update(const render::RenderState& state, bool steering, double seconds) {
    update_lessons(state, seconds);
    if (!state.goal_progress.goals.empty()) detect_trouble(state, steering, seconds);
}

void Tutorial::update_lessons(const render::RenderState& state, double seconds) {
    just_completed_ = false;
    for (Pending& pending : pending_) {
        if (pending.completed || !pending.lesson.is_completed(state)) continue;
        pending.completed = true;
        if (&pending == pending_.data() && seconds_shown_ > 0) seconds_shown_ = reading_seconds;
    }
    if (pending_.empty()) return;
    seconds_shown_ += seconds;
    if (pending_.front().completed && seconds_completed_ == 0) learned_.insert(pending_.front().lesson.id);
    if (pending_.front().completed && seconds_shown_ >= reading_seconds) {
        just_completed_ = seconds_completed_ == 0;
        seconds_completed_ += std::max(seconds, 1e-6);
    } else if (seconds_shown_ > 2 * reading_seconds) {
        // If the player has completed a later lesson first, that lesson moves ahead of this one.
        const auto found = std::find_if(pending_.begin(), pending_.end(),
                                        [](const Pending& pending) { return pending.completed; });
        if (found != pending_.end()) {
            std::rotate(pending_.begin(), found, found + 1);
            seconds_shown_ = 0;
        }
    }
    if (seconds_completed_ < completed_seconds) return;
    pending_.erase(pending_.begin());
    seconds_shown_ = seconds_completed_ = 0;
}

void Tutorial::detect_trouble(const render::RenderState& state, bool steering, double seconds) {
    if (state.goal_progress.left < (1 - spill_fraction) * state.goal_progress.start)
        seconds_since_spill_ += seconds;

    const auto count_removed = [](const std::vector<sim::RemovedAt>& removals) {
        return std::count_if(removals.begin(), removals.end(),
                             [](sim::RemovedAt removal) { return removal.is_removed(); });
    };
    const auto achievements =
        static_cast<int>(state.machine_state.stars_taken() + count_removed(state.machine_state.bodies) +
                         count_removed(state.machine_state.ropes));
    bool progressed = std::exchange(achievements_, achievements) < achievements ||
                      state.goal_progress.fullness() > best_fullness_ + min_fullness_gain;
    for (std::size_t i = 0; i < ever_on_.size(); ++i) {
        progressed = progressed || (state.signals[i].on && !ever_on_[i]);
        ever_on_[i] = ever_on_[i] || state.signals[i].on;
    }
    if (progressed) {
        best_fullness_ = std::max(best_fullness_, state.goal_progress.fullness());
        seconds_stuck_ = seconds_help_shown_ = 0;
    } else if (steering || seconds_stuck_ > 0) {
        // A player who has stopped steering may be stuck or may be thinking, so that time counts half.
        seconds_stuck_ += steering ? seconds : seconds / 2;
    }
    if (seconds_stuck_ > seconds_to_stuck) seconds_help_shown_ += seconds;
}

void Tutorial::on_rewind() {
    if (!std::exchange(knows_rewind_, true)) learned_.emplace(rewind_lesson);
    on_restart();
}

void Tutorial::on_restart() {
    seconds_since_spill_ = seconds_stuck_ = seconds_help_shown_ = 0;
    best_fullness_ = 0;
    ever_on_.assign(ever_on_.size(), false);
}

// If a lesson is pending too, the two prompts alternate.
bool Tutorial::offers_hint() const {
    return seconds_help_shown_ > 0 &&
           (pending_.empty() || std::fmod(seconds_help_shown_, 2 * spill_seconds) < spill_seconds);
}

bool Tutorial::offers_rewind() const {
    return !knows_rewind_ && seconds_since_spill_ > 0 && seconds_since_spill_ < spill_seconds;
}

render::Prompt Tutorial::prompt(const ControlScheme& scheme, const render::KeyIcon& rewind,
                                const render::KeyIcon& hint) const {
    if (offers_hint())
        return {tr("Stuck? Hold Rewind, or pause for a hint"),
                {rewind, hint},
                std::nullopt,
                render::fade_in(seconds_help_shown_)};
    if (offers_rewind())
        return {tr("Spilled some? Hold Rewind to take it back"),
                {rewind},
                std::nullopt,
                render::fade_in(seconds_since_spill_)};
    if (pending_.empty()) return {};
    const Lesson& lesson = pending_.front().lesson;
    return {
        tr_format(lesson.text, scheme.text), scheme.key_icons, lesson.position,
        std::min(render::fade_in(seconds_shown_), render::fade_in(completed_seconds - seconds_completed_)),
        seconds_completed_ > 0};
}

}  // namespace slosh::app
