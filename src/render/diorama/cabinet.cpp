#include "cabinet.h"

#include "livery.h"
#include "slosh/render/camera.h"

#include <algorithm>

namespace slosh {

Cabinet::Cabinet(const Level& level)
    : trim(trim_of(level)),
      frame(level.board().grown(trim)),
      depth((level.view == View::side ? 5.4f : 1.9f) * trim),
      top(depth + 0.7f * trim),
      middle(level.view == View::side ? (depth - 0.35f * trim) / 2 : 0),
      thickest(level.view == View::side ? middle + 0.6f * trim : 1.15f * trim),
      front(depth - 0.35f * trim) {
    if (level.view == View::side) return;
    // A ball sticks out above a tray. The height is limited, so a very large ball is flattened.
    for (const Body& body : level.bodies)
        top = std::max(top, std::min(2.1f * ball_radius_of(body).value_or(0), 7 * trim));
}

}  // namespace slosh
