#pragma once

#include "slosh/app/campaign.h"
#include "slosh/app/platform/window.h"
#include "slosh/app/session/sim_presenter.h"
#include "slosh/level/replay/input_track.h"
#include "slosh/render/follow_camera.h"

namespace slosh::cli {

/// The options for how an OffscreenRenderer shows the board.
struct ShotOptions {
    render::DebugView debug_view = render::DebugView::game;
    bool vector_look = false;
    std::optional<render::View3dParams> view3d = std::nullopt;
    /// The camera follows the liquid as it would in a window of this size. Without it, the whole board shows.
    std::optional<gfx::Pixels> window = std::nullopt;
};

/// Renders images of a simulation without a display.
class OffscreenRenderer {
public:
    OffscreenRenderer() : renderer_(app::data_folder()) {}

    /// Must be called before any image of this simulation is rendered.
    void attach(const sim::Simulation& simulation, const ShotOptions& shot_options = {});

    /// Calls `play_until`, and also updates the foam and the wet marks.
    void play(sim::Simulation& simulation, const level::InputTrack& track, int last_tick);

    /// Renders the current state. It fills in the time and the outcome in `options`.
    gfx::RgbImage render_to_image(const sim::Simulation& simulation, const level::InputTrack& track,
                                  render::FrameOptions options, gfx::Pixels size);

    /// Renders frames with no HUD, evenly spaced from the current tick to `last_tick`.
    std::vector<gfx::RgbImage> render_strip(sim::Simulation& simulation, const level::InputTrack& track,
                                            int last_tick, int frames, gfx::Pixels size);

    render::Renderer& renderer() { return renderer_; }

private:
    void update_camera(const level::Level& level, double seconds);

    app::Window window_{app::Window::Kind::offscreen};
    render::Renderer renderer_;
    std::optional<render::LevelScene> scene_;
    std::optional<app::SimPresenter> presenter_;
    ShotOptions shot_options_;
    std::optional<render::FollowCamera> camera_;
};

}  // namespace slosh::cli
