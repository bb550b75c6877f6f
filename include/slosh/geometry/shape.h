#pragma once

#include "slosh/geometry/outline.h"

#include <vector>

namespace slosh::geometry {

/// The set of points within `radius` of a polyline. A stroke with one point is a circle.
struct Stroke {
    std::vector<Vec2> points;
    float radius = 0;

    /// Calls `visit(from, to)` for every segment. A circle has one segment of zero length.
    template <class Visit>
    void for_each_segment(const Visit& visit) const {
        if (points.size() == 1) visit(points[0], points[0]);
        for (std::size_t i = 1; i < points.size(); ++i) visit(points[i - 1], points[i]);
    }

    float length() const {
        float sum = 0;
        for_each_segment([&](Vec2 from, Vec2 to) { sum += glm::distance(from, to); });
        return sum;
    }

    /// Returns the point at a distance along it, or its nearest end.
    Vec2 point_at(float distance) const;
};

/// Filled loops and strokes, which may overlap.
struct Drawing {
    Outline fills;
    std::vector<Stroke> strokes;

    void add(const Drawing& other);
};

/// A drawing with its overlaps merged. Collisions use the exact strokes, and all other code uses the outline.
struct Shape {
    Outline fills;  ///< The union of the filled loops, without the strokes.
    std::vector<Stroke> strokes;
    Outline outline;  ///< The union of the fills and the strokes.
};

/// Builds a shape whose outline follows round edges to within `tolerance`.
Shape make_shape(const Drawing& drawing, float tolerance);

/// Returns the outline of a disc, accurate to `tolerance`.
Outline disc(Vec2 centre, float radius, float tolerance);

/// Returns the loop round all points within `radius` of a segment, accurate to `tolerance`.
Loop capsule_outline(Vec2 from, Vec2 to, float radius, float tolerance);

/// Returns the pieces of a stroke that reach into a box.
std::vector<Stroke> pieces_within(const Stroke& stroke, const Aabb& box);

/// Returns a drawing that is the same inside the box, without the parts that lie far outside it.
Drawing cropped(const Drawing& drawing, const Aabb& box);

/// Returns the shape with every point p moved to (p - origin) * scale.
Shape transformed(Shape shape, Vec2 origin, float scale);

/// Returns the number of chords that approximate an arc to within `tolerance`.
int arc_chord_count(double radius, double radians, double tolerance);

}  // namespace slosh::geometry
