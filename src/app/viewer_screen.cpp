#include "viewer_screen.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace slosh {
namespace {

constexpr int most_doublings = 3;
constexpr int ticks_to_read = 3 * ticks_per_second;  // how long a failure's note stays,
constexpr int ticks_marked = ticks_per_second / 4;   // and its place

std::vector<const Failure*> failures_of(const Verdict& verdict) {
    std::vector<const Failure*> failures;
    if (verdict.drift) failures.push_back(&*verdict.drift);
    for (const Failure& failure : verdict.failures) failures.push_back(&failure);
    return failures;
}

}  // namespace

ViewerScreen::ViewerScreen(Replay replay, std::optional<int> tick, Studio& studio)
    : studio_(studio),
      playback_(std::move(replay), studio.liquid_options()),
      target_(tick.value_or(0)),
      paused_(tick) {
    show();
}

void ViewerScreen::show() {
    studio_.window.set_title(fmt::format("Slosh: {} (replay)", playback_.replay().level.name));
    studio_.renderer.show(playback_.simulation());
    tween_.remember(playback_.simulation(), tilt());
}

void ViewerScreen::update(const Actions& actions, double seconds) {
    if (taken_ && !actions.restart) return taken_->update(actions, seconds);
    if (taken_) {
        taken_.reset();
        show();
    } else {
        obey(actions);
    }

    const bool seeking = target_ != position();
    if (!paused_ && !seeking) target_ += clock_.advance(seconds, std::ldexp(1, doublings_));
    work(seconds);
    if (!seeking) target_ = position();  // what a slow machine could not do is not owed
    paused_ = paused_ || position() == playback_.length();

    tween_.look_through(studio_.lens);
    tween_.blend(playback_.simulation(), tilt(), paused_ || seeking ? 1 : clock_.blend());
    if (actions.take_over && playback_.simulation().outcome() == Outcome::playing) take_over();
}

void ViewerScreen::obey(const Actions& actions) {
    if (actions.restart || actions.to_start || (actions.toggle_pause && position() == playback_.length()))
        target_ = 0;
    if (actions.to_end) target_ = playback_.length();
    paused_ = (paused_ != actions.toggle_pause) || actions.ticks_stepped != 0;
    target_ += actions.ticks_stepped + actions.seconds_sought * ticks_per_second;
    doublings_ = std::clamp(doublings_ + actions.speed_steps, -most_doublings, most_doublings);

    const Layout layout(studio_.window.size(), Dress::viewer);
    if (actions.stroke &&
        layout.timeline.grown(12 * layout.point).contains(actions.stroke->from * layout.window)) {
        const float share =
            (actions.stroke->to.x * layout.window.x - layout.timeline.low.x) / layout.timeline.size().x;
        target_ = static_cast<int>(std::lround(share * static_cast<float>(playback_.length())));
        paused_ = true;
    }
    target_ = std::clamp(target_, 0, playback_.length());
}

// Goes towards the target, and scouts ahead with any time to spare.
void ViewerScreen::work(double seconds) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    const auto spent = [&] { return std::chrono::duration<double>(Clock::now() - start).count(); };
    while (position() != std::min(target_, playback_.length()) && spent() < std::clamp(seconds, 0.01, 0.05)) {
        const int before = position();
        tween_.remember(playback_.simulation(), tilt());
        playback_.approach(target_);
        if (position() != before + 1) tween_.remember(playback_.simulation(), tilt());
    }
    while (spent() < 0.005 && playback_.scout()) {
    }
    target_ = std::min(target_, playback_.length());
}

void ViewerScreen::take_over() {
    const Replay& replay = playback_.replay();
    paused_ = true;
    target_ = position();
    taken_ = std::make_unique<PlayScreen>(std::vector<Stop>{{replay.level_file, "TAKEN OVER"}}, replay.level,
                                          studio_);
    taken_->take_over(playback_.simulation(), playback_.recording(), tilt());
}

// The one that led to this state.
Tilt ViewerScreen::tilt() const {
    return within_limits(playback_.replay().level, playback_.replay().script.at(position() - 1));
}

void ViewerScreen::draw() {
    if (taken_) return taken_->draw();
    Caption caption{
        .chapter = "REPLAY",
        .seconds = seconds_in(position()),
        .outcome = playback_.simulation().outcome(),
        .dress = Dress::viewer,
        .transport = {
            position(), playback_.known(), playback_.length(), std::ldexp(1, doublings_), paused_, {}}};
    for (const Failure* failure : failures_of(playback_.verdict())) {
        caption.transport.failures.push_back(failure->tick);
        if (position() >= failure->tick && position() < failure->tick + ticks_to_read)
            caption.note = {failure->account, true,
                            position() < failure->tick + ticks_marked ? failure->place : Outline()};
    }
    studio_.draw(tween_.moment(), std::move(caption));
}

}  // namespace slosh
