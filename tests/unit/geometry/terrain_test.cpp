#include "slosh/geometry/terrain.h"

#include "slosh/base/rng.h"
#include "slosh/geometry/capsule.h"
#include "slosh/geometry/outline_ops.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

constexpr float spacing = 0.0375f;
constexpr Aabb everywhere{Vec2(-9), Vec2(9)};

// Its left and top edges lie on the borders of chunks.
geometry::Terrain block() {
    return {{geometry::corners_of({{0, 0.1f}, {3, 2.5f}})}, spacing};
}

double length_of_surface(const geometry::Terrain& terrain) {
    double length = 0;
    for (const auto& [from, to] : terrain.edges_near(everywhere)) length += glm::distance(from, to);
    return length;
}

TEST(Terrain, HasNoSurfaceWhereItsChunksMeet) {
    geometry::Terrain terrain = block();
    EXPECT_NEAR(length_of_surface(terrain), 2 * (3 + 2.4), 1e-4);
    const geometry::Terrain::Change change = terrain.dig({1, 1.25f}, {2, 1.25f}, 0.2f);
    EXPECT_NEAR(change.area, 0.4 + pi * 0.04, 0.002);
    EXPECT_NEAR(length_of_surface(terrain), 2 * (3 + 2.4) + 2 + pi * 0.4, 0.01);
}

TEST(Terrain, IsWhatRandomStrokesLeaveAndItsSurfaceStaysClosed) {
    for (unsigned seed = 1; seed <= 10; ++seed) {
        Rng rng(seed);
        geometry::Terrain terrain = block();
        std::vector<geometry::Capsule> strokes;
        for (Vec2 at(1.5f); strokes.size() < 300;) {
            const float reach = seed % 2 == 0 ? 0.03f : 0.2f;
            const Vec2 to =
                glm::clamp(at + Vec2{rng.uniform(-reach, reach), rng.uniform(-reach, reach)}, -0.2f, 3.2f);
            strokes.emplace_back(at, to, 0.12f);
            terrain.dig(at, to, 0.12f);
            at = to;
        }
        for (int sample = 0; sample < 1500; ++sample) {
            const Vec2 point{rng.uniform(0.01f, 2.99f), rng.uniform(0.11f, 2.49f)};
            float nearest = 9;
            for (const geometry::Capsule& stroke : strokes)
                nearest = std::min(nearest, stroke.distance_to(point).distance);
            ASSERT_TRUE(std::abs(nearest) < 0.1f * spacing || terrain.contains(point) == (nearest > 0))
                << seed << ": " << nearest;
        }
        const std::vector<Segment> edges = terrain.edges_near(everywhere);
        for (const Segment& edge : edges) {
            ASSERT_TRUE(std::any_of(edges.begin(), edges.end(), [&](const Segment& next) {
                return next.from == edge.to;
            })) << seed;
        }
    }
}

TEST(Terrain, ASlowSpadeLeavesFewEdgesAndOneThatRestsChangesNothing) {
    geometry::Terrain terrain = block();
    const auto at = [](int step) { return Vec2(1.5f, 1.3f) + 0.7f * Vec2(direction(0.002 * step)); };
    for (int step = 0; step < 1500; ++step) terrain.dig(at(step), at(step + 1), 0.2f);
    EXPECT_LT(terrain.edges_near(everywhere).size(), 300U);
    terrain.dig(at(1500), at(1500), 0.2f);
    const std::uint64_t revision = terrain.revision();
    EXPECT_TRUE(terrain.dig(at(1500), at(1500), 0.2f).boxes.empty());
    EXPECT_EQ(terrain.revision(), revision);
}

TEST(Terrain, LoadsBackwardsAndForwardsAndSaysWhatChanged) {
    geometry::Terrain terrain = block();
    std::vector<std::pair<Bytes, std::vector<Segment>>> states;
    for (const float x : {0.5f, 2.4f, 0.7f}) {
        ByteWriter out;
        terrain.save(out);
        states.emplace_back(out.take(), terrain.edges_near(everywhere));
        terrain.dig({x, 3}, {x, 1}, 0.2f);
    }
    for (const int index : {0, 2, 1}) {
        const std::vector<Segment> before = terrain.edges_near(everywhere);
        ByteReader in(states[index].first);
        const std::vector<Aabb> boxes = terrain.load(in);
        EXPECT_EQ(terrain.edges_near(everywhere), states[index].second);
        for (const Segment& edge : states[index].second) {
            EXPECT_TRUE(std::count(before.begin(), before.end(), edge) > 0 ||
                        std::any_of(boxes.begin(), boxes.end(),
                                    [&](const Aabb& box) { return box.contains(edge.bounds()); }));
        }
    }
}

}  // namespace
}  // namespace slosh
