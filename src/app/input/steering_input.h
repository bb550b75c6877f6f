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

    /// A player often taps Restart while still leaning. For this long, going back towards the last rest pose
    /// moves the new one with it, and is not steering.
    static constexpr double seconds_to_straighten = 1.5;

    /// `last_rest_up` is the pose from which the player last began to steer, on any screen.
    explicit SteeringInput(std::optional<glm::dvec3>& last_rest_up) : last_rest_up_(&last_rest_up) {}

    /// Waits until the player steers. The next reading of the sensor becomes the rest pose.
    void wait();
    void stop_waiting() { waiting_ = false; }
    bool is_waiting() const { return waiting_; }

    /// Call this in each frame. `manual` is what `intent_of` returns, and the device's tilt is added to it.
    sim::Intent read(sim::Intent manual, const Actions& actions, const saves::Settings& settings,
                     const level::Level& level, level::Tilt board_tilt, double seconds);

    /// Returns how far a board that turns freely has been turned within the device, by a finger for example.
    /// It must be drawn at this angle.
    level::Tilt offset() const { return offset_; }

private:
    bool is_straightening(glm::dvec3 up, const saves::Settings& settings, const level::Level& level) const;

    std::optional<glm::dvec3>* last_rest_up_;
    bool waiting_ = false;
    double seconds_waited_ = 0;
    std::optional<glm::dvec3> start_up_;
    level::Tilt offset_{0};
};

}  // namespace slosh::app
