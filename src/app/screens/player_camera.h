#pragma once

#include "app/app_context.h"
#include "slosh/render/follow_camera.h"

namespace slosh::app {

/// The camera of a screen that shows a level, with the button that makes it show the whole board.
class PlayerCamera {
public:
    PlayerCamera(AppContext& context, const level::Level& level,
                 render::HudMode hud_mode = render::HudMode::game)
        : context_(context), level_(level), hud_mode_(hud_mode), camera_(level) {}

    /// Call this in each frame in which `screen` is on top.
    void read_input(Screen& screen, const Actions& actions);

    void update(const render::RenderState& state, double seconds, bool shows_whole = false);
    void restart() { camera_ = render::FollowCamera(level_); }
    bool is_moving() const { return camera_.is_moving(); }

    /// Sets the view, the 3D view's focus and the button.
    void fill(render::FrameOptions& options) const;

private:
    bool has_button() const { return camera_.can_zoom() && !context_.settings().reduced_motion; }

    AppContext& context_;
    const level::Level& level_;
    render::HudMode hud_mode_;
    render::FollowCamera camera_;
    render::Button button_{};
    bool wants_whole_ = false;
};

}  // namespace slosh::app
