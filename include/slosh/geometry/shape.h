#pragma once

#include "slosh/geometry/outline.h"

#include <vector>

namespace slosh {

/// All that lies within `radius` of a line through the points. With one point it is a circle.
struct Stroke {
    std::vector<Vec2> points;
    float radius = 0;

    /// Calls `visit(from, to)` for every segment. A circle has one, of no length.
    template <class Visit>
    void for_each_segment(const Visit& visit) const {
        if (points.size() == 1) visit(points[0], points[0]);
        for (std::size_t i = 1; i < points.size(); ++i) visit(points[i - 1], points[i]);
    }
};

/// Filled loops and strokes, which may overlap.
struct Drawing {
    Outline fills;
    std::vector<Stroke> strokes;

    void add(const Drawing& other);
};

/// A drawing made ready for use. Strokes stay exact for collisions; the outline serves all else.
struct Shape {
    Outline fills;  ///< Merged, without the strokes.
    std::vector<Stroke> strokes;
    Outline outline;  ///< Of fills and strokes together.
};

/// The outline follows round edges to within `tolerance`.
Shape shape_of(const Drawing& drawing, float tolerance);

/// The outline of a disc, to within `tolerance`.
Outline disc(Vec2 centre, float radius, float tolerance);

/// A drawing that is the same inside the box, less what lies far outside it.
Drawing cropped(const Drawing& drawing, const Box& box);

/// The shape with every point p at (p - origin) * scale.
Shape reframed(Shape shape, Vec2 origin, float scale);

/// How many chords follow an arc to within `tolerance`.
int chords_for(double radius, double radians, double tolerance);

}  // namespace slosh
