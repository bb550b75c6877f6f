// The methods of CoarsePressure through which it pushes on particles.

#include "physics/particles/pressure/coarse_pressure.h"

namespace slosh::physics {
namespace {

// The downward slope of a pressure within one element.
class Slope {
public:
    Slope(const PressureMesh::Element& element, std::span<const float> pressures) : origin_(element.origin) {
        const Float4 f = element.gather(pressures) / pressure_cell_size;
        at_origin_ = {f[0] - f[1], f[0] - f[2]};
        twist_ = ((f[1] - f[0]) - (f[3] - f[2])) / pressure_cell_size;
    }

    Float4 x_at(Float4 y) const { return at_origin_.x + twist_ * (y - origin_.y); }
    Float4 y_at(Float4 x) const { return at_origin_.y + twist_ * (x - origin_.x); }

private:
    Vec2 origin_;
    Vec2 at_origin_{0};
    float twist_ = 0;
};

// This goes past the end of the run, and the next run then overwrites what was stored there. Few runs have
// more than eight particles, so the loop is easy to predict.
template <class Visit>
void for_each_four(Range run, const Visit& visit) {
    for (int first = run.begin; first < run.end; first += 8) {
        visit(first);
        visit(first + 4);
    }
}

void scale_for_materials(const CoarsePressure::World& world, PaddedArray<float>& x, PaddedArray<float>& y) {
    if (!world.params.material_table) return;
    for (int i = 0; i < world.particles.count; ++i) {
        const float response =
            world.params.material_table->pressure_response[world.particles.material_of(i).id()];
        x[i] *= response;
        y[i] *= response;
    }
}

}  // namespace

// The slope of F jumps at the edges of a cell, and a particle that lay on one would chatter for ever. So the
// bend at each edge is spread over the half cells beside it.
void CoarsePressure::set_field(const World& world) const {
    Particles& particles = world.particles;
    for (const auto& [range, index] : mesh_.runs()) {
        const PressureMesh::Element& element = mesh_.elements()[index];
        const Slope slope(element, standing_);
        const auto bend_between = [&](int a, int b) {
            return (nodes_[element.nodes[a]].bend + nodes_[element.nodes[b]].bend) *
                   (0.5f / square(pressure_cell_size));
        };
        const Vec2 low(bend_between(0, 2).x, bend_between(0, 1).y);
        const Vec2 high(bend_between(1, 3).x, bend_between(2, 3).y);
        const Vec2 middle = element.origin + pressure_cell_size / 2;
        for_each_four(range, [&](int i) {
            const Float4 x = load4(&particles.x[i]);
            const Float4 y = load4(&particles.y[i]);
            store4(slope.x_at(y) - (x - middle.x) * (x > middle.x ? splat(high.x) : splat(low.x)),
                   &particles.field_x[i]);
            store4(slope.y_at(x) - (y - middle.y) * (y > middle.y ? splat(high.y) : splat(low.y)),
                   &particles.field_y[i]);
        });
    }
    scale_for_materials(world, particles.field_x, particles.field_y);
}

// The impulse is given at once. Spread over the tick, it would come too late to damp short sound waves, and
// would feed them.
//
// The field is that of the place where a particle began the tick. Where F curves upwards, as it does under
// any surface, that lag would feed the waves for ever. So the kick includes the drag that cancels it.
void CoarsePressure::set_kicks(const World& world, std::span<const float> impulses) const {
    const Particles& particles = world.particles;
    Scratch& scratch = world.scratch;
    const auto substeps = static_cast<float>(world.params.substeps);
    const float drag_per_bend = pressure_tuning.lag_drag * world.ticks_per_solve() * substeps *
                                (substeps - 1) / 2 / square(pressure_cell_size);
    for (const auto& [range, index] : mesh_.runs()) {
        const PressureMesh::Element& element = mesh_.elements()[index];
        const Slope slope(element, impulses);
        Vec2 bend(0);
        for (const int node : element.nodes) bend += nodes_[node].bend / 4.0f;
        const Vec2 drag = glm::clamp(bend * drag_per_bend, 0.0f, pressure_tuning.max_lag_drag);
        for_each_four(range, [&](int i) {
            store4(slope.x_at(load4(&particles.y[i])) - drag.x * load4(&particles.vx[i]), &scratch.kick_x[i]);
            store4(slope.y_at(load4(&particles.x[i])) - drag.y * load4(&particles.vy[i]), &scratch.kick_y[i]);
        });
    }
    scale_for_materials(world, scratch.kick_x, scratch.kick_y);
}

}  // namespace slosh::physics
