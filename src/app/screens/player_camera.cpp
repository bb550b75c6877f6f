#include "app/screens/player_camera.h"

namespace slosh::app {

void PlayerCamera::read_input(Screen& screen, const Actions& actions) {
    const Aabb box = has_button() ? render::Layout::zoom_button() : Aabb();
    if (screen.button_state(button_, box).clicked ||
        (has_button() && actions.command == Command::toggle_zoom))
        wants_whole_ = !wants_whole_;
    const bool has_key = actions.device == Device::keys && !context_.input.keyboard().claims("M");
    button_.key = has_key                         ? render::KeyIcon{"M"}
                  : actions.device == Device::pad ? render::KeyIcon{context_.input.pads().labels().zoom}
                                                  : render::KeyIcon{};
}

void PlayerCamera::update(const render::RenderState& state, double seconds, bool shows_whole) {
    const Vec2 viewport =
        render::viewport_for(level_, context_.layout(hud_mode_), context_.last_frame.drawn_in_3d);
    camera_.update(state, viewport, seconds, shows_whole || wants_whole_);
}

void PlayerCamera::fill(render::FrameOptions& options) const {
    options.view_bounds = camera_.view();
    options.view3d = render::View3dParams{.focus = camera_.focus()};
    if (has_button() && (options.pause_button || !options.buttons.empty()))
        options.zoom_button = {wants_whole_ ? render::Icon::zoom_in : render::Icon::zoom_out, button_};
}

}  // namespace slosh::app
