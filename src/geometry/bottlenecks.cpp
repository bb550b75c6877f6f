// A bottleneck is a local minimum of the distance between two parts of the outline, measured through the
// inside. Each corner is tested against the nearby edges, which a sparse grid finds. Points that are close
// together along the same loop are skipped, because they only form a corner.

#include "slosh/geometry/bottlenecks.h"

#include <algorithm>
#include <map>

namespace slosh::geometry {
namespace {

constexpr std::size_t max_tests = 20'000'000;
constexpr float max_slant = 0.02f;  // The cosine by which a crossing may differ from perpendicular.

struct Corner {
    Vec2 previous;
    Vec2 position;
    Vec2 next;
    std::size_t loop;
    float arc_length;  ///< The distance from the start of its loop.

    // Returns whether `heading` points inwards, and neither adjacent edge leans towards it.
    bool faces(Vec2 heading) const {
        const Vec2 to_previous = glm::normalize(previous - position);
        const Vec2 to_next = glm::normalize(next - position);
        return glm::dot(heading, to_previous) < max_slant && glm::dot(heading, to_next) < max_slant &&
               cross(to_next - to_previous, heading) > 0;
    }
};

class BottleneckFinder {
public:
    BottleneckFinder(const Outline& outline, float width) : width_(width) {
        for (const Loop& loop : outline) {
            float along = 0;
            for (std::size_t i = 0; i < loop.size(); ++i) {
                const Vec2 after = loop[(i + 1) % loop.size()];
                add({loop[(i + loop.size() - 1) % loop.size()], loop[i], after, perimeters_.size(), along});
                along += glm::distance(loop[i], after);
            }
            perimeters_.push_back(along);
        }
    }

    std::vector<Segment> find() {
        for (const Corner& corner : corners_) {
            const auto [x, y] = cell_of(corner.position);
            for (int i = 0; i < 9 && tests_ < max_tests; ++i) {
                const auto cell = cells_.find({x + i % 3 - 1, y + i / 3 - 1});
                if (cell == cells_.end()) continue;
                for (const std::size_t edge : cell->second) test_pair(corner, corners_[edge]);
                tests_ += cell->second.size();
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

    void add(const Corner& corner) {
        const int steps = static_cast<int>(glm::distance(corner.position, corner.next) / width_) + 1;
        for (int i = 0; i <= steps; ++i) {
            std::vector<std::size_t>& cell = cells_[cell_of(
                glm::mix(corner.position, corner.next, static_cast<float>(i) / static_cast<float>(steps)))];
            if (cell.empty() || cell.back() != corners_.size()) cell.push_back(corners_.size());
        }
        corners_.push_back(corner);
    }

    // Tests the corner against the edge that starts at the corner `edge`.
    void test_pair(const Corner& corner, const Corner& edge) {
        const float length = glm::distance(edge.position, edge.next);
        const Vec2 along = (edge.next - edge.position) / length;
        const float projection = std::max(glm::dot(corner.position - edge.position, along), 0.0f);
        const Vec2 nearest = edge.position + along * projection;
        const float gap = glm::distance(corner.position, nearest);
        if (projection > length || gap == 0 || gap >= width_) return;
        const float arc_distance = std::abs(edge.arc_length + projection - corner.arc_length);
        if (corner.loop == edge.loop &&
            std::min(arc_distance, perimeters_[corner.loop] - arc_distance) < 5 * width_)
            return;
        const Vec2 heading = (nearest - corner.position) / gap;
        if (corner.faces(heading) && (projection > 0 ? cross(heading, along) > 0 : edge.faces(-heading)))
            found_.push_back({corner.position, nearest});
    }

    float width_;
    std::vector<Corner> corners_;
    std::vector<float> perimeters_;
    std::map<Cell, std::vector<std::size_t>> cells_;
    std::vector<Segment> found_;
    std::size_t tests_ = 0;
};

}  // namespace

std::vector<Segment> find_bottlenecks(const Outline& outline, float width) {
    std::vector<Segment> bottlenecks = BottleneckFinder(outline, width).find();
    std::stable_sort(bottlenecks.begin(), bottlenecks.end(), [](const Segment& a, const Segment& b) {
        return glm::distance(a.from, a.to) < glm::distance(b.from, b.to);
    });
    return bottlenecks;
}

}  // namespace slosh::geometry
