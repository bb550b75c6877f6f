#include "screen.h"

#include "slosh/core/workers.h"

namespace slosh {

LiquidOptions Studio::liquid_options() {
    return {.threads = usual_threads(), .stopwatch = &profiler};
}

void Studio::begin_frame(const Actions& actions, double seconds) {
    profile.add(seconds, profiler.take());
    profiler.start();
    shows_profile = shows_profile != actions.toggle_profile;
    lens = static_cast<Lens>((static_cast<int>(lens) + actions.lens_steps) % lens_names.size());
}

void Studio::draw(const Moment& moment, Caption caption) {
    if (shows_profile) caption.profile = profile;
    renderer.draw(moment, caption, window.size(), &profiler);
}

}  // namespace slosh
