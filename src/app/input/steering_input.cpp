#include "app/input/steering_input.h"

namespace slosh::app {
namespace {

constexpr double steps_per_degree = 5;  // The tilt is quantised, to keep hand tremor out of the recording.

double degrees_between(level::Tilt a, level::Tilt b) {
    return glm::length(a - b - 360.0 * glm::round((a - b) / 360.0));
}

}  // namespace

void SteeringInput::wait() {
    waiting_ = true;
    seconds_waited_ = 0;
    start_up_.reset();
}

bool SteeringInput::is_straightening(glm::dvec3 up, const saves::Settings& settings,
                                     const level::Level& level) const {
    if (!waiting_ || seconds_waited_ > seconds_to_straighten || !*last_rest_up_) return false;
    const auto lean_of = [&](glm::dvec3 pose) {
        return degrees_between(
            sim::tilt_of_device(pose, settings.calibrated_up.value_or(**last_rest_up_), level),
            level::Tilt(0));
    };
    return lean_of(up) < lean_of(*start_up_);
}

sim::Intent SteeringInput::read(sim::Intent manual, const Actions& actions, const saves::Settings& settings,
                                const level::Level& level, level::Tilt board_tilt, double seconds) {
    seconds_waited_ += seconds;
    if (!manual.is_idle()) waiting_ = false;
    if (!steers_by_motion(actions, settings)) {
        start_up_.reset();
        return manual;
    }
    const bool resumes = !start_up_ || is_straightening(*actions.up, settings, level);
    if (resumes) start_up_ = actions.up;
    const glm::dvec3 rest_up = settings.calibrated_up.value_or(*start_up_);
    const level::Tilt device = sim::tilt_of_device(*actions.up, rest_up, level);
    if (degrees_between(device, sim::tilt_of_device(*start_up_, rest_up, level)) > min_turn) waiting_ = false;
    if (!waiting_) *last_rest_up_ = start_up_;

    const double gain = level.turns_freely() ? 1 : settings.sensitivity / 100.0;
    const level::Tilt tilt =
        glm::round(device * gain * steps_per_degree) / steps_per_degree * axis_signs_of(settings);
    // A board that turns freely stays where a finger, a rewind or a pause has left it, and the device turns
    // it from there.
    if (resumes && board_tilt == level::Tilt(0)) {
        offset_ = level::Tilt(0);
    } else if (level.turns_freely() && (resumes || !manual.is_idle())) {
        offset_ = board_tilt - tilt;
    }
    manual.device_tilt = tilt + offset_;
    return manual;
}

}  // namespace slosh::app
