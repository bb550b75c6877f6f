#pragma once

#include "units.h"

#include <cstdint>

namespace slosh {

/// Sums the impulses that particles apply to one solid. The sums are in fixed point, so the order of the
/// additions does not change the result.
class Reaction {
public:
    /// `arm` is measured from the solid's centre of mass.
    void add_impulse(Vec2 arm, Vec2 impulse) {
        x_ += fixed(impulse.x);
        y_ += fixed(impulse.y);
        angular_ += fixed(cross(arm, impulse));
    }

    void add_contact(float least_mass, float least_inertia, float pressed_down, float density) {
        mass_ += fixed(least_mass);
        inertia_ += fixed(least_inertia);
        down_ += fixed(pressed_down);
        dense_down_ += fixed(pressed_down * density);
    }

    void add(const Reaction& other) {
        x_ += other.x_;
        y_ += other.y_;
        angular_ += other.angular_;
        down_ += other.down_;
        dense_down_ += other.dense_down_;
        mass_ += other.mass_;
        inertia_ += other.inertia_;
    }

    Load to_load(const Units& units) const {
        const float momentum = units.mass * units.speed();
        return {Vec2(real(x_), real(y_)) * momentum,
                real(angular_) * momentum * units.length,
                real(down_) * momentum,
                real(mass_) * units.mass,
                real(inertia_) * units.mass * square(units.length),
                dense_down_ > 0 && down_ > 0 ? real(dense_down_) / real(down_) : 1};
    }

private:
    static std::int64_t fixed(float value) { return static_cast<std::int64_t>(value * 0x1p24f); }
    static float real(std::int64_t sum) { return static_cast<float>(static_cast<double>(sum) * 0x1p-24); }

    std::int64_t x_ = 0;
    std::int64_t y_ = 0;
    std::int64_t angular_ = 0;
    std::int64_t down_ = 0;
    std::int64_t dense_down_ = 0;
    std::int64_t mass_ = 0;
    std::int64_t inertia_ = 0;
};

}  // namespace slosh
