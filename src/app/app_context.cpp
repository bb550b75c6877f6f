#include "app/app_context.h"

#include "app/unlocks.h"
#include "slosh/base/error.h"
#include "slosh/base/thread_pool.h"
#include "slosh/gfx/text_shaper.h"

#include <algorithm>

namespace slosh::app {

AppContext::AppContext(std::filesystem::path folder, WebPlatform* platform)
    : data(std::move(folder)),
      web_platform(platform),
      campaign(read_campaign(data)),
      notices(platform != nullptr ? std::vector{(home / "").string(), (data / "").string()}
                                  : std::vector<std::string>()) {
    input.apply(settings());
    if (settings().full_screen) set_full_screen(true);
}

void AppContext::set_settings(const saves::Settings& settings) {
    if (settings == saves.settings()) return;
    if (settings.full_screen != saves.settings().full_screen) set_full_screen(settings.full_screen);
    input.apply(settings);
    saves.set_settings(settings);
}

void AppContext::update_language() {
    const Language* const before = &translator.language();
    translator.update(settings().language);
    gfx::TextShaper& shaper = renderer.canvas().shaper();
    // A renderer that was restored has a new shaper.
    if (before == &translator.language() && shaper.browser() == web_platform) return;
    shaper.set_browser(web_platform);
    shaper.set_language(std::string(translator.language().code));
    if (before != &translator.language()) notices.clear_note();
}

void AppContext::set_full_screen(bool full) {
    if (web_platform != nullptr) return web_platform->set_full_screen(full);
    window.set_full_screen(full);
}

void AppContext::calibrate(glm::dvec3 up) {
    saves::Settings calibrated = settings();
    calibrated.calibrated_up = up;
    set_settings(calibrated);
    notices.notify({tr("Trays are now level when you hold it like this.")});
}

void AppContext::commit_new_file(const std::filesystem::path& file) const {
    if (web_platform == nullptr || web_platform->commit(file)) return;
    std::filesystem::remove(file);
    throw Error(ErrorCode::unwritable, "{}",
                tr("Not saved: the browser's storage is full or switched off. Deleting a scene makes room."));
}

void AppContext::commit_library() const {
    if (web_platform != nullptr) web_platform->commit_library();
}

std::vector<LevelEntry> AppContext::all_levels() {
    std::vector<LevelEntry> all = library.levels();
    all.insert(all.begin(), campaign.begin(), campaign.end());
    return all;
}

std::pair<std::vector<LevelEntry>, std::size_t> AppContext::list_holding(const LevelEntry& entry) {
    const auto index_in = [&](const std::vector<LevelEntry>& list) {
        const auto is_it = [&](const LevelEntry& each) {
            return each.key == entry.key && each.file == entry.file;
        };
        return static_cast<std::size_t>(std::find_if(list.begin(), list.end(), is_it) - list.begin());
    };
    if (index_in(campaign) < campaign.size()) return {campaign, index_in(campaign)};
    for (const Library::Chapter& chapter : library.chapters()) {
        if (index_in(chapter.levels) < chapter.levels.size())
            return {chapter.levels, index_in(chapter.levels)};
    }
    return {};
}

std::optional<LevelEntry> AppContext::level_after(const LevelEntry& entry) {
    const auto [list, index] = list_holding(entry);
    const std::vector<bool> unlocked = unlocked_levels(list, saves.progress(), false);
    for (std::size_t next = index + 1; next < list.size(); ++next) {
        if (unlocked[next]) return list[next];
    }
    return std::nullopt;
}

render::DisplayOptions AppContext::display_options() const {
    return {web_platform != nullptr ? web_platform->density() : window.density(),
            settings().large_text,
            settings().reduced_motion,
            settings().reduced_motion,
            settings().patterns,
            settings().vector_look};
}

physics::LiquidOptions AppContext::liquid_options() {
    return {.threads = default_thread_count(), .profiler = &profiler};
}

const LevelEntry* AppContext::next_unwon() const {
    for (const LevelEntry& entry : campaign) {
        if (entry.stars_to_open == 0 && !saves.progress().levels.contains(entry.key) &&
            !level::read_level(entry.file).goals.empty())
            return &entry;
    }
    return nullptr;
}

void AppContext::play_sounds(const audio::Sounds& sounds) {
    audio.play(sounds);
    const float jolt = settings().rumble ? audio::rumble_strength(sounds) : 0;
    if (input.device() == Device::pad) input.pads().rumble(jolt);
    if (input.device() == Device::touch && web_platform != nullptr && jolt > 0) web_platform->vibrate(jolt);
}

void AppContext::toggle_3d() {
    saves::Settings toggled = settings();
    toggled.view_3d = !toggled.view_3d;
    set_settings(toggled);
    dynamic_resolution = {};
    if (!toggled.view_3d || std::exchange(explained_view_, true)) return;
    const Device device = input.device();
    notices.notify(
        {device == Device::pad     ? tr("The right stick looks round, and zooms with the right trigger.")
         : device == Device::touch ? tr("Two fingers look round and zoom.")
                                   : tr("Drag with the right button to look round. The wheel zooms.")});
}

void AppContext::fall_back_to_2d(const std::string& why) {
    saves::Settings flat = settings();
    flat.view_3d = photo_mode = false;
    set_settings(flat);
    dynamic_resolution = {};
    notices.clear_note();
    notices.notify({why, true});
}

void AppContext::fill_3d_params(render::View3dParams& params_3d, level::View view) const {
    const int chosen = settings().quality_3d;
    params_3d.orbit = orbit_controller.orbit(view);
    params_3d.quality = photo_mode   ? render::Quality::high
                        : chosen > 0 ? static_cast<render::Quality>(chosen - 1)
                                     : dynamic_resolution.quality();
    params_3d.ray_budget = dynamic_resolution.rays();
    if (settings().reduced_motion) params_3d.focus.reset();
}

// High quality has its own shader. While either shader is being compiled, the other one is used.
bool AppContext::choose_ready_quality(const level::Level& level, render::View3dParams& params_3d) {
    if (!renderer.prepare_3d(level, params_3d)) {
        params_3d.quality = last_quality_.value_or(params_3d.quality);
        if (!renderer.prepare_3d(level, params_3d)) return false;
    }
    last_quality_ = params_3d.quality;
    return true;
}

void AppContext::draw(render::LevelScene& scene, const sim::Simulation& simulation,
                      render::RenderState& state, render::FrameOptions options) {
    audio.set_theme(simulation.level().theme);
    const level::View view = simulation.level().view;
    last_frame = {options.view3d ? std::optional(view) : std::nullopt, false, 0, options.display.fixed_board};
    options.display = display_options();
    options.display.fixed_board = options.display.fixed_board || last_frame.steers_by_motion;
    if (options.display.reduced_motion) options.view_bounds.reset();
    if (shows_profile) options.profile = profile;
    if (!renderer.can_draw(scene)) scene = render::LevelScene(simulation, scene.detail());
    if (settings().view_3d && !photo_mode && settings().quality_3d == 0 && dynamic_resolution.is_too_slow())
        fall_back_to_2d(tr(
            "This device is too slow for 3D, so the board stays flat. To see it anyway, choose a 3D quality "
            "in Settings."));
    state.set_debug_view(photo_mode ? render::DebugView::game : debug_view, simulation);

    if (options.view3d && (settings().view_3d || photo_mode) && state.debug_view == render::DebugView::game) {
        render::FrameOptions options_3d = photo_mode
                                              ? render::FrameOptions{.chapter = "",
                                                                     .hud_mode = render::HudMode::none,
                                                                     .display = options.display,
                                                                     .fixed_tilt = options.fixed_tilt,
                                                                     .view_bounds = options.view_bounds,
                                                                     .view3d = options.view3d}
                                              : options;
        fill_3d_params(*options_3d.view3d, view);
        try {
            const render::Quality wanted = options_3d.view3d->quality;
            last_frame.awaits_3d = !choose_ready_quality(simulation.level(), *options_3d.view3d);
            if (!last_frame.awaits_3d) {
                renderer.draw(scene, state, options_3d, window.size(), &profiler);
                last_frame.drawn_in_3d = true;
                last_frame.board_to_clip =
                    render::board_to_clip(simulation.level(), state, options_3d, layout(options_3d.hud_mode));
                last_frame.samples = scene.samples();
                last_frame.awaits_3d = photo_mode && options_3d.view3d->quality != wanted;
                return;
            }
        } catch (const Error& error) {
            fmt::print(stderr, "{}\n", error.what());  // The driver's words are of no use to a player.
            fall_back_to_2d(tr("This device cannot show 3D, so the board stays flat."));
        }
    }
    options.view3d.reset();
    last_frame.board_to_clip =
        render::board_to_clip(simulation.level(), state, options, layout(options.hud_mode));
    renderer.draw(scene, state, options, window.size(), &profiler);
}

}  // namespace slosh::app
