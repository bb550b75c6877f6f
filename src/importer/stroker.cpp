#include "importer/stroker.h"

#include "slosh/geometry/outline_ops.h"

#include <algorithm>

namespace slosh::importer {
namespace {

// Covers a stroke with one piece for each segment, join and cap. Neighbours share their corners exactly, so
// no crack is left between them.
class Stroker {
public:
    Stroker(const StrokeStyle& style, double tolerance) : style_(style), tolerance_(tolerance) {}

    void add_line(geometry::Loop points) {
        points.erase(std::unique(points.begin(), points.end()), points.end());
        const std::size_t last = points.size() - 1;
        const auto side = [&](std::size_t i) {
            return last == 0 ? DVec2(0, style_.radius)
                             : perp(glm::normalize(DVec2(points[i + 1]) - DVec2(points[i]))) * style_.radius;
        };
        for (std::size_t i = 0; i < last; ++i) {
            const DVec2 from = points[i];
            const DVec2 to = points[i + 1];
            if (i > 0) add_join(from, side(i - 1), side(i));
            add_piece({from + side(i), from, from - side(i), to - side(i), to, to + side(i)});
        }
        if (last > 0 && points.front() == points.back())
            return add_join(points.front(), side(last - 1), side(0));
        add_cap(points.front(), side(0));
        add_cap(points.back(), -side(last - 1));
    }

    geometry::Outline finish() const { return geometry::unite_all(pieces_); }

private:
    void add_piece(const std::vector<DVec2>& corners) {
        geometry::Outline piece{{corners.begin(), corners.end()}};
        if (geometry::moments_of(piece).area < 0) std::reverse(piece[0].begin(), piece[0].end());
        pieces_.push_back(std::move(piece));
    }

    void add_sector(DVec2 centre, DVec2 from, DVec2 to, double radians) {
        std::vector<DVec2> corners{centre, centre + from};
        const int chords = geometry::arc_chord_count(style_.radius, std::abs(radians), tolerance_);
        for (int i = 1; i < chords; ++i) {
            const DVec2 turn = direction(radians * i / chords);
            corners.push_back(centre + from * turn.x + perp(from) * turn.y);
        }
        corners.push_back(centre + to);
        add_piece(corners);
    }

    // `side` is to the left of someone who faces the line.
    void add_cap(DVec2 end, DVec2 side) {
        if (style_.cap == StrokeStyle::Cap::round) add_sector(end, side, -side, pi);
        if (style_.cap == StrokeStyle::Cap::square)
            add_piece({end, end + side, end + side + perp(side), end - side + perp(side), end - side});
    }

    void add_join(DVec2 corner, DVec2 left_before, DVec2 left_after) {
        const double turn = arc_tangent(cross(left_before, left_after), glm::dot(left_before, left_after));
        const DVec2 before = turn > 0 ? -left_before : left_before;
        const DVec2 after = turn > 0 ? -left_after : left_after;
        if (style_.join == StrokeStyle::Join::round) return add_sector(corner, before, after, turn);
        const double half_cosine = direction(turn / 2).x;
        if (style_.join == StrokeStyle::Join::bevel || half_cosine * style_.miter_limit < 1)
            return add_piece({corner, corner + before, corner + after});
        add_piece(
            {corner, corner + before, corner + (before + after) / (2 * square(half_cosine)), corner + after});
    }

    StrokeStyle style_;
    double tolerance_;
    std::vector<geometry::Outline> pieces_;
};

}  // namespace

geometry::Outline stroke_outline(const StrokeStyle& style, const geometry::Outline& lines, double tolerance) {
    Stroker stroker(style, tolerance);
    for (const geometry::Loop& line : lines) stroker.add_line(line);
    return stroker.finish();
}

}  // namespace slosh::importer
