#include "slosh/sim/input/steering.h"

#include "slosh/physics/common/coupling.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace slosh::sim {
namespace {

// In this file, angles are in whole hundredths of a degree, and time is in ticks.
constexpr double degree = 100;
constexpr double max_rate_change = Steering::acceleration * degree / square(physics::ticks_per_second);
constexpr double easing = 0.2;          // The fraction of the remaining angle that one tick covers.
constexpr double min_rate = 5;          // The slowest rate of approach.
constexpr double rate_tolerance = 1.8;  // A rate within this factor of the ideal one is kept.

double per_tick(double degrees_per_second) {
    return std::floor(degrees_per_second * degree / physics::ticks_per_second);
}

// Returns the rate at which to approach the target. Both `gap` and the result are positive.
double rate_to_close(double gap, double rate, double rate_limit) {
    const double best = std::min({std::max(std::round(gap * easing), min_rate), gap, rate_limit});
    const bool can_stop = rate + square(rate) / (2 * max_rate_change) <= gap;
    const bool close_enough =
        rate * rate_tolerance >= best && rate <= best * rate_tolerance && best < rate_limit;
    return close_enough && can_stop && rate <= rate_limit ? rate : best;
}

}  // namespace

Steering::Steering(const level::Level& level, level::Tilt start)
    : axes_(level.view == level::View::top ? 2 : 1),
      returns_to_level_(level.max_tilt < 180),
      // A tray that tilted past vertical would steer backwards.
      limit_(level.turns_freely() ? std::numeric_limits<double>::infinity()
                                  : std::round(degree * std::min(level.max_tilt, axes_ == 2 ? 90.0 : 180.0))),
      tilt_(glm::round(level::clamp_tilt(level, start) * degree)) {}

level::Tilt Steering::tilt() const {
    return tilt_ / degree + 0.0;
}

level::Tilt Steering::step(const Intent& intent) {
    if (!intent.drag) {
        drag_start_tilt_.reset();
    } else if (!drag_start_tilt_) {
        drag_start_tilt_ = returns_to_level_ ? level::Tilt(0) : tilt_;
    }
    for (int axis = 0; axis < axes_; ++axis) step_axis(axis, intent);
    return tilt();
}

void Steering::step_axis(int axis, const Intent& intent) {
    double& tilt = tilt_[axis];
    double& rate = rate_[axis];
    double target = returns_to_level_ ? 0 : tilt;
    double rate_limit = std::min((returns_to_level_ ? key_rate : max_rate) * intent.key_rate_scale, max_rate);
    if (intent.keys[axis] != 0) {
        target = std::copysign(limit_, intent.keys[axis]);
        if (returns_to_level_ && intent.keys[axis] * tilt < 0)
            rate_limit = max_rate;  // Braking must be fast.
    } else if (intent.drag && drag_start_tilt_) {
        const double dragged = std::round((*intent.drag)[axis] * std::min(limit_, 180 * degree));
        target = std::clamp((*drag_start_tilt_)[axis] + dragged, -limit_, limit_);
        rate_limit = max_rate;
    } else if (intent.stick != DVec2(0)) {
        // On a board that does not return to level, the stick sets the rate instead of the angle.
        const double deflection = std::clamp(intent.stick[axis], -1.0, 1.0);
        if (deflection != 0)
            target = returns_to_level_ ? std::round(deflection * limit_) : std::copysign(limit_, deflection);
        rate_limit = returns_to_level_ || deflection == 0 ? max_rate : std::abs(deflection) * max_rate;
    } else if (intent.device_tilt) {
        target = std::round((*intent.device_tilt)[axis] * degree);
        if (std::isinf(limit_)) target += 360 * degree * std::round((tilt - target) / (360 * degree));
        target = std::clamp(target, -limit_, limit_);
        rate_limit = max_rate;
    }
    const double direction = target < tilt ? -1 : 1;
    const double wanted =
        direction * rate_to_close(direction * (target - tilt), direction * rate, per_tick(rate_limit));
    rate = std::clamp(wanted, rate - max_rate_change, rate + max_rate_change);
    tilt = std::clamp(tilt + rate, -limit_, limit_);
}

}  // namespace slosh::sim
