#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/geometry/capsule_grid.h"
#include "slosh/geometry/convex_decomposition.h"
#include "slosh/geometry/crossings.h"
#include "slosh/geometry/path_data.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr float tolerance = 0.0005f;

geometry::Outline path(std::string_view data) {
    return geometry::flatten_path(data, {tolerance, 1000, 10'000});
}

Vec2 random_point(Rng& rng) {
    return {rng.uniform(0, 4), rng.uniform(0, 4)};
}

geometry::Drawing random_drawing(Rng& rng) {
    geometry::Drawing drawing{geometry::unite({{random_point(rng), random_point(rng), random_point(rng)}}),
                              {}};
    geometry::Stroke& stroke = drawing.strokes.emplace_back(geometry::Stroke{{}, rng.uniform(0.01f, 0.5f)});
    for (std::uint64_t count = 1 + rng.next() % 6; count > 0; --count)
        stroke.points.push_back(random_point(rng));
    return drawing;
}

TEST(PathData, RelativeAndShortFormsMatchTheLongOnes) {
    EXPECT_EQ(path("m1,1h2v2l-2 0z"), path("M 1 1 L 3 1 L 3 3 L 1 3 L 1 1"));
    EXPECT_EQ(path("M0 0 1 0 1 1"), path("M 0 0 L 1 0 L 1 1"));
    EXPECT_EQ(path("M0 0Q1 1 2 0T4 0"), path("M0 0Q1 1 2 0Q3-1 4 0"));
    EXPECT_EQ(path("M0 0C0 1 1 1 1 0s1-1 1 0"), path("M0 0C0 1 1 1 1 0C1-1 2-1 2 0"));
    EXPECT_EQ(path("M0 0a1 1 0 012 0"), path("M 0 0 A 1 1 0 0 1 2 0"));
    EXPECT_EQ(path("M0 0h1v1zl0 2"), path("M0 0h1v1z M0 0 0 2"));
}

TEST(PathData, CurvesEncloseTheirTrueAreas) {
    EXPECT_NEAR(geometry::area_of(path("M 0 0 Q 1 -2 2 0 Z")), 4.0 / 3, 0.003);
    EXPECT_NEAR(geometry::area_of(path("M 1 0 A 1 1 0 0 1 0 1 L 0 0 Z")), pi / 4, 0.003);
    EXPECT_NEAR(geometry::area_of(path("M 1 0 A 1 1 0 1 0 0 1 L 0 0 Z")), -3 * pi / 4, 0.003);
    EXPECT_NEAR(geometry::area_of(path("M 0 2 A 2 1 90 0 1 0 -2 Z")), pi, 0.005);
    EXPECT_NEAR(geometry::area_of(path("M 1 0 A 0.1 0.1 0 0 1 -1 0 Z")), pi / 2, 0.003)
        << "short radii grow to fit";
}

TEST(PathData, MistakesAreRefused) {
    for (const char* data :
         {"", "L 1 1", "M 1", "M 0 0 X 1", "M 0 0 L 1 1 Z 2", "M 0 0 A 1 1 0 2 0 1 1", "M 1 1"}) {
        EXPECT_EQ(error_code_from([&] { path(data); }), ErrorCode::bad_path_data) << data;
    }
    EXPECT_EQ(error_code_from([] { path("M 0 0 L 1e999 0"); }), ErrorCode::out_of_range);
    EXPECT_EQ(error_code_from([] {
                  geometry::flatten_path("M 0 0 Q 500 900 999 0", {tolerance, 1000, 100});
              }),
              ErrorCode::over_limit);
}

TEST(Outline, HasACanonicalOrderHoweverItWasWritten) {
    const geometry::Loop loop{{0, 0}, {2, 0}, {2, 2}, {1, 1}, {0, 2}};
    EXPECT_EQ(geometry::unite({loop}),
              geometry::unite({{{1, 1}, {2, 2}, {2, 0}, {1, 0}, {0, 0}, {0, 0}, {0, 2}, {1, 1}}}));
}

TEST(Outline, OverlapsCountOnceAndHolesNotAtAll) {
    EXPECT_NEAR(geometry::area_of(geometry::unite(
                    {geometry::corners_of({{0, 0}, {2, 1}}), geometry::corners_of({{1, 0}, {3, 1}})})),
                3, 1e-6);
    const geometry::AreaMoments frame = geometry::moments_of(geometry::subtract(
        {geometry::corners_of({{0, 0}, {4, 4}})}, {geometry::corners_of({{1, 1}, {3, 3}})}));
    EXPECT_NEAR(frame.area, 12, 1e-6);
    EXPECT_NEAR(frame.centroid.x, 2, 1e-6);
    EXPECT_NEAR(frame.inertia, (256.0 - 16.0) / 6, 1e-5);
}

TEST(Outline, ACrossingIsFoundAndATouchIsNot) {
    EXPECT_EQ(geometry::find_crossing({{0, 0}, {1, 1}, {1, 0}, {0, 1}}), Vec2(0.5f));
    EXPECT_FALSE(geometry::find_crossing({{0, 0}, {2, 0}, {2, 2}, {1, 0}, {0, 2}}));
}

TEST(Shape, TheOutlineCoversWhatTheStrokesCover) {
    Rng rng(3);
    for (int scene = 0; scene < 60; ++scene) {
        const geometry::Shape shape = geometry::make_shape(random_drawing(rng), tolerance);
        const geometry::Region whole(shape.outline);
        const geometry::Region fills(shape.fills);
        for (int sample = 0; sample < 200; ++sample) {
            const Vec2 point = random_point(rng);
            float distance = 1;
            for (const geometry::Capsule& capsule : geometry::capsules_of({{}, shape.strokes, {}}))
                distance = std::min(distance, capsule.distance_to(point).distance);
            if (std::abs(distance) < 2 * tolerance) continue;
            ASSERT_EQ(whole.contains(point), distance < 0 || fills.contains(point)) << "scene " << scene;
        }
    }
}

TEST(Shape, CroppingChangesNothingInsideTheBox) {
    Rng rng(4);
    const Aabb box{{1, 1}, {2.5f, 3}};
    for (int scene = 0; scene < 60; ++scene) {
        const geometry::Drawing drawing = random_drawing(rng);
        const auto area_in_box = [&](const geometry::Drawing& some) {
            return geometry::area_of(geometry::intersect(geometry::make_shape(some, tolerance).outline,
                                                         {geometry::corners_of(box)}));
        };
        EXPECT_NEAR(area_in_box(geometry::cropped(drawing, box)), area_in_box(drawing), 0.003)
            << "scene " << scene;
    }
}

TEST(Convex, PiecesAreConvexAndAddUp) {
    Rng rng(5);
    for (int scene = 0; scene < 60; ++scene) {
        const geometry::Outline outline = geometry::make_shape(random_drawing(rng), tolerance).outline;
        const std::vector<geometry::Loop> pieces = geometry::decompose_convex(outline, 8);
        EXPECT_NEAR(geometry::area_of(pieces), geometry::area_of(outline), 1e-4);
        for (const geometry::Loop& piece : pieces) {
            ASSERT_LE(piece.size(), 8U);
            geometry::for_each_edge({piece}, [&](Vec2 from, Vec2 to) {
                for (const Vec2 corner : piece) ASSERT_GE(cross(to - from, corner - from), -1e-5f);
            });
        }
    }
    EXPECT_EQ(geometry::decompose_convex(geometry::unite({{{0, 1}, {1, 0}, {3, 1}, {2, 3}}}), 8).size(), 1U);
}

TEST(Capsule, ARayThatMissesStaysOutsideAndAHitEndsClear) {
    constexpr float skin = 0.008f;
    Rng rng(6);
    int hits = 0;
    for (int i = 0; i < 5000; ++i) {
        const geometry::Capsule capsule(random_point(rng), random_point(rng), i % 2 == 0 ? 0 : 0.3f);
        const Vec2 from = random_point(rng);
        const Vec2 to = random_point(rng);
        if (capsule.distance_to(from).distance < skin) continue;
        if (const std::optional<geometry::RayHit> hit = geometry::cast_ray(capsule, from, to, skin)) {
            ++hits;
            ASSERT_GE(capsule.distance_to(to + hit->normal * hit->depth).distance, 0.99f * skin);
            continue;
        }
        for (int step = 0; step <= 200; ++step) {
            ASSERT_GE(capsule.distance_to(glm::mix(from, to, static_cast<float>(step) / 200)).distance,
                      skin / 4);
        }
    }
    EXPECT_GT(hits, 500);
}

TEST(CapsuleGrid, ListsEveryCapsuleInRangeOfAnyPoint) {
    Rng rng(7);
    std::vector<geometry::Capsule> capsules;
    for (int i = 0; i < 10; ++i) {
        const std::vector<geometry::Capsule> more =
            geometry::capsules_of(geometry::make_shape(random_drawing(rng), tolerance));
        capsules.insert(capsules.end(), more.begin(), more.end());
    }
    const geometry::CapsuleGrid grid(capsules, {{0, 0}, {4, 4}}, 0.05f, 0.08f);
    for (int sample = 0; sample < 5000; ++sample) {
        const Vec2 point = random_point(rng);
        std::vector<float> listed;
        for (const geometry::CapsulePack& pack : grid.query(point)) {
            for (int lane = 0; lane < 4; ++lane) listed.push_back(pack.distances_to(point).distance[lane]);
        }
        for (const geometry::Capsule& capsule : capsules) {
            const float distance = capsule.distance_to(point).distance;
            if (std::abs(distance) > 0.08f) continue;
            ASSERT_TRUE(std::any_of(listed.begin(), listed.end(),
                                    [&](float other) { return std::abs(other - distance) < 1e-6f; }));
        }
    }
    EXPECT_TRUE(grid.query({-1, NAN}).empty());
}

}  // namespace
}  // namespace slosh
