#include "darkroom.h"

#include <algorithm>

namespace slosh::cli {

namespace {

constexpr int ticks_that_show = 40;  // Only this many of the last ticks affect the fine ink.

}  // namespace

void Darkroom::show(const Simulation& simulation, const Treatment& treatment) {
    scene_.emplace(simulation);
    spectacle_.emplace(simulation, Tilt(0));
    treatment_ = treatment;
    follower_.emplace(simulation.level());
    follower_->follow(spectacle_->moment(), 1);
}

void Darkroom::play(Simulation& simulation, const Script& script, int last_tick) {
    while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
        const Tilt tilt = script.at(simulation.ticks());
        simulation.tick(tilt);
        spectacle_->advance(simulation, tilt);
        spectacle_->take_sounds();
        if (treatment_.outlook) follower_->follow(spectacle_->moment(), seconds_in(1));
        if (last_tick - simulation.ticks() < ticks_that_show) renderer_.follow(*scene_, spectacle_->moment());
    }
}

Picture Darkroom::photograph(const Simulation& simulation, const Script& script, Caption caption,
                             Pixels size) {
    Moment& moment = spectacle_->moment();
    moment.capture(simulation, script.at(simulation.ticks()));
    moment.look_through(treatment_.lens, simulation);
    caption.seconds = seconds_in(simulation.ticks());
    caption.outcome = simulation.outcome();
    caption.manner.vectors = treatment_.vectors;
    caption.outlook = treatment_.outlook;
    if (caption.outlook) {
        caption.outlook->focus = follower_->heart();
        if (!caption.buttons.empty()) caption.buttons.front().label = "2D";
    }
    if (caption.seconds >= Caption::hint_seconds) caption.hint_opacity = 0;
    return renderer_.photograph(*scene_, moment, caption, size);
}

std::vector<Picture> Darkroom::strip(Simulation& simulation, const Script& script, int last_tick, int frames,
                                     Pixels size) {
    const int first_tick = simulation.ticks();
    std::vector<Picture> pictures;
    for (int left = frames - 1; left >= 0; --left) {
        const auto to_go =
            static_cast<int>(std::int64_t{last_tick - first_tick} * left / std::max(frames - 1, 1));
        play(simulation, script, last_tick - to_go);
        pictures.push_back(photograph(simulation, script, {.chapter = "", .dress = Dress::bare}, size));
    }
    return pictures;
}

}  // namespace slosh::cli
