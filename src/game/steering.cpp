#include "slosh/game/steering.h"

#include "slosh/core/coupling.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace slosh {
namespace {

// In this file, angles are in whole hundredths of a degree, and time is in ticks.
constexpr double degree = 100;
constexpr double most_change = Steering::acceleration * degree / square(ticks_per_second);
constexpr double easing = 0.2;     // The fraction of the remaining angle that one tick covers.
constexpr double creep = 5;        // The slowest rate of approach.
constexpr double tolerance = 1.8;  // A rate within this factor of the ideal one is kept.

double per_tick(double degrees_a_second) {
    return std::floor(degrees_a_second * degree / ticks_per_second);
}

// Returns the rate at which to approach the target. Both `gap` and the result are positive.
double rate_to_close(double gap, double rate, double fastest) {
    const double best = std::min({std::max(std::round(gap * easing), creep), gap, fastest});
    const bool can_stop = rate + square(rate) / (2 * most_change) <= gap;
    const bool will_do = rate * tolerance >= best && rate <= best * tolerance && best < fastest;
    return will_do && can_stop && rate <= fastest ? rate : best;
}

}  // namespace

Steering::Steering(const Level& level, Tilt start)
    : axes_(level.view == View::top ? 2 : 1),
      returns_to_level_(level.max_tilt < 180),
      // A tray that tilted past vertical would steer backwards.
      limit_(level.turns_freely() ? std::numeric_limits<double>::infinity()
                                  : std::round(degree * std::min(level.max_tilt, axes_ == 2 ? 90.0 : 180.0))),
      tilt_(glm::round(within_limits(level, start) * degree)) {}

Tilt Steering::tilt() const {
    return tilt_ / degree + 0.0;
}

Tilt Steering::step(const Intent& intent) {
    if (!intent.drag) {
        grabbed_at_.reset();
    } else if (!grabbed_at_) {
        grabbed_at_ = returns_to_level_ ? Tilt(0) : tilt_;
    }
    for (int axis = 0; axis < axes_; ++axis) step_axis(axis, intent);
    return tilt();
}

void Steering::step_axis(int axis, const Intent& intent) {
    double& tilt = tilt_[axis];
    double& rate = rate_[axis];
    double target = returns_to_level_ ? 0 : tilt;
    double fastest = std::min((returns_to_level_ ? key_rate : top_rate) * intent.briskness, top_rate);
    if (intent.lean[axis] != 0) {
        target = std::copysign(limit_, intent.lean[axis]);
        if (returns_to_level_ && intent.lean[axis] * tilt < 0) fastest = top_rate;  // Braking must be fast.
    } else if (intent.drag && grabbed_at_) {
        const double dragged = std::round((*intent.drag)[axis] * std::min(limit_, 180 * degree));
        target = std::clamp((*grabbed_at_)[axis] + dragged, -limit_, limit_);
        fastest = top_rate;
    } else if (intent.stick != DVec2(0)) {
        // On a board that does not return to level, the stick sets the rate instead of the angle.
        const double push = std::clamp(intent.stick[axis], -1.0, 1.0);
        if (push != 0) target = returns_to_level_ ? std::round(push * limit_) : std::copysign(limit_, push);
        fastest = returns_to_level_ || push == 0 ? top_rate : std::abs(push) * top_rate;
    } else if (intent.angles) {
        target = std::round((*intent.angles)[axis] * degree);
        if (std::isinf(limit_)) target += 360 * degree * std::round((tilt - target) / (360 * degree));
        target = std::clamp(target, -limit_, limit_);
        fastest = top_rate;
    }
    const double way = target < tilt ? -1 : 1;
    const double wanted = way * rate_to_close(way * (target - tilt), way * rate, per_tick(fastest));
    rate = std::clamp(wanted, rate - most_change, rate + most_change);
    tilt = std::clamp(tilt + rate, -limit_, limit_);
}

}  // namespace slosh
