#include "app/view3d/orbit_controller.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh::app {
namespace {

constexpr float degrees_per_span = 130;
constexpr float degrees_per_second = 80;
constexpr float doublings_per_second = 1.3f;
constexpr float doublings_per_notch = 0.17f;
constexpr float boards_per_second = 0.6f;

// Limits the time step, so that one long frame does not make the camera jump.
float clamped_seconds(double seconds) {
    return static_cast<float>(std::min(seconds, 0.2));
}

}  // namespace

// `drag` is in units of the window's shorter side. The board turns in the direction of the drag.
void OrbitController::move(level::View view, Vec2 drag, float scale, const Actions& actions, double seconds) {
    render::Orbit& orbit = mutable_orbit(view);
    const CameraInput& camera = actions.camera;
    orbit.angles = orbit.angles_for(view) + drag * Vec2(-degrees_per_span, degrees_per_span) +
                   camera.orbit * degrees_per_second * clamped_seconds(seconds);
    const float doublings =
        camera.zoom * doublings_per_second * clamped_seconds(seconds) - actions.wheel * doublings_per_notch;
    orbit.zoom = std::clamp(orbit.zoom * scale * std::exp2(doublings), render::Orbit::min_zoom,
                            render::Orbit::max_zoom);
}

void OrbitController::update_in_play(level::View view, const Actions& actions,
                                     const std::optional<Pinch>& pinch, float span, double seconds) {
    const Pinch fingers = pinch.value_or(Pinch());
    move(view, (actions.camera.drag + fingers.drag) / span, fingers.scale, actions, seconds);
}

void OrbitController::update_in_photo_mode(level::View view, const Actions& actions, const Pointer& pointer,
                                           const std::optional<Pinch>& pinch, float span, double seconds) {
    const Pinch fingers = pinch.value_or(Pinch());
    move(view, pinch ? Vec2(0) : pointer.step() / span, fingers.scale, actions, seconds);
    render::Orbit& orbit = mutable_orbit(view);
    const Vec2 pan_delta =
        (actions.camera.drag + fingers.drag) / span * Vec2(-1, 1) +
        Vec2(actions.direction + actions.stick) * boards_per_second * clamped_seconds(seconds);
    orbit.pan = glm::clamp(orbit.pan + pan_delta / orbit.zoom, -0.6f, 0.6f);
}

}  // namespace slosh::app
