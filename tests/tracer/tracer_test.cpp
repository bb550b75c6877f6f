#include "reference.h"
#include "slosh/base/pose.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

void check_scenes(std::uint64_t first, std::uint64_t end) {
    double worst_area = 0;
    std::size_t loops = 0;
    int same_count = 0;
    for (std::uint64_t seed = first; seed < end; ++seed) {
        const BallScene scene = ball_scene(seed);
        const geometry::Outline outline = scene.traced();
        const Comparison comparison = compare(scene, outline);
        EXPECT_EQ(comparison.mismatch, "")
            << "seed " << seed << ", " << scene.balls.size() << " balls, exponent " << scene.exponent;
        worst_area = std::max(worst_area, std::abs(comparison.area_error));
        loops += outline.size();
        same_count += comparison.loops == std::ssize(outline) ? 1 : 0;
    }
    fmt::print(
        "{} loops. The worst area is {:.2f}% out. {} of {} scenes have just as many loops as the "
        "reference.\n",
        loops, 100 * worst_area, same_count, end - first);
}

BallScene rings_round_an_island(float exponent) {
    BallScene scene{{{{0, 0}}}, exponent, {exponent == 0 ? 0.45 : 1, 0.3}};
    for (const int balls : {20, 44}) {
        for (int i = 0; i < balls; ++i)
            scene.balls.push_back({direction(2 * pi * i / balls) * (balls / 4.0)});
    }
    return scene;
}

TEST(Tracer, AgreesWithMarchingSquares) {
    check_scenes(0, 300);
}

TEST(SlowTracer, AgreesOnFiveThousandScenes) {
    check_scenes(0, 5'000);
}

TEST(SlowTracer, AgreesOnFiveThousandMore) {
    check_scenes(5'000, 10'000);
}

TEST(Tracer, OneBallIsACircleOfTheRadiusThatItsStrengthGives) {
    for (const float exponent : {1.0f, 1.3f, 2.0f, 3.7f, 5.0f}) {
        const geometry::Outline outline = BallScene{{{{3, -2}, 2.5f}}, exponent, {0.8, 0.1}}.traced();
        ASSERT_EQ(outline.size(), 1U);
        const double radius = std::pow(2.5 / 0.8, 1 / exponent);
        for (const Vec2 point : outline[0])
            EXPECT_NEAR(glm::distance(point, {3, -2}), radius, 0.002 * radius);
        EXPECT_NEAR(geometry::moments_of(outline).area, pi * square(radius), 0.006 * pi * square(radius));
    }
}

TEST(Tracer, FindsHolesAndIslandsInThem) {
    for (const float exponent : {0.0f, 4.0f}) {
        std::vector<double> areas;
        for (const geometry::Loop& loop : rings_round_an_island(exponent).traced())
            areas.push_back(geometry::moments_of({loop}).area);
        std::sort(areas.begin(), areas.end(), [](double a, double b) { return std::abs(a) < std::abs(b); });
        ASSERT_EQ(areas.size(), 5U);
        for (std::size_t i = 0; i < areas.size(); ++i) EXPECT_EQ(areas[i] > 0, i % 2 == 0);
    }
}

TEST(Tracer, BallsThatTouchExactlyGiveSimpleLoops) {
    for (const BallScene& scene :
         {BallScene{{{{-1, 0}}, {{1, 0}}}, 2, {2, 0.3}}, BallScene{{{{0, -2}}, {{0, 2}}}, 1, {1, 0.3}}})
        EXPECT_EQ(compare(scene, scene.traced()).mismatch, "");
}

TEST(Tracer, NoBallsGiveNoLoops) {
    EXPECT_TRUE((BallScene{{}, 2}.traced().empty()));
    EXPECT_TRUE((BallScene{{}, 0, {0.45, 0.3}}.traced().empty()));
}

TEST(Tracer, TerminatesOnAHugeBlobAndOnDropsFarApart) {
    const BallScene heap{std::vector<surface::Metaball>(500, {{0, 0}, 4}), 1, {0.25, 0.01}};
    EXPECT_NEAR(std::sqrt(geometry::moments_of(heap.traced()).area / pi), 8000, 8);
    EXPECT_EQ((BallScene{{{{0, 0}}, {{9000, 9000}}, {{9000, 9000}}}, 0, {0.45, 0.3}}.traced().size()), 2U);
}

TEST(Tracer, StepsAreShortWhereTheEdgeBends) {
    surface::TraceDebug debug;
    surface::trace(*BallScene{{{{-1.4f, 0}}, {{1.4f, 0}}}}.field(), {1, 0.1}, &debug);
    float at_neck = 9;
    float at_ends = 9;
    for (std::size_t i = 1; i < debug.steps.size(); ++i) {
        const float length = glm::distance(debug.steps[i - 1], debug.steps[i]);
        if (std::abs(debug.steps[i].x) < 0.3f) at_neck = std::min(at_neck, length);
        if (std::abs(debug.steps[i].x) > 1.5f) at_ends = std::min(at_ends, length);
    }
    EXPECT_LT(at_neck, at_ends / 4);
}

TEST(Tracer, TheReferenceDetectsWrongOutlines) {
    const BallScene scene = rings_round_an_island(0);
    const geometry::Outline right = scene.traced();
    ASSERT_EQ(compare(scene, right).mismatch, "");
    EXPECT_EQ(compare(scene, right).loops, 5);
    const auto mismatch_after = [&](const auto& spoil) {
        geometry::Outline outline = right;
        spoil(outline);
        return compare(scene, outline).mismatch;
    };
    for (int i = 0; i < std::ssize(right); ++i) {
        EXPECT_NE(mismatch_after([&](geometry::Outline& loops) { loops.erase(loops.begin() + i); }), "");
        EXPECT_EQ(
            mismatch_after([&](geometry::Outline& loops) { std::reverse(loops[i].begin(), loops[i].end()); }),
            "a loop is wound the wrong way");
    }
    EXPECT_EQ(mismatch_after([](geometry::Outline& loops) { std::swap(loops[0][1], loops[0][4]); }),
              "two edges meet");
    const auto swell = [](geometry::Outline& loops) {
        for (geometry::Loop& loop : loops)
            std::transform(loop.begin(), loop.end(), loop.begin(), [](Vec2 p) { return 1.008f * p; });
    };
    EXPECT_TRUE(mismatch_after(swell).starts_with("the area"));
}

}  // namespace
}  // namespace slosh
