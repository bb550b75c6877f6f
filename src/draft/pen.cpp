#include "slosh/draft/pen.h"

namespace slosh {

namespace {

// The automatic tangent bisects the incoming and outgoing directions. Its length is a third of the distance
// to the neighbour, so that the curve never loops.
DVec2 pull_at(std::span<const Knot> knots, bool closed, std::size_t i, std::size_t towards) {
    const std::size_t count = knots.size();
    if (knots[i].pull) return *knots[i].pull;
    if (!closed && (i == 0 || i + 1 == count)) return DVec2(0);
    const auto unit = [](DVec2 way) { return way == DVec2(0) ? way : glm::normalize(way); };
    const DVec2 at = knots[i].at;
    return unit(unit(at - knots[(i + count - 1) % count].at) + unit(knots[(i + 1) % count].at - at)) *
           glm::distance(at, knots[towards].at) / 3.0;
}

}  // namespace

Path curve_through(std::span<const Knot> knots, bool closed) {
    const std::size_t count = knots.size();
    Path path;
    if (count > 0) path.push_back({PathStep::Kind::move, knots.front().at});
    for (std::size_t from = 0; from + (closed ? 0 : 1) < count; ++from) {
        const std::size_t to = (from + 1) % count;
        std::array bends{knots[from].at + pull_at(knots, closed, from, to),
                         knots[to].at - pull_at(knots, closed, to, from)};
        const std::array<bool, 2> loose{bends[0] == knots[from].at, bends[1] == knots[to].at};
        if (loose[0] && !loose[1]) bends[0] = (knots[from].at + bends[1]) / 2.0;
        if (loose[1] && !loose[0]) bends[1] = (knots[to].at + bends[0]) / 2.0;
        path.push_back(
            {loose[0] && loose[1] ? PathStep::Kind::line : PathStep::Kind::cubic, knots[to].at, bends});
    }
    if (closed && count > 0) path.push_back({PathStep::Kind::close, knots.front().at});
    return path;
}

}  // namespace slosh
