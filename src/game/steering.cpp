#include "slosh/game/steering.h"

#include "slosh/core/coupling.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace slosh {
namespace {

constexpr double tick = 1.0 / ticks_per_second;
constexpr double easing = 12;  // 1/s: the rate for each degree still to go. Keeps within the acceleration.
constexpr double close_enough = 0.02;  // degrees

}  // namespace

Steering::Steering(const Level& level)
    : axes_(level.view == View::top ? 2 : 1),
      // A tray that leaned past upright would steer backwards.
      limit_(level.turns_freely() ? std::numeric_limits<double>::infinity()
                                  : std::min(level.max_tilt, axes_ == 2 ? 90.0 : 180.0)),
      returns_to_level_(level.max_tilt < 180) {}

Tilt Steering::step(const Intent& intent) {
    if (!intent.drag) {
        grabbed_at_.reset();
    } else if (!grabbed_at_) {
        grabbed_at_ = returns_to_level_ ? Tilt(0) : tilt_;
    }
    for (int axis = 0; axis < axes_; ++axis) step_axis(axis, intent);
    return tilt_;
}

void Steering::step_axis(int axis, const Intent& intent) {
    double& tilt = tilt_[axis];
    double& rate = rate_[axis];
    double target = returns_to_level_ ? 0 : tilt;
    double fastest = returns_to_level_ ? key_rate : top_rate;
    if (intent.drag && grabbed_at_) {
        target = std::clamp((*grabbed_at_)[axis] + (*intent.drag)[axis] * std::min(limit_, 180.0), -limit_,
                            limit_);
        fastest = top_rate;
    } else if (intent.lean[axis] != 0) {
        target = std::copysign(limit_, intent.lean[axis]);
        if (intent.lean[axis] * tilt < 0) fastest = top_rate;  // braking is urgent
    }
    const double wanted = std::clamp((target - tilt) * easing, -fastest, fastest);
    rate = std::clamp(wanted, rate - acceleration * tick, rate + acceleration * tick);
    tilt = std::clamp(tilt + rate * tick, -limit_, limit_);
    if (std::abs(target - tilt) < close_enough && std::abs(rate) < 2 * close_enough * easing) {
        tilt = target;
        rate = 0;
    }
}

}  // namespace slosh
