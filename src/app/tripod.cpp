#include "tripod.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh {
namespace {

constexpr float degrees_a_span = 130;
constexpr float degrees_a_second = 80;
constexpr float doublings_a_second = 1.3f;
constexpr float doublings_a_notch = 0.17f;
constexpr float boards_a_second = 0.6f;

// Limits the time step, so that one long frame does not make the camera jump.
float held_for(double seconds) {
    return static_cast<float>(std::min(seconds, 0.2));
}

}  // namespace

// `drag` is in units of the window's shorter side. The board turns in the direction of the drag.
void Tripod::move(View view, Vec2 drag, const Actions& actions, double seconds) {
    Orbit& orbit = held(view);
    const Look& look = actions.look;
    orbit.angles = orbit.angles_for(view) + drag * Vec2(-degrees_a_span, degrees_a_span) +
                   look.turn * degrees_a_second * held_for(seconds);
    const float doublings =
        look.nearer * doublings_a_second * held_for(seconds) - actions.wheel * doublings_a_notch;
    orbit.zoom =
        std::clamp(orbit.zoom * look.pinch * std::exp2(doublings), Orbit::least_zoom, Orbit::most_zoom);
}

void Tripod::steer(View view, const Actions& actions, float span, double seconds) {
    move(view, actions.look.drag / span, actions, seconds);
}

void Tripod::pose(View view, const Actions& actions, bool drags, float span, double seconds) {
    const Pointer& pointer = actions.pointer;
    const Vec2 before = std::exchange(pointer_, pointer.at);
    const bool orbits =
        drags && (pointer.down || pointer.released) && !pointer.pressed && !actions.look.by_fingers;
    move(view, orbits ? (pointer.at - before) / span : Vec2(0), actions, seconds);
    Orbit& orbit = held(view);
    const Vec2 slide = actions.look.drag / span * Vec2(-1, 1) +
                       Vec2(actions.lean + actions.stick) * boards_a_second * held_for(seconds);
    orbit.pan = glm::clamp(orbit.pan + slide / orbit.zoom, -0.6f, 0.6f);
}

}  // namespace slosh
