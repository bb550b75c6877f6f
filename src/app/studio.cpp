#include "studio.h"

#include "slosh/core/workers.h"

namespace slosh {

Studio::Studio(std::filesystem::path folder, Host* its_host)
    : data(std::move(folder)), host(its_host), campaign(read_campaign(data)) {
    input.apply(settings());
    if (settings().full_screen) set_full_screen(true);
}

void Studio::change(const Settings& settings) {
    if (settings == saves.settings()) return;
    if (settings.full_screen != saves.settings().full_screen) set_full_screen(settings.full_screen);
    input.apply(settings);
    saves.set(settings);
}

void Studio::set_full_screen(bool full) {
    if (host != nullptr) return host->set_full_screen(full);
    window.set_full_screen(full);
}

void Studio::calibrate(glm::dvec3 up) {
    Settings calibrated = settings();
    calibrated.rest = up;
    change(calibrated);
    notices.tell({"The board is now level when you hold it like this."});
}

Manner Studio::manner() const {
    return {host != nullptr ? host->density() : window.density(),
            settings().large_text,
            settings().reduced_motion,
            settings().reduced_motion,
            settings().patterns,
            settings().vector_look};
}

LiquidOptions Studio::liquid_options() {
    return {.threads = usual_threads(), .stopwatch = &profiler};
}

std::vector<bool> Studio::open_stops() const {
    std::vector<std::string> keys;
    for (const Stop& stop : campaign) keys.push_back(stop.key);
    return saves.progress().open_among(keys);
}

const Stop* Studio::next_unwon() const {
    for (const Stop& stop : campaign) {
        if (!saves.progress().levels.contains(stop.key)) return &stop;
    }
    return nullptr;
}

void Studio::sound(const Sounds& sounds) {
    speaker.play(sounds);
    const float jolt = settings().rumble ? jolt_of(sounds) : 0;
    if (input.device() == Device::pad) input.pads().rumble(jolt);
    if (input.device() == Device::touch && host != nullptr && jolt > 0) host->vibrate(jolt);
}

void Studio::draw(Scene& scene, const Simulation& simulation, Moment& moment, Caption caption) {
    const bool still = caption.manner.still;
    steers_by_motion = still;
    caption.manner = manner();
    caption.manner.still = caption.manner.still || still;
    if (caption.manner.calm) caption.view.reset();
    if (shows_profile) caption.profile = profile;
    if (!renderer.can_draw(scene)) scene = Scene(simulation);
    moment.look_through(lens, simulation);
    renderer.draw(scene, moment, caption, window.size(), &profiler);
}

}  // namespace slosh
