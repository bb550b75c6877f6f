// Couples rigid bodies to the grid fluid.
//
// A driven body is a moving wall. A free body that took its force from the pressure on such a wall would
// oscillate, because the water that it displaces weighs about as much as it does (the added-mass
// instability). Instead, the water inside a free body is given the body's velocity before the pressure
// projection. With m the mass of that water and dv its mean change of velocity in the projection, the body
// receives
//
//      impulse = m * (dv - gravity * dt)
//
// and likewise for rotation.

#include "slosh/game/flood.h"

namespace slosh {

Vec2 Flood::place_of(int axis, int face) const {
    Vec2 place = walls_.x.cell(face);
    place[axis] -= 0.5f;
    return to_board(place);
}

void Flood::place_bodies(const Bodies& bodies) {
    footprints_.clear();
    barriers_ = walls_;
    for (const bool driven : {true, false}) {
        for (std::size_t i = 0; i < hulls_.size(); ++i) {
            if (driven)
                footprints_.push_back(footprint_of(
                    bodies.is_absent(i) ? Outline() : placed(hulls_[i].outline, bodies.motions()[i].pose)));
            if (hulls_[i].driven == driven) footprints_[i].shut(barriers_);
        }
        if (driven) current_.set_walls(barriers_);
    }
}

void Flood::carry_water(const Bodies& bodies, bool driven) {
    for (std::size_t i = 0; i < hulls_.size(); ++i) {
        for (int axis = 0; axis < 2 && hulls_[i].driven == driven; ++axis) {
            const Plane<float>& free = (driven ? walls_ : flow().open)[axis];
            for (const int face : footprints_[i].faces.at(axis)) {
                if (free[face] > 0)
                    current_.flow().velocity[axis][face] =
                        bodies.motions()[i].velocity_at(place_of(axis, face))[axis] / cell_;
            }
        }
    }
}

void Flood::feel_water(const Bodies& bodies, Vec2 gravity) {
    loads_.assign(hulls_.size(), {});
    for (std::size_t i = 0; i < hulls_.size(); ++i) {
        if (hulls_[i].driven) continue;
        const Motion& motion = bodies.motions()[i];
        Vec2 gain = flow().velocity_at(to_cells(motion.pose.position)) * cell_ -
                    motion.velocity;  // This applies if the body covers no face.
        float turning = 0;
        float arms = square(cell_);
        for (int axis = 0; axis < 2; ++axis) {
            const std::vector<int>& faces = footprints_[i].faces.at(axis);
            float sum = 0;
            for (const int face : faces) {
                const Vec2 at = place_of(axis, face);
                const float change = flow().velocity[axis][face] * cell_ - motion.velocity_at(at)[axis];
                const float arm = left_of(at - motion.pose.position)[axis];
                sum += change;
                turning += change * arm;
                arms += square(arm);
            }
            if (!faces.empty()) gain[axis] = sum / static_cast<float>(faces.size());
        }
        const auto mass = static_cast<float>(hulls_[i].moments.area);
        const auto inertia = static_cast<float>(hulls_[i].moments.inertia);
        loads_[i] = {mass * (gain - gravity * stride_.seconds), inertia * turning / arms, 0, mass, inertia};
    }
}

std::span<const Load> Flood::loads(int substeps) {
    shares_ = loads_;
    for (Load& share : shares_) {
        share.impulse /= static_cast<float>(substeps);
        share.angular_impulse /= static_cast<float>(substeps);
    }
    return shares_;
}

// Moves ink from the cells that bodies cover to the adjacent cells that are free.
void Flood::evict_ink() {
    InkPlane& ink = current_.flow().ink;
    for (std::size_t i = 0; i < hulls_.size(); ++i) {
        for (const int cell : footprints_[i].cells) {
            if (total(ink[cell]) == 0) continue;
            std::array<int, 4> exits{};
            int count = 0;
            for_each_exit(hulls_[i].driven ? walls_ : flow().open, cell, [&](int next) {
                if (!is_solid(barriers_, next)) exits.at(count++) = next;
            });
            for (const int exit : std::span(exits).first(count))
                ink[exit] += ink[cell] / static_cast<float>(count);
            if (count > 0) ink[cell] = Four{};
        }
    }
}

// Spreads ink that is too concentrated. A little water seeps into a free body, and the ink that it leaves at
// the surface would otherwise build up without limit.
void Flood::spill_ink() {
    constexpr float most_strength = 1.1f;
    InkPlane& ink = current_.flow().ink;
    for (int cell = ink.begin(); cell < ink.end(); ++cell) {
        const float strength = total(ink[cell]);
        if (strength <= most_strength) continue;
        const Four share = ink[cell] * (0.25f * (1 - most_strength / strength));
        for_each_exit(barriers_, cell, [&](int next) {
            ink[next] += share;
            ink[cell] -= share;
        });
    }
}

}  // namespace slosh
