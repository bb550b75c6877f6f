#pragma once

#include "slosh/geometry/region.h"
#include "slosh/geometry/terrain.h"

#include <box2d/box2d.h>

#include <vector>

// These types convert shapes to Box2D's. All lengths here are in Box2D's units.

namespace slosh::physics {

inline b2Vec2 to_box2d(Vec2 v) {
    return {v.x, v.y};
}

inline Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

/// The convex decomposition of one body. The Box2D shapes are filled in field by field, so that no input can
/// trigger an assertion in Box2D.
struct ConvexShapes {
    std::vector<b2PolygonShape> polygons;
    std::vector<b2CircleShape> circles;

    explicit ConvexShapes(const geometry::Shape& shape);

    /// Returns a point well inside the body and near its centre of mass. The centre of mass itself may be
    /// outside a concave body.
    Vec2 inner_point() const;
};

/// The outline of the walls as one-sided Box2D edges. Each edge knows its neighbours, so that bodies do not
/// catch on the joins.
class WallEdges {
public:
    /// The sand may be null. It is in metres, which `scale` converts.
    WallEdges(const geometry::Outline& free_space, std::shared_ptr<const geometry::Terrain> sand,
              float scale);

    std::size_t size() const { return edges_.size(); }
    const b2EdgeShape& operator[](std::size_t index) const { return edges_[index]; }

    /// Returns the indices of the edges that may touch the box, in ascending order.
    std::vector<int> query(const Aabb& box) const;

    /// Returns the edges that the sand has now, and that may touch the box.
    std::vector<b2EdgeShape> sand_near(const Aabb& box) const;

    /// Returns whether a point that moves from free space meets a wall or the sand.
    bool blocks(Vec2 from, Vec2 to) const;

    /// Returns the shortest translation that moves a point out of the walls. It is zero for a point in free
    /// space.
    Vec2 depenetration(Vec2 point) const;

private:
    geometry::Region free_space_;
    std::vector<b2EdgeShape> edges_;
    b2DynamicTree tree_;
    std::shared_ptr<const geometry::Terrain> sand_;
    float scale_;
};

}  // namespace slosh::physics
