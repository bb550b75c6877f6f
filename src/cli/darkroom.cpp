#include "darkroom.h"

#include <algorithm>

namespace slosh::cli {

void Darkroom::show(const Simulation& simulation, Lens lens) {
    renderer_.show(simulation);
    moment_ = {};
    moment_.lens = lens;
}

Picture Darkroom::photograph(const Simulation& simulation, const Script& script, Caption caption,
                             Pixels size) {
    moment_.capture(simulation, script.at(simulation.ticks()));
    caption.seconds = seconds_in(simulation.ticks());
    caption.outcome = simulation.outcome();
    if (caption.seconds >= Caption::hint_seconds) caption.hint_opacity = 0;
    return renderer_.photograph(moment_, caption, size);
}

std::vector<Picture> Darkroom::strip(Simulation& simulation, const Script& script, int last_tick, int frames,
                                     Pixels size) {
    const int first_tick = simulation.ticks();
    std::vector<Picture> pictures;
    for (int left = frames - 1; left >= 0; --left) {
        const auto to_go =
            static_cast<int>(std::int64_t{last_tick - first_tick} * left / std::max(frames - 1, 1));
        play_until(simulation, script, last_tick - to_go);
        pictures.push_back(photograph(simulation, script, {.chapter = "", .dress = Dress::bare}, size));
    }
    return pictures;
}

}  // namespace slosh::cli
