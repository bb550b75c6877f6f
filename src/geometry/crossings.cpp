#include "slosh/geometry/crossings.h"

#include "slosh/base/error.h"

#include <algorithm>

namespace slosh::geometry {
namespace {

constexpr int max_crossings = 20'000;
constexpr int max_pairs = 50'000'000;

struct UpwardEdge {
    DVec2 low;
    DVec2 high;
};

std::optional<DVec2> crossing_of(const UpwardEdge& a, const UpwardEdge& b) {
    const auto side = [](const UpwardEdge& edge, DVec2 point) {
        return cross(edge.high - edge.low, point - edge.low);
    };
    const double low = side(b, a.low);
    const double high = side(b, a.high);
    if (low * high >= 0 || side(a, b.low) * side(a, b.high) >= 0) return std::nullopt;
    return a.low + (a.high - a.low) * (low / (low - high));
}

// Calls `found(point)` for each crossing until it returns false. The sweep goes upwards, as Clipper's does,
// so the number of pairs that it tests also bounds the cost of clipping.
template <class Found>
void sweep(const Outline& loops, const Found& found) {
    std::vector<UpwardEdge> edges;
    for_each_edge(loops, [&](Vec2 a, Vec2 b) {
        edges.push_back(a.y < b.y ? UpwardEdge{a, b} : UpwardEdge{b, a});
    });
    std::stable_sort(edges.begin(), edges.end(),
                     [](const UpwardEdge& a, const UpwardEdge& b) { return a.low.y < b.low.y; });

    int pairs = 0;
    for (auto a = edges.begin(); a != edges.end(); ++a) {
        for (auto b = a + 1; b != edges.end() && b->low.y <= a->high.y; ++b) {
            if (++pairs > max_pairs) {
                throw Error(ErrorCode::over_limit,
                            "too intricate: over {} pairs of edges lie at the same height", max_pairs);
            }
            const std::optional<DVec2> point = crossing_of(*a, *b);
            if (point && !found(*point)) return;
        }
    }
}

}  // namespace

std::optional<Vec2> find_crossing(const Loop& loop) {
    std::optional<Vec2> first;
    sweep({loop}, [&](DVec2 point) {
        first = Vec2(point);
        return false;
    });
    return first;
}

void check_complexity(const Outline& loops) {
    int crossings = 0;
    sweep(loops, [&](DVec2 /*point*/) { return ++crossings <= max_crossings; });
    if (crossings > max_crossings) {
        throw Error(ErrorCode::over_limit, "too intricate: edges cross each other over {} times",
                    max_crossings);
    }
}

}  // namespace slosh::geometry
