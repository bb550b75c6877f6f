// This is a trapezoidal decomposition. Vertical cuts through every corner divide the outline into trapezoids.
// A sweep from left to right merges each trapezoid into the piece before it, if that piece stays convex.

#include "slosh/geometry/convex_decomposition.h"

#include <algorithm>

namespace slosh::geometry {
namespace {

struct Edge {
    Vec2 left;
    Vec2 right;

    double height_at(double x) const {
        if (x == right.x) return right.y;
        return left.y + (static_cast<double>(right.y) - left.y) * (x - left.x) /
                            (static_cast<double>(right.x) - left.x);
    }

    Vec2 at(float x) const { return {x, static_cast<float>(height_at(x))}; }
};

// The lower or the upper boundary of a piece.
struct Chain {
    std::vector<Vec2> points;
    const Edge* edge;

    Chain(const Edge* first, float from, float to) : points{first->at(from), first->at(to)}, edge(first) {}

    // Returns a positive value if `next` turns left from the current edge.
    double turn_onto(const Edge* next) const {
        return cross(DVec2(edge->right) - DVec2(edge->left), DVec2(next->right) - DVec2(next->left));
    }

    void extend(const Edge* next, float to) {
        if (next == edge) points.pop_back();
        points.push_back(next->at(to));
        edge = next;
    }
};

struct Piece {
    Chain lower;
    Chain upper;

    bool can_extend(const Edge* below, const Edge* above, float from, std::size_t max_corners) const {
        const std::size_t corners = lower.points.size() + upper.points.size() +
                                    (below == lower.edge ? 0 : 1) + (above == upper.edge ? 0 : 1);
        return lower.points.back() == below->at(from) && upper.points.back() == above->at(from) &&
               lower.points.back() != upper.points.back() && lower.turn_onto(below) >= 0 &&
               upper.turn_onto(above) <= 0 && corners <= max_corners;
    }

    Loop loop() const {
        Loop corners = lower.points;
        corners.insert(corners.end(), upper.points.rbegin(), upper.points.rend());
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        if (corners.front() == corners.back()) corners.pop_back();
        return corners;
    }
};

}  // namespace

std::vector<Loop> decompose_convex(const Outline& outline, std::size_t max_corners) {
    std::vector<Edge> edges;
    std::vector<float> cuts;
    for_each_edge(outline, [&](Vec2 a, Vec2 b) {
        edges.push_back(a.x < b.x ? Edge{a, b} : Edge{b, a});
        cuts.push_back(a.x);
    });
    std::sort(cuts.begin(), cuts.end());
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());

    std::vector<Loop> done;
    std::vector<Piece> open;
    const auto close_all = [&] {
        for (const Piece& piece : open) {
            Loop loop = piece.loop();
            if (moments_of({loop}).area > 0) done.push_back(std::move(loop));
        }
    };
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const float from = cuts[i - 1];
        const float to = cuts[i];
        std::vector<const Edge*> active_edges;
        for (const Edge& edge : edges) {
            if (edge.left.x <= from && edge.right.x >= to) active_edges.push_back(&edge);
        }
        const double middle = (static_cast<double>(from) + to) / 2;
        std::stable_sort(active_edges.begin(), active_edges.end(), [&](const Edge* a, const Edge* b) {
            return a->height_at(middle) < b->height_at(middle);
        });

        std::vector<Piece> next;
        for (std::size_t j = 0; j + 1 < active_edges.size(); j += 2) {
            const auto before = std::find_if(open.begin(), open.end(), [&](const Piece& piece) {
                return piece.can_extend(active_edges[j], active_edges[j + 1], from, max_corners);
            });
            if (before == open.end()) {
                next.push_back({Chain(active_edges[j], from, to), Chain(active_edges[j + 1], from, to)});
                continue;
            }
            before->lower.extend(active_edges[j], to);
            before->upper.extend(active_edges[j + 1], to);
            next.push_back(std::move(*before));
            open.erase(before);
        }
        close_all();
        open = std::move(next);
    }
    close_all();
    return done;
}

}  // namespace slosh::geometry
