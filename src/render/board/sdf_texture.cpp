// This file builds a narrow-band signed distance field. Each edge of the outline visits the texels within
// `range` of it, and each texel keeps the smallest squared distance. For an edge of length L,
//
//    distance² = max(|along| - L/2, 0)² + across²
//
// where `along` and `across` are measured from the edge's midpoint. A scanline fill with the even-odd rule
// then negates the distances inside the shape.

#include "render/board/sdf_texture.h"

#include "slosh/geometry/capsule.h"
#include "slosh/geometry/region.h"

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

// Accumulates the distance from each texel to the nearest edge.
class DistanceMap {
public:
    DistanceMap(Vec2 origin, gfx::Pixels size, float texel_size, float range)
        : origin_(origin),
          size_(size),
          texel_size_(texel_size),
          range_(range),
          values_(static_cast<std::size_t>(size.x) * size.y, square(range)) {}

    // The values are squared distances until `finish` is called.
    void add_edge(Vec2 from, Vec2 to) {
        if (!Segment{from, to}.bounds().expanded(range_).overlaps(
                {origin_, origin_ + Vec2(size_) * texel_size_}))
            return;
        // A long diagonal edge is split into pieces, so that their bounding boxes cover little more than the
        // band around the edge.
        const Vec2 span = to - from;
        const int pieces = static_cast<int>(std::min(std::abs(span.x), std::abs(span.y)) / (2 * range_)) + 1;
        const auto at = [&](int i) {
            return from + span * (static_cast<float>(i) / static_cast<float>(pieces));
        };
        for (int i = 0; i < pieces; ++i) add_piece(geometry::Capsule(at(i), at(i + 1), range_));
    }

    std::vector<float> finish(const geometry::Region& region) {
        for (float& value : values_) value = std::sqrt(value);
        for (int y = 0; y < size_.y; ++y) {
            const std::vector<float> crossings = region.crossings_at(centre_of(0, y).y);
            for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
                const int end = first_texel_after({crossings[i + 1], 0}).x;
                for (int x = first_texel_after({crossings[i], 0}).x; x < end; ++x)
                    values_[y * size_.x + x] *= -1;
            }
        }
        return std::move(values_);
    }

private:
    void add_piece(const geometry::Capsule piece) {
        const gfx::Pixels first = first_texel_after(piece.bounds().low);
        const gfx::Pixels end = first_texel_after(piece.bounds().high);
        const Vec2 step = Vec2(piece.axis.x, -piece.axis.y) * texel_size_;
        const float half = piece.length / 2;
        for (int y = first.y; y < end.y; ++y) {
            const Vec2 offset = centre_of(0, y) - piece.start;
            const float along = glm::dot(offset, piece.axis) - half;
            const float across = cross(piece.axis, offset);
            float* const row = values_.data() + std::ptrdiff_t{y} * size_.x;
            for (int x = first.x; x < end.x; ++x) {
                const float beyond_end = std::abs(along + step.x * static_cast<float>(x)) - half;
                const float squared =
                    square(positive_part(beyond_end)) + square(across + step.y * static_cast<float>(x));
                row[x] = squared < row[x] ? squared : row[x];
            }
        }
    }

    Vec2 centre_of(int x, int y) const { return origin_ + (Vec2(x, y) + 0.5f) * texel_size_; }
    gfx::Pixels first_texel_after(Vec2 point) const {
        return glm::clamp(glm::ceil((point - origin_) / texel_size_ - 0.5f), Vec2(0), Vec2(size_));
    }

    Vec2 origin_;
    gfx::Pixels size_;
    float texel_size_;
    float range_;
    std::vector<float> values_;
};

}  // namespace

std::vector<float> signed_distances(const geometry::Outline& outline, Vec2 corner, gfx::Pixels size,
                                    float texel_size, float range) {
    DistanceMap map(corner, size, texel_size, range);
    geometry::for_each_edge(outline, [&](Vec2 from, Vec2 to) { map.add_edge(from, to); });
    return map.finish(geometry::Region(outline));
}

std::vector<float> signed_distances(const geometry::Terrain& terrain, Vec2 corner, gfx::Pixels size,
                                    float texel_size, float range) {
    const Aabb box{corner, corner + Vec2(size) * texel_size};
    DistanceMap map(corner, size, texel_size, range);
    for (const auto& [from, to] : terrain.edges_near(box.expanded(range))) map.add_edge(from, to);
    return map.finish(geometry::Region(terrain.pieces_near(box)));
}

SdfTexture make_sdf_texture(const geometry::Outline& outline, float texel_size, float range, int max_texels) {
    const Aabb bounds = geometry::bounds_of(outline).expanded(range);
    constexpr float max_side = 2047;  // Every device allows a texture this wide.
    const Vec2 extent = bounds.size();
    texel_size = std::max({texel_size, std::sqrt(extent.x * extent.y / static_cast<float>(max_texels)),
                           extent.x / max_side, extent.y / max_side});
    return make_sdf_texture(outline, bounds, texel_size, range);
}

SdfTexture make_sdf_texture(const geometry::Outline& outline, const Aabb& bounds, float texel_size,
                            float range) {
    const gfx::Pixels size = gfx::Pixels(bounds.size() / texel_size) + 1;
    const std::vector<float> distances = signed_distances(outline, bounds.low, size, texel_size, range);
    return {{bounds.low, bounds.low + Vec2(size) * texel_size},
            texel_size,
            -*std::min_element(distances.begin(), distances.end()),
            gfx::Texture(size, gfx::r16f, distances.data())};
}

void draw_quad(const gfx::Program& program, const Aabb& box, const Pose& pose) {
    program.set("box", box).set("pose", glm::vec4(pose.position, pose.axis));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void draw_sdf(const gfx::Program& program, const SdfTexture& sdf, const Pose& pose) {
    draw_quad(program.set("sdf", sdf.texture, 0).set("sdf_texel", sdf.texel_size), sdf.box, pose);
}

}  // namespace slosh::render
