#include "slosh/level/level.h"

#include "slosh/core/bytes.h"
#include "slosh/core/trig.h"
#include "slosh/level/tilt.h"

#include <cmath>

namespace slosh {
namespace {

template <class T>
void put_count(ByteWriter& out, const std::vector<T>& list) {
    out.put(static_cast<std::uint32_t>(list.size()));
}

void put(ByteWriter& out, const Outline& outline) {
    put_count(out, outline);
    for (const Loop& loop : outline) out.put_list(loop);
}

void put(ByteWriter& out, const Shape& shape) {
    put(out, shape.fills);
    put_count(out, shape.strokes);
    for (const Stroke& stroke : shape.strokes) {
        out.put_list(stroke.points);
        out.put(stroke.radius);
    }
}

template <class... T>
void put_all(ByteWriter& out, const T&... values) {
    (out.put(values), ...);
}

}  // namespace

Vec2 centre_of(const Body& body) {
    return moments_of(body.shape.outline).centre;
}

Shape own_shape_of(const Body& body) {
    return reframed(body.shape, centre_of(body), 1);
}

double drive_speed_of(const Body& body) {
    const double turning = to_radians(std::abs(body.spin)) * reach_from(centre_of(body), body.shape.outline);
    return turning + (body.slide_ticks > 0 ? glm::length(body.slide_by) / seconds_in(body.slide_ticks) : 0);
}

std::uint64_t digest_of(const Level& level) {
    ByteWriter out;
    put_all(out, level.size, level.view, level.gravity, level.max_tilt, level.spacing);
    put(out, level.walls);
    put(out, level.water);
    put_count(out, level.bodies);
    for (const Body& body : level.bodies) {
        put(out, body.shape);
        put_all(out, body.density, body.friction, body.bounce, body.driven, body.spin, body.slide_by,
                body.slide_ticks);
    }
    put_count(out, level.drains);
    for (const Outline& drain : level.drains) put(out, drain);
    for (const Goal& goal : level.goals) {
        put(out, goal.outline);
        put_all(out, goal.need, goal.amount.value_or(-1));
    }
    return hash_of(out.bytes());
}

}  // namespace slosh
