#include "slosh/geometry/region.h"

#include <algorithm>

namespace slosh::geometry {

Region::Region(const Outline& outline) : bounds_(bounds_of(outline)) {
    constexpr std::size_t most_bands = 256;
    std::vector<Edge> edges;
    for_each_edge(outline, [&](Vec2 a, Vec2 b) { edges.push_back(a.y < b.y ? Edge{a, b} : Edge{b, a}); });
    bands_.resize(std::clamp<std::size_t>(edges.size() / 2, 1, most_bands));
    if (bounds_.size().y > 0) bands_per_unit_ = static_cast<float>(bands_.size()) / bounds_.size().y;
    for (const Edge& edge : edges) {
        for (std::size_t band = band_at(edge.low.y); band <= band_at(edge.high.y); ++band) {
            bands_[band].push_back(edge);
        }
    }
}

std::size_t Region::band_at(float y) const {
    return std::min(static_cast<std::size_t>((y - bounds_.low.y) * bands_per_unit_), bands_.size() - 1);
}

bool Region::contains(Vec2 point) const {
    if (!bounds_.contains(point)) return false;
    bool inside = false;
    for (const Edge& edge : bands_[band_at(point.y)]) {
        if (edge.spans(point.y) && edge.x_at(point.y) <= point.x) inside = !inside;
    }
    return inside;
}

bool Region::intersects_segment(Vec2 from, Vec2 to) const {
    const Aabb span = bounds_.intersection({glm::min(from, to), glm::max(from, to)});
    if (span.empty()) return false;
    for (std::size_t band = band_at(span.low.y); band <= band_at(span.high.y); ++band) {
        for (const Edge& edge : bands_[band]) {
            if (Segment{edge.low, edge.high}.crosses({from, to})) return true;
        }
    }
    return contains(to);
}

std::vector<float> Region::crossings_at(float y) const {
    std::vector<float> crossings;
    if (y < bounds_.low.y || y > bounds_.high.y) return crossings;
    for (const Edge& edge : bands_[band_at(y)]) {
        if (edge.spans(y)) crossings.push_back(edge.x_at(y));
    }
    std::sort(crossings.begin(), crossings.end());
    return crossings;
}

}  // namespace slosh::geometry
