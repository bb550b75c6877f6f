#pragma once

#include "physics/particles/solver_units.h"

#include <cstdint>

namespace slosh::physics {

/// Sums the impulses that particles apply to one solid. The sums are in fixed point, so the order of the
/// additions does not change the result.
class ImpulseAccumulator {
public:
    /// `arm` is measured from the solid's centre of mass.
    void add_impulse(Vec2 arm, Vec2 impulse) {
        x_ += to_fixed(impulse.x);
        y_ += to_fixed(impulse.y);
        angular_ += to_fixed(cross(arm, impulse));
    }

    void add_contact(float min_mass, float min_inertia) {
        mass_ += to_fixed(min_mass);
        inertia_ += to_fixed(min_inertia);
    }

    void add(const ImpulseAccumulator& other) {
        x_ += other.x_;
        y_ += other.y_;
        angular_ += other.angular_;
        mass_ += other.mass_;
        inertia_ += other.inertia_;
    }

    BodyImpulse to_body_impulse(const SolverUnits& units) const {
        const float momentum = units.mass * units.speed();
        return {Vec2(to_float(x_), to_float(y_)) * momentum, to_float(angular_) * momentum * units.length,
                to_float(mass_) * units.mass, to_float(inertia_) * units.mass * square(units.length)};
    }

private:
    static std::int64_t to_fixed(float value) { return static_cast<std::int64_t>(value * 0x1p24f); }
    static float to_float(std::int64_t sum) { return static_cast<float>(static_cast<double>(sum) * 0x1p-24); }

    std::int64_t x_ = 0;
    std::int64_t y_ = 0;
    std::int64_t angular_ = 0;
    std::int64_t mass_ = 0;
    std::int64_t inertia_ = 0;
};

}  // namespace slosh::physics
