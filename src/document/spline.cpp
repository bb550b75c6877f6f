#include "slosh/document/spline.h"

namespace slosh::document {

namespace {

// The automatic tangent bisects the incoming and outgoing directions. Its length is a third of the distance
// to the neighbour, so that the curve never loops.
DVec2 tangent_at(std::span<const ControlPoint> points, bool closed, std::size_t i, std::size_t towards) {
    const std::size_t count = points.size();
    if (points[i].tangent) return *points[i].tangent;
    if (!closed && (i == 0 || i + 1 == count)) return DVec2(0);
    const auto unit = [](DVec2 vector) { return vector == DVec2(0) ? vector : glm::normalize(vector); };
    const DVec2 at = points[i].at;
    return unit(unit(at - points[(i + count - 1) % count].at) + unit(points[(i + 1) % count].at - at)) *
           glm::distance(at, points[towards].at) / 3.0;
}

}  // namespace

geometry::Path curve_through(std::span<const ControlPoint> points, bool closed) {
    const std::size_t count = points.size();
    geometry::Path path;
    if (count > 0) path.push_back({geometry::PathStep::Kind::move, points.front().at});
    for (std::size_t from = 0; from + (closed ? 0 : 1) < count; ++from) {
        const std::size_t to = (from + 1) % count;
        std::array controls{points[from].at + tangent_at(points, closed, from, to),
                            points[to].at - tangent_at(points, closed, to, from)};
        const std::array<bool, 2> no_tangent{controls[0] == points[from].at, controls[1] == points[to].at};
        if (no_tangent[0] && !no_tangent[1]) controls[0] = (points[from].at + controls[1]) / 2.0;
        if (no_tangent[1] && !no_tangent[0]) controls[1] = (points[to].at + controls[0]) / 2.0;
        path.push_back({no_tangent[0] && no_tangent[1] ? geometry::PathStep::Kind::line
                                                       : geometry::PathStep::Kind::cubic,
                        points[to].at, controls});
    }
    if (closed && count > 0) path.push_back({geometry::PathStep::Kind::close, points.front().at});
    return path;
}

}  // namespace slosh::document
