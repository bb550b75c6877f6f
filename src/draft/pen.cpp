#include "slosh/draft/pen.h"

namespace slosh {

Path curve_through(std::span<const Knot> knots, bool closed) {
    const std::size_t count = knots.size();
    // A third of the way to the neighbour, along the line that halves the corner, so that it never loops.
    const auto pull_at = [&](std::size_t i, std::size_t towards) {
        if (knots[i].pull) return *knots[i].pull;
        const auto way = [&](std::size_t from, std::size_t to) {
            const DVec2 step = knots[to].at - knots[from].at;
            return step == DVec2(0) ? step : glm::normalize(step);
        };
        const bool is_end = !closed && (i == 0 || i + 1 == count);
        const DVec2 along = is_end ? DVec2(0) : way((i + count - 1) % count, i) + way(i, (i + 1) % count);
        return along == DVec2(0)
                   ? along
                   : glm::normalize(along) * glm::distance(knots[i].at, knots[towards].at) / 3.0;
    };
    Path path;
    if (count > 0) path.push_back({PathStep::Kind::move, knots.front().at});
    for (std::size_t from = 0; from + (closed ? 0 : 1) < count; ++from) {
        const std::size_t to = (from + 1) % count;
        std::array bends{knots[from].at + pull_at(from, to), knots[to].at - pull_at(to, from)};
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
