#include "cli/video/offscreen_renderer.h"

#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::cli {

namespace {

constexpr int ink_history_ticks = 40;  // Only this many of the last ticks affect the fine ink.

}  // namespace

void OffscreenRenderer::attach(const sim::Simulation& simulation, const ShotOptions& shot_options) {
    scene_.emplace(simulation);
    presenter_.emplace(simulation, level::Tilt(0));
    shot_options_ = shot_options;
    camera_.emplace(simulation.level());
    update_camera(simulation.level(), 0.99);
}

void OffscreenRenderer::update_camera(const level::Level& level, double seconds) {
    const render::Layout layout(shot_options_.window.value_or(gfx::Pixels(1280, 720)));
    camera_->update(presenter_->render_state(),
                    render::viewport_for(level, layout, shot_options_.view3d.has_value()), seconds,
                    !shot_options_.window);
}

void OffscreenRenderer::play(sim::Simulation& simulation, const level::InputTrack& track, int last_tick) {
    sim::play_until(simulation, track, last_tick, [&](const level::TickInput& input) {
        presenter_->advance(simulation, input.tilt);
        presenter_->take_sounds();
        update_camera(simulation.level(), level::seconds_in(1));
        if (last_tick - simulation.ticks() < ink_history_ticks)
            renderer_.advance(*scene_, presenter_->render_state());
        return true;
    });
}

gfx::RgbImage OffscreenRenderer::render_to_image(const sim::Simulation& simulation,
                                                 const level::InputTrack& track, render::FrameOptions options,
                                                 gfx::Pixels size) {
    render::RenderState& state = presenter_->render_state();
    state.capture(simulation, track.tilt_at(simulation.ticks()));
    state.set_debug_view(shot_options_.debug_view, simulation);
    options.seconds = level::seconds_in(simulation.ticks());
    options.outcome = simulation.outcome();
    if (options.outcome == level::Outcome::lost && options.hud_mode == render::HudMode::game)
        options.banner_room = options.banner_opacity;
    options.display.vector_style = shot_options_.vector_look;
    // The view takes in the region that a failure is about.
    Aabb view = options.outcome == level::Outcome::lost ? simulation.level().board() : camera_->view();
    if (const Aabb marked =
            geometry::bounds_of(options.note.highlight).intersection(simulation.level().board());
        !marked.empty()) {
        view.add(marked.low);
        view.add(marked.high);
    }
    options.view_bounds = view;
    options.view3d = shot_options_.view3d;
    if (options.view3d) {
        options.view3d->focus = camera_->focus();
        if (!options.buttons.empty()) options.buttons.front().label = "2D";
    }
    if (options.seconds >= render::FrameOptions::hint_seconds) options.hint_opacity = 0;
    return renderer_.render_to_image(*scene_, state, options, size);
}

std::vector<gfx::RgbImage> OffscreenRenderer::render_strip(sim::Simulation& simulation,
                                                           const level::InputTrack& track, int last_tick,
                                                           int frames, gfx::Pixels size) {
    const int first_tick = simulation.ticks();
    std::vector<gfx::RgbImage> images;
    for (int left = frames - 1; left >= 0; --left) {
        const auto to_go =
            static_cast<int>(std::int64_t{last_tick - first_tick} * left / std::max(frames - 1, 1));
        play(simulation, track, last_tick - to_go);
        images.push_back(
            render_to_image(simulation, track, {.chapter = "", .hud_mode = render::HudMode::minimal}, size));
    }
    return images;
}

}  // namespace slosh::cli
