#include "play_screen.h"

#include "slosh/core/workers.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr double fade_seconds = 0.3;
constexpr double seconds_to_next = 4;  // from a win, if no key is pressed

float fade(double seconds) {
    return static_cast<float>(std::clamp(seconds / fade_seconds, 0.0, 1.0));
}

}  // namespace

PlayScreen::PlayScreen(std::vector<Stop> stops, Level first, Window& window, Renderer& renderer)
    : stops_(std::move(stops)), window_(window), renderer_(renderer) {
    enter(std::move(first));
}

void PlayScreen::enter(Level level) {
    window_.set_title("Slosh: " + level.name);
    attempt_ = std::make_unique<Attempt>(std::move(level),
                                         LiquidOptions{.threads = usual_threads(), .stopwatch = &profiler_});
    renderer_.show(attempt_->simulation());
}

void PlayScreen::update(const Actions& actions, double seconds) {
    profile_.add(seconds, profiler_.take());
    profiler_.start();
    shows_profile_ = shows_profile_ != actions.toggle_profile;
    lens_ = static_cast<Lens>((static_cast<int>(lens_) + actions.lens_steps) % lens_names.size());
    attempt_->look_through(lens_);

    const Outcome outcome = attempt_->simulation().outcome();
    // Only once the banner shows, so that a click meant for steering does not skip it.
    const bool confirmed = actions.confirm && attempt_->seconds_since_end() > fade_seconds;
    const bool onward = outcome == Outcome::won && has_next();
    if (actions.restart || (confirmed && !onward)) {
        attempt_->restart();
    } else if (onward && (confirmed || attempt_->seconds_since_end() > seconds_to_next)) {
        enter(read_level(stops_[++current_].file));
    } else {
        attempt_->advance(seconds, actions.intent);
    }
}

void PlayScreen::draw() {
    const Caption caption{.chapter = stops_[current_].chapter,
                          .seconds = attempt_->seconds_played(),
                          .hint_opacity = fade(Caption::hint_seconds - attempt_->seconds_played()),
                          .outcome = attempt_->simulation().outcome(),
                          .banner_opacity = fade(attempt_->seconds_since_end()),
                          .has_next = has_next(),
                          .profile = shows_profile_ ? std::optional(profile_) : std::nullopt};
    renderer_.draw(attempt_->moment(), caption, window_.size(), &profiler_);
}

}  // namespace slosh
