#include "slosh/game/floe.h"

#include "slosh/field/metaballs.h"
#include "slosh/field/tracer.h"
#include "slosh/geometry/pieces.h"

#include <algorithm>

namespace slosh {
namespace {

// All are in spacings, and a change to any is a change of the physics.
constexpr float ice_ball_radius = 1.45f;
constexpr double ice_threshold = 0.62;
constexpr double least_hole = 1;
constexpr float clearance = 0.3f;
constexpr float facet_error =
    0.18f;  // under the ripple of a resting surface, every particle would make a facet
constexpr double least_area = 16;
constexpr double least_thickness = 1.4;  // on average; a film of one layer stays liquid
constexpr std::size_t most_corners = 2'000;

}  // namespace

void Floe::save(ByteWriter& out) const {
    out.put_all(birthplace, birth_tick, static_cast<std::uint32_t>(outline.size()));
    for (const Loop& loop : outline) out.put_list(loop);
    out.put_list(grains);
}

Floe Floe::load(ByteReader& in) {
    Floe floe;
    in.get_all(floe.birthplace, floe.birth_tick);
    floe.outline.resize(in.get<std::uint32_t>());
    for (Loop& loop : floe.outline) in.get_list(loop);
    in.get_list(floe.grains);
    return floe;
}

bool Floe::is_like(const Floe& other) const {
    ByteWriter mine;
    ByteWriter its;
    save(mine);
    other.save(its);
    return mine.bytes() == its.bytes();
}

Outline ice_around(std::span<const Vec2> places, float spacing) {
    Outline outline =
        trace(Droplets(places, ice_ball_radius * spacing), {ice_threshold, least_hole * spacing}).outline;
    std::erase_if(outline, [&](const Loop& loop) {
        return std::abs(moments_of({loop}).area) < square(least_hole * spacing);
    });
    return simplified(outline, facet_error * spacing);
}

Outline loosened(const Outline& piece, float spacing) {
    return unite(simplified(eroded(piece, clearance * spacing), facet_error * spacing));
}

bool can_be_ice(const Outline& piece, float spacing) {
    const double area = moments_of(piece).area;
    std::size_t corners = 0;
    for (const Loop& loop : piece) corners += loop.size();
    return area >= least_area * square(spacing) &&
           2 * area >= least_thickness * spacing * perimeter_of(piece) && corners <= most_corners;
}

}  // namespace slosh
