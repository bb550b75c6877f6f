#include "slosh/level/level.h"

#include "slosh/level/tilt.h"

#include <algorithm>
#include <cmath>

namespace slosh {

Kinds Level::given_kinds() const {
    Kinds given = 0;
    for (const auto& [outline, stuff] : pools) given |= only(stuff.kind());
    for (const Tap& tap : taps) given |= only(tap.stuff.kind());
    return given;
}

double Level::most_particles() const {
    double particles = 0;
    for (const auto& [outline, stuff] : pools)
        particles += moments_of(outline).area / square<double>(spacing);
    for (const Tap& tap : taps) particles += tap.stock;
    return particles;
}

bool Level::has_any(Zone::Kind kind) const {
    return std::any_of(zones.begin(), zones.end(), [&](const Zone& zone) { return zone.kind == kind; });
}

std::vector<Kind> Level::inks() const {
    std::vector<Kind> used;
    for (Kind kind = 0; kind < kind_count(); ++kind) {
        if (has(kinds, kind)) used.push_back(kind);
    }
    return used;
}

Kinds Level::hot_kinds() const {
    Kinds hot = 0;
    for (Kind kind = 0; kind < kind_count(); ++kind) hot |= liquids[kind].material.hot ? only(kind) : 0;
    return hot & kinds;
}

bool Level::is_plain() const {
    static const std::uint32_t blue = usual_liquids()[kind::water].colour;
    const Species& water = liquids[kind::water];
    return (kinds & (any_liquid | only(kind::stone)) & ~only(kind::water)) == 0 && !dyed &&
           water.colour == blue && !water.material.gas;
}

Vec2 centre_of(const Body& body) {
    return moments_of(body.shape.outline).centre;
}

Shape own_shape_of(const Body& body) {
    return reframed(body.shape, centre_of(body), 1);
}

double drive_speed_of(const Body& body) {
    if (!body.drive) return 0;
    const Drive& drive = *body.drive;
    const double turning = std::abs(drive.spin) * reach_from(centre_of(body), body.shape.outline);
    return turning + (drive.slide_ticks > 0 ? drive.track_length() / seconds_in(drive.slide_ticks) : 0);
}

}  // namespace slosh
