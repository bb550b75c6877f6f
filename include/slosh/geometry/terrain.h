#pragma once

#include "slosh/base/bytes.h"
#include "slosh/geometry/shape.h"

#include <memory>

namespace slosh::geometry {

/// A solid that can be dug away. It is kept as exact polygons, so that even a sliver is whole. They are cut
/// into square chunks, so that digging costs the same however much has been dug elsewhere. Copies share the
/// chunks that are the same.
class Terrain {
public:
    /// What digging did. The boxes hold all that was taken away, and all edges that came or went.
    struct Change {
        double area = 0;
        std::vector<Aabb> boxes;
    };

    /// `detail` is the size of the smallest thing that matters, such as a particle.
    Terrain(const Outline& outline, float detail);

    Change dig(Vec2 from, Vec2 to, float radius);

    /// Returns the bounds that it had before any digging.
    const Aabb& bounds() const { return bounds_; }

    bool contains(Vec2 point) const;

    /// Returns whether any of it is within `radius` of the segment.
    bool reaches(Vec2 from, Vec2 to, float radius) const;

    /// Returns the edges of its surface whose bounds meet the box. The solid is on their left. Their order
    /// does not depend on the box.
    std::vector<Segment> edges_near(const Aabb& box) const;

    /// Returns loops that fill all of it in the box, and some beyond. They abut where chunks meet.
    Outline pieces_near(const Aabb& box) const;

    /// Returns the bounds of the chunks in which an earlier or a later copy differs.
    std::vector<Aabb> differences_from(const Terrain& other) const;

    /// Returns a counter that grows with each change. It is not part of the saved state.
    std::uint64_t revision() const { return revision_; }

    void save(ByteWriter& out) const;

    /// Returns boxes round all that changed, as `dig` does.
    std::vector<Aabb> load(ByteReader& in);

private:
    struct Chunk {
        Outline pieces;
        std::vector<Segment> surface{};  ///< The edges of the pieces, except where they abut a neighbour's.
        bool is_dug = false;
    };
    using ChunkPtr = std::shared_ptr<const Chunk>;

    glm::ivec2 coord_at(Vec2 point) const;
    Aabb bounds_of_chunk(glm::ivec2 coord) const;
    int index_of(glm::ivec2 coord) const { return coord.y * size_.x + coord.x; }
    glm::ivec2 coord_of(int index) const { return {index % size_.x, index / size_.x}; }
    const Chunk& chunk_at(glm::ivec2 coord) const;

    template <class Visit>
    void for_each_chunk(const Aabb& box, const Visit& visit) const;

    bool reaches(glm::ivec2 coord, Vec2 from, Vec2 to, float radius) const;
    std::vector<Segment> surface_of(glm::ivec2 coord) const;

    /// Replaces chunks, given in order. It finds their surfaces and their neighbours', and returns boxes
    /// round what changed. The solid itself differs only within `area`.
    std::vector<Aabb> replace(std::span<std::pair<int, Chunk>> changes, const Aabb& area);

    Aabb bounds_;
    float tolerance_;
    float chunk_size_;
    Vec2 origin_;
    glm::ivec2 size_;
    std::vector<ChunkPtr> chunks_;
    std::shared_ptr<const std::vector<ChunkPtr>> undug_;
    std::uint64_t revision_ = 0;
};

}  // namespace slosh::geometry
