#include "slosh/level/level.h"

#include "slosh/level/tilt.h"

#include <cmath>

namespace slosh {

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
