#pragma once

#include "slosh/geometry/region.h"
#include "slosh/geometry/shape.h"

#include <box2d/box2d.h>

#include <vector>

// Our shapes as Box2D's. Lengths here are in Box2D's units.

namespace slosh {

inline b2Vec2 to_box2d(Vec2 v) {
    return {v.x, v.y};
}

inline Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

/// The convex parts of one body. They are built field by field, so that no shape can reach an assertion.
struct Parts {
    std::vector<b2PolygonShape> polygons;
    std::vector<b2CircleShape> circles;

    explicit Parts(const Shape& shape);

    /// A point well inside the body and near its centre of mass, which may itself lie in a hollow.
    Vec2 inner_point() const;
};

/// The outline of the walls, as one-sided edges that know their neighbours, so that bodies do not catch on
/// joins.
class WallEdges {
public:
    explicit WallEdges(const Outline& room);

    std::size_t size() const { return edges_.size(); }
    const b2EdgeShape& operator[](std::size_t index) const { return edges_[index]; }

    /// The edges that may touch the box, in rising order.
    std::vector<int> near(const Box& box) const;

    /// The shortest move that takes a point out of the walls and onto the board. Zero if it is there.
    Vec2 way_out(Vec2 point) const;

private:
    Region room_;
    std::vector<b2EdgeShape> edges_;
    b2DynamicTree tree_;
};

}  // namespace slosh
