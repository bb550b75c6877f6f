#include "slosh/geometry/shape.h"

#include "slosh/base/pose.h"
#include "slosh/geometry/capsule.h"

#include <algorithm>
#include <cmath>

namespace slosh::geometry {
namespace {

// Builds the boundary of a stroke. It goes out along the right side, around the end, and back along the other
// side. The loop may cross itself, but its winding number is positive wherever the stroke covers.
class StrokeOutliner {
public:
    StrokeOutliner(double radius, double tolerance) : radius_(radius), tolerance_(tolerance) {}

    Loop trace(const std::vector<Vec2>& points) {
        if (points.size() == 1) {
            arc(points[0], {1, 0}, pi);
            arc(points[0], {-1, 0}, pi);
            return std::move(loop_);
        }
        std::vector<DVec2> round_trip(points.begin(), points.end());
        round_trip.insert(round_trip.end(), points.rbegin() + 1, points.rend() - 1);
        const std::size_t count = round_trip.size();
        for (std::size_t i = 0; i < count; ++i) {
            corner(round_trip[i], round_trip[i] - round_trip[(i + count - 1) % count],
                   round_trip[(i + 1) % count] - round_trip[i]);
        }
        return std::move(loop_);
    }

private:
    void corner(DVec2 at, DVec2 in, DVec2 out) {
        const DVec2 before = -perp(in) / glm::length(in);
        const DVec2 after = -perp(out) / glm::length(out);
        const double sin = cross(before, after);
        const double cos = glm::dot(before, after);
        const double turn = sin == 0 && cos < 0 ? pi : arc_tangent(sin, cos);

        // A shallow corner needs only the mitre point, where the two offset edges meet.
        if (cos > 0) {
            const DVec2 mitre = (before + after) * (radius_ / (1 + cos));
            const double cut = radius_ * std::abs(sin) / (1 + cos);
            const bool fits = turn >= 0 ? glm::length(mitre) - radius_ <= tolerance_
                                        : 2 * cut <= std::min(glm::length(in), glm::length(out));
            if (fits) {
                loop_.emplace_back(at + mitre);
                return;
            }
        }
        if (turn >= 0) {
            arc(at, before, turn);
        } else {
            loop_.emplace_back(at + before * radius_);
            loop_.emplace_back(at);
        }
        loop_.emplace_back(at + after * radius_);
    }

    // Adds every point of an arc except the last.
    void arc(DVec2 centre, DVec2 from, double radians) {
        const int chords = arc_chord_count(radius_, radians, tolerance_);
        for (int i = 0; i < chords; ++i) {
            const DVec2 turn = direction(radians * i / chords);
            loop_.emplace_back(centre + (from * turn.x + perp(from) * turn.y) * radius_);
        }
    }

    double radius_;
    double tolerance_;
    Loop loop_;
};

// Removes redundant points, because each one would cost a capsule and two Box2D shapes.
std::vector<Vec2> simplified(const std::vector<Vec2>& points, float tolerance) {
    constexpr std::size_t max_skip = 64;
    std::vector<Vec2> kept{points.front()};
    for (std::size_t from = 0, to = 1; to < points.size(); ++to) {
        if (to + 1 < points.size() && to - from < max_skip) {
            const Capsule chord(points[from], points[to + 1], tolerance / 2);
            const auto on_chord = [&](Vec2 point) { return chord.distance_to(point).distance <= 0; };
            if (std::all_of(&points[from + 1], &points[to + 1], on_chord)) continue;
        }
        if (glm::distance(kept.back(), points[to]) > tolerance / 16) kept.push_back(points[to]);
        from = to;
    }
    return kept;
}

// Adds the pieces of the stroke whose centre line is inside the box.
void crop_stroke(const Stroke& stroke, const Aabb& box, std::vector<Stroke>& pieces) {
    bool joined = false;
    stroke.for_each_segment([&](Vec2 from, Vec2 to) {
        const DVec2 delta = DVec2(to) - DVec2(from);
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 2; ++axis) {
            const double low = static_cast<double>(box.low[axis]) - from[axis];
            const double high = static_cast<double>(box.high[axis]) - from[axis];
            if (delta[axis] != 0) {
                enter = std::max(enter, std::min(low / delta[axis], high / delta[axis]));
                leave = std::min(leave, std::max(low / delta[axis], high / delta[axis]));
            } else if (low > 0 || high < 0) {
                leave = -1;
            }
        }
        if (enter <= leave) {
            if (!joined) pieces.push_back({{Vec2(DVec2(from) + delta * enter)}, stroke.radius});
            pieces.back().points.push_back(leave == 1 ? to : Vec2(DVec2(from) + delta * leave));
        }
        joined = enter <= leave && leave == 1;
    });
}

}  // namespace

Vec2 Stroke::point_at(float distance) const {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const float step = glm::distance(points[i - 1], points[i]);
        if (distance < step)
            return distance <= 0 ? points[i - 1] : glm::mix(points[i - 1], points[i], distance / step);
        distance -= step;
    }
    return points.back();
}

void Drawing::add(const Drawing& other) {
    fills.insert(fills.end(), other.fills.begin(), other.fills.end());
    strokes.insert(strokes.end(), other.strokes.begin(), other.strokes.end());
}

int arc_chord_count(double radius, double radians, double tolerance) {
    constexpr double max_step = pi / 8;
    constexpr double min_step = pi / 512;
    const double step = std::clamp(std::sqrt(8 * tolerance / radius), min_step, max_step);
    return std::max(1, static_cast<int>(std::ceil(std::abs(radians) / step)));
}

Shape make_shape(const Drawing& drawing, float tolerance) {
    Shape shape{unite(drawing.fills), drawing.strokes, {}};
    Outline loops = shape.fills;
    for (Stroke& stroke : shape.strokes) {
        stroke.points = simplified(stroke.points, tolerance);
        loops.push_back(StrokeOutliner(stroke.radius, tolerance).trace(stroke.points));
    }
    shape.outline = shape.strokes.empty() ? shape.fills : unite(loops);
    return shape;
}

Outline disc(Vec2 centre, float radius, float tolerance) {
    return make_shape({{}, {{{centre}, radius}}}, tolerance).outline;
}

Loop capsule_outline(Vec2 from, Vec2 to, float radius, float tolerance) {
    return StrokeOutliner(radius, tolerance).trace(from == to ? std::vector{from} : std::vector{from, to});
}

std::vector<Stroke> pieces_within(const Stroke& stroke, const Aabb& box) {
    std::vector<Stroke> pieces;
    crop_stroke(stroke, box.expanded(stroke.radius), pieces);
    return pieces;
}

Drawing cropped(const Drawing& drawing, const Aabb& box) {
    Drawing kept{intersect(drawing.fills, {corners_of(box)}), {}};
    for (const Stroke& stroke : drawing.strokes)
        crop_stroke(stroke, box.expanded(stroke.radius), kept.strokes);
    return kept;
}

Shape transformed(Shape shape, Vec2 origin, float scale) {
    const auto move = [&](std::vector<Vec2>& points) {
        for (Vec2& point : points) point = (point - origin) * scale;
    };
    for (Loop& loop : shape.fills) move(loop);
    for (Loop& loop : shape.outline) move(loop);
    for (Stroke& stroke : shape.strokes) {
        move(stroke.points);
        stroke.radius *= scale;
    }
    return shape;
}

}  // namespace slosh::geometry
