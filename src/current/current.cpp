#include "slosh/current/current.h"

namespace slosh {

Current::Current(Cells size)
    : flow_(size),
      fixtures_(size),
      ladder_(ladder_for(flow_.open)),
      next_(size),
      least_(size),
      most_(size),
      guess_(size),
      spare_ink_(size),
      guessed_ink_(size) {
    for (const Rung& rung : ladder_)
        problems_.push_back({Plane<float>(rung.weights.size()), Plane<float>(rung.weights.size())});
}

void Current::set_walls(const Faces& open) {
    if (open != flow_.open) ladder_ = ladder_for(open);
    flow_.open = open;
    for (int axis = 0; axis < 2; ++axis) {
        Plane<float>& velocity = flow_.velocity[axis];
        for (int i = velocity.begin(); i < velocity.end(); i += 4)
            velocity.set_four(i, open[axis].four(i) > 0 ? velocity.four(i) : 0);
    }
}

// This is one explicit step of viscosity. Walls are no-slip: the velocity beyond a wall is taken to be the
// mirror image of the velocity beside it, relative to the wall's own.
void Current::diffuse(float amount) {
    for (int axis = 0; axis < 2; ++axis) {
        Plane<float>& own = flow_.velocity[axis];
        const Plane<float>& open = flow_.open[axis];
        const Plane<float>& side = flow_.open[1 - axis];
        const int along = flow_.open.step(axis);
        const int aside = flow_.open.step(1 - axis);
        for (int i = own.begin(); i < own.end(); i += 4) {
            const Four here = own.four(i);
            const auto beside = [&](int neighbour, int between) {
                const Four there = own.four(neighbour);
                const Four wall = open.four(neighbour) > 0 ? 0 : there;
                return side.four(between) + side.four(between - along) > 0 ? there : 2 * wall - here;
            };
            const Four sum = own.four(i - along) + own.four(i + along) + beside(i - aside, i) +
                             beside(i + aside, i + aside);
            guess_.set_four(i, here + open.four(i) * amount * (sum - 4 * here));
        }
        std::copy(&guess_[own.begin()], &guess_[own.end()], &own[own.begin()]);
    }
}

void Current::stir(const Stride& stride) {
    const float kept = 1 / (1 + stride.drag * stride.seconds);
    Plane<float>& weight = least_;
    for (int i = weight.begin(); i < weight.end(); ++i) weight[i] = total(flow_.ink[i] * stride.weights);
    for (int axis = 0; axis < 2; ++axis) {
        Plane<float>& own = flow_.velocity[axis];
        const Plane<float>& jets = fixtures_.jets[axis];
        const int along = flow_.open.step(axis);
        const float fall = 0.5f * stride.gravity[axis] * stride.seconds;
        for (int i = own.begin(); i < own.end(); i += 4) {
            const Four grips = fixtures_.grip.four(i) + fixtures_.grip.four(i - along);
            const Four held = (jets.four(i) + jets.four(i - along)) / greater(grips, spread(1e-6f));
            Four moved = own.four(i) * kept + fall * (weight.four(i) + weight.four(i - along));
            moved += (held - moved) * lesser(grips, spread(1));
            for (int lane = 0; lane < 4 && stride.dab.grip > 0; ++lane) {
                Vec2 face = own.cell(i + lane);
                face[axis] -= 0.5f;
                moved[lane] +=
                    (stride.dab.velocity[axis] - moved[lane]) * stride.dab.grip * stride.dab.share_at(face);
            }
            own.set_four(i, flow_.open[axis].four(i) > 0 ? moved : own.four(i));
        }
    }
}

void Current::save(ByteWriter& out) const {
    for (const Plane<float>* const plane : {&flow_.velocity.x, &flow_.velocity.y, &problems_[0].pressure})
        out.put_raw(plane->all());
    out.put_raw(flow_.ink.all());
}

void Current::load(ByteReader& in) {
    for (Plane<float>* const plane : {&flow_.velocity.x, &flow_.velocity.y, &problems_[0].pressure})
        in.get_raw(plane->all());
    in.get_raw(flow_.ink.all());
}

}  // namespace slosh
