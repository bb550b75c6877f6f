// A bottleneck is a local minimum of the distance between two parts of the outline, measured through the
// inside. Each corner is tested against the nearby edges, which a sparse grid finds. Points that are close
// together along the same loop are skipped, because they only form a corner.

#include "slosh/geometry/narrows.h"

#include <algorithm>
#include <map>

namespace slosh {
namespace {

constexpr std::size_t most_tries = 20'000'000;
constexpr float slant = 0.02f;  // The cosine by which a crossing may differ from perpendicular.

struct Bend {
    Vec2 before;
    Vec2 at;
    Vec2 after;
    std::size_t loop;
    float along;  ///< The distance from the start of its loop.

    // Returns whether `heading` points inwards, and neither adjacent edge leans towards it.
    bool faces(Vec2 way) const {
        const Vec2 back = glm::normalize(before - at);
        const Vec2 on = glm::normalize(after - at);
        return glm::dot(way, back) < slant && glm::dot(way, on) < slant && cross(on - back, way) > 0;
    }
};

class NeckFinder {
public:
    NeckFinder(const Outline& outline, float width) : width_(width) {
        for (const Loop& loop : outline) {
            float along = 0;
            for (std::size_t i = 0; i < loop.size(); ++i) {
                const Vec2 after = loop[(i + 1) % loop.size()];
                add({loop[(i + loop.size() - 1) % loop.size()], loop[i], after, lengths_.size(), along});
                along += glm::distance(loop[i], after);
            }
            lengths_.push_back(along);
        }
    }

    std::vector<Segment> find() {
        for (const Bend& bend : bends_) {
            const auto [x, y] = cell_of(bend.at);
            for (int i = 0; i < 9 && tries_ < most_tries; ++i) {
                const auto cell = cells_.find({x + i % 3 - 1, y + i / 3 - 1});
                if (cell == cells_.end()) continue;
                for (const std::size_t edge : cell->second) try_across(bend, bends_[edge]);
                tries_ += cell->second.size();
            }
        }
        return std::move(found_);
    }

private:
    using Cell = std::pair<int, int>;

    Cell cell_of(Vec2 point) const {
        const glm::ivec2 cell = glm::floor(point / (2 * width_));
        return {cell.x, cell.y};
    }

    void add(const Bend& bend) {
        const int steps = static_cast<int>(glm::distance(bend.at, bend.after) / width_) + 1;
        for (int i = 0; i <= steps; ++i) {
            std::vector<std::size_t>& cell = cells_[cell_of(
                glm::mix(bend.at, bend.after, static_cast<float>(i) / static_cast<float>(steps)))];
            if (cell.empty() || cell.back() != bends_.size()) cell.push_back(bends_.size());
        }
        bends_.push_back(bend);
    }

    // Tests the corner against the edge that starts at the corner `edge`.
    void try_across(const Bend& bend, const Bend& edge) {
        const float length = glm::distance(edge.at, edge.after);
        const Vec2 along = (edge.after - edge.at) / length;
        const float ahead = std::max(glm::dot(bend.at - edge.at, along), 0.0f);
        const Vec2 nearest = edge.at + along * ahead;
        const float gap = glm::distance(bend.at, nearest);
        if (ahead > length || gap == 0 || gap >= width_) return;
        const float round = std::abs(edge.along + ahead - bend.along);
        if (bend.loop == edge.loop && std::min(round, lengths_[bend.loop] - round) < 5 * width_) return;
        const Vec2 way = (nearest - bend.at) / gap;
        if (bend.faces(way) && (ahead > 0 ? cross(way, along) > 0 : edge.faces(-way)))
            found_.push_back({bend.at, nearest});
    }

    float width_;
    std::vector<Bend> bends_;
    std::vector<float> lengths_;
    std::map<Cell, std::vector<std::size_t>> cells_;
    std::vector<Segment> found_;
    std::size_t tries_ = 0;
};

}  // namespace

std::vector<Segment> narrows_in(const Outline& outline, float width) {
    std::vector<Segment> narrows = NeckFinder(outline, width).find();
    std::stable_sort(narrows.begin(), narrows.end(), [](const Segment& a, const Segment& b) {
        return glm::distance(a.from, a.to) < glm::distance(b.from, b.to);
    });
    return narrows;
}

}  // namespace slosh
