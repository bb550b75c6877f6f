#include "studio.h"

#include "slosh/core/error.h"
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

void Studio::turn_view() {
    Settings turned = settings();
    turned.view_3d = !turned.view_3d;
    change(turned);
    pacer = {};
    if (!turned.view_3d || std::exchange(explained_view_, true)) return;
    const Device device = input.device();
    notices.tell({device == Device::pad     ? "The right stick looks round, and zooms with the right trigger."
                  : device == Device::touch ? "Two fingers look round and zoom."
                                            : "Drag with the right button to look round. The wheel zooms."});
}

void Studio::stay_flat(const std::string& why) {
    Settings flat = settings();
    flat.view_3d = posing = false;
    change(flat);
    pacer = {};
    notices.forget_remarks();
    notices.tell({why, true});
}

void Studio::fill_in(Outlook& outlook, View view) const {
    const int chosen = settings().quality_3d;
    outlook.orbit = tripod.orbit(view);
    outlook.quality = chosen > 0 ? static_cast<Quality>(chosen - 1)
                      : posing   ? Quality::high
                                 : pacer.quality();
    outlook.rays = pacer.rays();
    if (settings().reduced_motion) outlook.focus.reset();
}

// High quality has its own shader. While either shader is being compiled, the other one is used.
bool Studio::choose_ready_quality(const Level& level, Outlook& outlook) {
    if (!renderer.prepare_3d(level, outlook)) {
        outlook.quality = last_quality_.value_or(outlook.quality);
        if (!renderer.prepare_3d(level, outlook)) return false;
    }
    last_quality_ = outlook.quality;
    return true;
}

void Studio::draw(Scene& scene, const Simulation& simulation, Moment& moment, Caption caption) {
    speaker.set_theme(simulation.level().theme);
    const View view = simulation.level().view;
    showing = {caption.outlook ? std::optional(view) : std::nullopt, false, 0, caption.manner.still};
    caption.manner = manner();
    caption.manner.still = caption.manner.still || showing.steers_by_motion;
    if (caption.manner.calm) caption.view.reset();
    if (shows_profile) caption.profile = profile;
    if (!renderer.can_draw(scene)) scene = Scene(simulation, scene.detail());
    if (settings().view_3d && !posing && settings().quality_3d == 0 && pacer.is_hopeless())
        stay_flat(
            "This device is too slow for 3D, so the board stays flat. To see it anyway, choose a 3D quality "
            "in Settings.");
    moment.look_through(posing ? Lens::game : lens, simulation);

    if (caption.outlook && (settings().view_3d || posing) && moment.lens == Lens::game) {
        Caption deep = posing ? Caption{.chapter = "",
                                        .dress = Dress::tile,
                                        .manner = caption.manner,
                                        .view = caption.view,
                                        .outlook = caption.outlook}
                              : caption;
        fill_in(*deep.outlook, view);
        try {
            showing.awaits_3d = !choose_ready_quality(simulation.level(), *deep.outlook);
            if (!showing.awaits_3d) {
                renderer.draw(scene, moment, deep, window.size(), &profiler);
                showing.in_depth = true;
                showing.samples = scene.samples();
                return;
            }
        } catch (const Error& error) {
            stay_flat(fmt::format("This device cannot show 3D, so the board stays flat. {}", error.what()));
        }
    }
    caption.outlook.reset();
    renderer.draw(scene, moment, caption, window.size(), &profiler);
}

}  // namespace slosh
