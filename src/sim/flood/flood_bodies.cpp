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
// and likewise for rotation. By itself that would let water seep through a body that is jammed in a channel.
// So the part of dv that lasts is remembered for each face, and is taken off before the next projection.
//
// Treating a body as fluid during the projection follows Carlson, Mucha and Turk, "Rigid Fluid: Animating the
// Interplay Between Rigid Bodies and Fluid", 2004.

#include "slosh/sim/flood/flood.h"

#include <algorithm>

namespace slosh::sim {
namespace {

constexpr float push_gain = 0.3f;  // The share of the seepage that each tick adds to a face's push.

}  // namespace

float Flood::push_at(int axis, int face) const {
    const auto found = std::partition_point(
        pushes_.begin(), pushes_.end(), [&](const FacePush& push) { return push.face < 2 * face + axis; });
    return found != pushes_.end() && found->face == 2 * face + axis ? found->delta_v : 0;
}

Vec2 Flood::face_position(int axis, int face) const {
    Vec2 position = walls_.x.cell(face);
    position[axis] -= 0.5f;
    return to_board(position);
}

void Flood::rasterize_bodies(const physics::Bodies& bodies) {
    body_rasters_.clear();
    barriers_ = walls_;
    for (const bool driven : {true, false}) {
        for (std::size_t i = 0; i < body_shapes_.size(); ++i) {
            if (driven)
                body_rasters_.push_back(rasterize(
                    bodies.is_absent(i)
                        ? geometry::Outline()
                        : geometry::transformed(body_shapes_[i].outline, bodies.body_states()[i].pose)));
            if (body_shapes_[i].driven == driven) body_rasters_[i].close_faces(barriers_);
        }
        if (driven) solver_.set_walls(barriers_);
    }
}

void Flood::impose_body_velocities(const physics::Bodies& bodies, bool driven) {
    for (std::size_t i = 0; i < body_shapes_.size(); ++i) {
        for (int axis = 0; axis < 2 && body_shapes_[i].driven == driven; ++axis) {
            const physics::Grid<float>& open_fraction = (driven ? walls_ : grid_state().open)[axis];
            for (const int face : body_rasters_[i].faces.at(axis)) {
                if (open_fraction[face] > 0)
                    solver_.state().velocity[axis][face] =
                        (bodies.body_states()[i].velocity_at(face_position(axis, face))[axis] -
                         (driven ? 0 : push_at(axis, face))) /
                        cell_size_;
            }
        }
    }
}

void Flood::compute_body_impulses(const physics::Bodies& bodies, Vec2 gravity) {
    impulses_.assign(body_shapes_.size(), {});
    std::vector<FacePush> pushes;
    for (std::size_t i = 0; i < body_shapes_.size(); ++i) {
        if (body_shapes_[i].driven) continue;
        const physics::BodyState& state = bodies.body_states()[i];
        Vec2 delta_v = grid_state().velocity_at(to_cells(state.pose.position)) * cell_size_ -
                       state.velocity;  // This applies if the body covers no face.
        float angular_sum = 0;
        float squared_arms = square(cell_size_);
        for (int axis = 0; axis < 2; ++axis) {
            const std::vector<int>& faces = body_rasters_[i].faces.at(axis);
            float sum = 0;
            for (const int face : faces) {
                const Vec2 at = face_position(axis, face);
                const float seepage =
                    grid_state().velocity[axis][face] * cell_size_ - state.velocity_at(at)[axis];
                const float push = push_at(axis, face);
                const float change = push + seepage;
                // Nothing seeps through a face in a wall, whose water is at rest.
                if (grid_state().open[axis][face] > 0)
                    pushes.push_back({2 * face + axis, push + push_gain * seepage});
                const float arm = perp(at - state.pose.position)[axis];
                sum += change;
                angular_sum += change * arm;
                squared_arms += square(arm);
            }
            if (!faces.empty()) delta_v[axis] = sum / static_cast<float>(faces.size());
        }
        const auto mass = static_cast<float>(body_shapes_[i].moments.area);
        const auto inertia = static_cast<float>(body_shapes_[i].moments.inertia);
        impulses_[i] = {mass * (delta_v - gravity * params_.seconds), inertia * angular_sum / squared_arms,
                        mass, inertia};
    }
    std::stable_sort(pushes.begin(), pushes.end(),
                     [](const FacePush& a, const FacePush& b) { return a.face < b.face; });
    pushes_ = std::move(pushes);
}

std::span<const physics::BodyImpulse> Flood::substep_impulses(int substeps) {
    substep_impulses_ = impulses_;
    for (physics::BodyImpulse& per_substep : substep_impulses_) {
        per_substep.impulse /= static_cast<float>(substeps);
        per_substep.angular_impulse /= static_cast<float>(substeps);
    }
    return substep_impulses_;
}

// Moves ink from the cells that bodies cover to the adjacent cells that are free.
void Flood::evict_ink() {
    physics::InkGrid& ink = solver_.state().ink;
    for (std::size_t i = 0; i < body_shapes_.size(); ++i) {
        for (const int cell : body_rasters_[i].cells) {
            if (hsum(ink[cell]) == 0) continue;
            std::array<int, 4> exits{};
            int count = 0;
            physics::for_each_open_neighbour(body_shapes_[i].driven ? walls_ : grid_state().open, cell,
                                             [&](int next) {
                                                 if (!physics::is_solid(barriers_, next))
                                                     exits.at(count++) = next;
                                             });
            for (const int exit : std::span(exits).first(count))
                ink[exit] += ink[cell] / static_cast<float>(count);
            if (count > 0) ink[cell] = Float4{};
        }
    }
}

// Spreads ink that is too concentrated. A little water seeps into a free body, and the ink that it leaves at
// the surface would otherwise build up without limit.
void Flood::spread_excess_ink() {
    constexpr float max_concentration = 1.1f;
    physics::InkGrid& ink = solver_.state().ink;
    for (int cell = ink.begin(); cell < ink.end(); ++cell) {
        const float concentration = hsum(ink[cell]);
        if (concentration <= max_concentration) continue;
        const Float4 transfer = ink[cell] * (0.25f * (1 - max_concentration / concentration));
        physics::for_each_open_neighbour(barriers_, cell, [&](int next) {
            ink[next] += transfer;
            ink[cell] -= transfer;
        });
    }
}

}  // namespace slosh::sim
