// This file advects the velocity with the MacCormack scheme. A semi-Lagrangian step A samples the velocity at
// the point that the fluid came from, which blurs it. The result is advected backwards again, and half of the
// round-trip error is added back:
//
//     forward = A(u, dt),    u' = forward + (u - A(forward, -dt)) / 2
//
// For stability, u' is clamped to the range of the four values that were sampled. See Selle, Fedkiw, Kim, Liu
// and Rossignac, "An Unconditionally Stable MacCormack Method" (2008).

#include "slosh/current/current.h"

namespace slosh {
namespace {

// Lower speeds are set to zero, because subnormal numbers are about a hundred times slower to compute with.
constexpr float least_speed = 1e-12f;

struct Reading {
    Four value;
    Four least;
    Four most;
};

Reading read_between(const Plane<float>& plane, Four x, Four y) {
    x = lesser(greater(x, Four{}), spread(static_cast<float>(plane.size().x) + 0.999f));
    y = lesser(greater(y, Four{}), spread(static_cast<float>(plane.size().y) + 0.999f));
    const FourInts column = __builtin_convertvector(x, FourInts);
    const FourInts row = __builtin_convertvector(y, FourInts);
    const FourInts first = row * plane.stride() + column;
    const auto corner = [&](int offset) {
        return Four{plane[first[0] + offset], plane[first[1] + offset], plane[first[2] + offset],
                    plane[first[3] + offset]};
    };
    const Four a = corner(0);
    const Four b = corner(1);
    const Four c = corner(plane.stride());
    const Four d = corner(plane.stride() + 1);
    const Four right = x - __builtin_convertvector(column, Four);
    const Four below = a + (b - a) * right;
    const Four above = c + (d - c) * right;
    return {below + (above - below) * (y - __builtin_convertvector(row, Four)),
            lesser(lesser(a, b), lesser(c, d)), greater(greater(a, b), greater(c, d))};
}

// Calls `visit(i, sample)` for each group of four faces on an axis. The sample is the value of `grid` at the
// points where the fluid was `seconds` ago.
template <class Visit>
void read_upstream(const Faces& velocity, int axis, const Plane<float>& plane, float seconds,
                   const Visit& visit) {
    const Plane<float>& other = velocity[1 - axis];
    const int along = velocity.step(axis);
    const int aside = velocity.step(1 - axis);
    for (int y = 1; y <= plane.size().y; ++y) {
        for (int x = 0; x < plane.stride(); x += 4) {
            const int i = plane.index({x, y});
            const Four ahead = velocity[axis].four(i) * seconds;
            const Four across = (other.four(i) + other.four(i - along) + other.four(i + aside) +
                                 other.four(i + aside - along)) *
                                (0.25f * seconds);
            visit(i,
                  read_between(plane, static_cast<float>(x) + Four{0, 1, 2, 3} - (axis == 0 ? ahead : across),
                               static_cast<float>(y) - (axis == 0 ? across : ahead)));
        }
    }
}

}  // namespace

Vec2 GridState::velocity_at(Vec2 point) const {
    return {read_between(velocity.x, spread(point.x + 0.5f), spread(point.y)).value[0],
            read_between(velocity.y, spread(point.x), spread(point.y + 0.5f)).value[0]};
}

void Current::advect(float seconds) {
    next_ = flow_.velocity;
    for (int axis = 0; axis < 2; ++axis) {
        const Plane<float>& own = flow_.velocity[axis];
        const Plane<float>& open = flow_.open[axis];
        guess_ = own;
        read_upstream(flow_.velocity, axis, own, seconds, [&](int i, const Reading& pulled) {
            guess_.set_four(i, open.four(i) > 0 ? pulled.value : own.four(i));
            least_.set_four(i, pulled.least);
            most_.set_four(i, pulled.most);
        });
        read_upstream(flow_.velocity, axis, guess_, -seconds, [&](int i, const Reading& back) {
            Four mended = lesser(greater(guess_.four(i) + 0.5f * (own.four(i) - back.value), least_.four(i)),
                                 most_.four(i));
            mended = greater(mended, -mended) > least_speed ? mended : 0;
            next_[axis].set_four(i, open.four(i) > 0 ? mended : own.four(i));
        });
    }
    std::swap(flow_.velocity, next_);
}

}  // namespace slosh
