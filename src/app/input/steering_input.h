#pragma once

#include "app/input/controls.h"

namespace slosh::app {

/// Turns the player's actions into steering, and tells when the player has begun to steer.
///
/// With a motion sensor, one rule holds at every start and resume: the device's pose at that moment is the
/// rest pose, and turning away from it is steering. A tray is level in the rest pose. A board that is seen
/// from the side follows real gravity, so that its liquid lies level with the world.
class SteeringInput {
public:
    /// A smaller turn of the device, in degrees, may be the tremor of a hand or the jolt of a tap.
    static constexpr double min_turn = 4;

    /// Waits until the player steers. The next reading of the sensor becomes the rest pose.
    void wait();
    void stop_waiting() { waiting_ = false; }
    bool is_waiting() const { return waiting_; }

    /// Call this in each frame. `manual` is what `intent_of` returns, and the device's tilt is added to it.
    sim::Intent read(sim::Intent manual, const Actions& actions, const saves::Settings& settings,
                     const level::Level& level, level::Tilt board_tilt);

    /// Returns how far a board that turns freely has been turned within the device, by a finger for example.
    /// It must be drawn at this angle.
    level::Tilt offset() const { return offset_; }

private:
    bool waiting_ = false;
    std::optional<glm::dvec3> start_up_;
    level::Tilt offset_{0};
};

}  // namespace slosh::app
