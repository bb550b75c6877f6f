#include "play_screen.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr double fade_seconds = 0.3;
constexpr double seconds_to_next = 4;  // from a win, if no key is pressed

float fade(double seconds) {
    return static_cast<float>(std::clamp(seconds / fade_seconds, 0.0, 1.0));
}

}  // namespace

PlayScreen::PlayScreen(std::vector<Stop> stops, Level first, Studio& studio)
    : stops_(std::move(stops)), studio_(studio) {
    enter(std::move(first));
}

PlayScreen::~PlayScreen() {
    if (!waits_) scribe_.close(*attempt_, level_file());
}

void PlayScreen::take_over(const Simulation& game, Recording recording, Tilt tilt) {
    attempt_->take_over(game, std::move(recording), tilt);
    waits_ = true;
}

void PlayScreen::enter(Level level) {
    studio_.window.set_title("Slosh: " + level.name);
    attempt_ = std::make_unique<Attempt>(std::move(level), studio_.liquid_options());
    studio_.renderer.show(attempt_->simulation());
}

void PlayScreen::update(const Actions& actions, double seconds) {
    attempt_->look_through(studio_.lens);
    if (actions.save) scribe_.save(*attempt_, level_file());
    waits_ = waits_ && !actions.confirm && actions.intent.lean == DVec2(0);
    if (waits_) return;

    const Outcome outcome = attempt_->simulation().outcome();
    // Only once the banner shows, so that a click meant for steering does not skip it.
    const bool confirmed = actions.confirm && attempt_->seconds_since_end() > fade_seconds;
    const bool onward = outcome == Outcome::won && has_next();
    if (actions.restart || (confirmed && !onward)) {
        scribe_.close(*attempt_, level_file());
        attempt_->restart();
    } else if (onward && (confirmed || attempt_->seconds_since_end() > seconds_to_next)) {
        Level next = read_level(stops_[current_ + 1].file);
        scribe_.close(*attempt_, level_file());
        ++current_;
        enter(std::move(next));
    } else {
        attempt_->advance(seconds, actions.intent);
    }
    scribe_.follow(*attempt_, level_file(), seconds);
}

void PlayScreen::draw() {
    Note note = scribe_.note();
    if (waits_ && note.text.empty())
        note.text = "Yours. Tilt, or press Space, to go on. R goes back to the replay.";
    studio_.draw(attempt_->moment(),
                 {.chapter = stops_[current_].chapter,
                  .seconds = attempt_->seconds_played(),
                  .hint_opacity = fade(Caption::hint_seconds - attempt_->seconds_played()),
                  .outcome = attempt_->simulation().outcome(),
                  .banner_opacity = fade(attempt_->seconds_since_end()),
                  .has_next = has_next(),
                  .note = std::move(note)});
}

}  // namespace slosh
