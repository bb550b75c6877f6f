#include "slosh/surface/splat/field.h"

#include "slosh/base/bytes.h"
#include "slosh/base/pose.h"
#include "slosh/base/rng.h"
#include "slosh/base/trig.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr Vec2 board{8, 6};

Vec2 centre_of_ink(const surface::Field& field) {
    Vec2 sum{0};
    float total = 0;
    for (int y = 0; y < field.side(); ++y) {
        for (int x = 0; x < field.side(); ++x) {
            const float amount = field.texels()[y * field.side() + x].amount;
            sum += (Vec2(x, y) + 0.5f) * amount;
            total += amount;
        }
    }
    return sum / total * field.texel_size();
}

TEST(Field, ADropIsDrawnAtItsExactPlaceNotItsTexel) {
    surface::Field field({Vec2(0), board}, 0.0375f);
    ASSERT_EQ(field.texels().size(), 256U * 256U);
    Rng rng(10);
    for (int i = 0; i < 20; ++i) {
        const physics::Particle drop{{rng.uniform(1, 7), rng.uniform(1, 5)}, {3, 0}};
        field.splat_particles({&drop, 1}, 0.01f);
        EXPECT_LT(glm::distance(centre_of_ink(field), drop.position - Vec2(0.03f, 0)),
                  field.texel_size() / 20);
    }
}

TEST(Field, DropsAtAndPastTheCornersStayInBounds) {
    surface::Field field({Vec2(0), {6, 8}}, 0.0375f);
    const std::vector<physics::Particle> drops{{{0, 0}, {0, 0}}, {{6, 8}, {0, 0}}, {{0, 8}, {50, -50}}};
    field.splat_particles(drops, 0.016f);
    EXPECT_GT(field.texels().front().amount, 0);
    EXPECT_GT(field.texels()[255 * 256 + 191].amount, 0);
}

TEST(Field, GrowsOnlyWhereParticlesWouldFallBelowATexel) {
    EXPECT_EQ(surface::Field({Vec2(0), {12, 8}}, 0.0375f).side(), 256);
    EXPECT_EQ(surface::Field({Vec2(0), {40, 20}}, 0.2f).side(), 256);
    EXPECT_EQ(surface::Field({Vec2(0), {8, 20}}, 0.0375f).side(), 512);
    EXPECT_EQ(surface::Field({Vec2(0), {300, 8}}, 0.0375f).side(), 1024);
}

TEST(Field, RedrawsOnlyAroundActiveParticlesAndMatchesAFullRedraw) {
    std::vector<physics::Particle> pool(200 * 20);
    for (int i = 0; i < 200 * 20; ++i) pool[i].position = (Vec2(i % 200, i / 200) + 0.5f) * 0.0375f;
    surface::Field kept({Vec2(0), board}, 0.0375f);
    kept.set_sleeping(pool);
    kept.splat_particles({}, 0);
    EXPECT_TRUE(kept.splat_particles({}, 0).empty());
    for (int frame = 0; frame < 10; ++frame) {
        const physics::Particle drop{
            {2 + 0.1f * static_cast<float>(frame), 1.3f - 0.07f * static_cast<float>(frame)}, {1, -2}};
        if (frame % 3 == 1) pool.insert(pool.begin() + 1000, {drop.position - Vec2(0, 0.3f)});
        if (frame % 3 == 2) pool.erase(pool.begin() + 1000);
        kept.set_sleeping(pool);
        const surface::Field::Patch patch = kept.splat_particles({&drop, 1}, 0);
        EXPECT_LT(patch.high.x - patch.low.x, 64);
        surface::Field fresh({Vec2(0), board}, 0.0375f);
        fresh.set_sleeping(pool);
        fresh.splat_particles({&drop, 1}, 0);
        ASSERT_EQ(hash_of(std::as_bytes(kept.texels())), hash_of(std::as_bytes(fresh.texels()))) << frame;
    }
}

TEST(Field, IsTheSameOnAnyNumberOfThreads) {
    std::vector<physics::Particle> particles;
    for (int i = 0; i < 13'000; ++i) {
        const Vec2 place(i % 150, i / 150);
        particles.push_back(
            {0.04f * place + 0.01f * Vec2(direction(7 * i)), 5.0f * Vec2(direction(0.1 * i))});
    }
    const auto image_with = [&](int count) {
        surface::Field field({Vec2(0), board}, 0.0375f);
        ThreadPool threads(count);
        for (const float lag : {0.016f, 0.0f}) field.splat_particles(particles, lag, &threads);
        const std::span<const std::byte> bytes = std::as_bytes(field.texels());
        return Bytes(bytes.begin(), bytes.end());
    };
    EXPECT_TRUE(image_with(3) == image_with(1));
}

TEST(Field, DepthGrowsInwardsAndNothingIsLeftFromTheLastFrame) {
    surface::Field field({Vec2(0), board}, 0.0375f);
    std::vector<physics::Particle> pool(80 * 40);
    for (int i = 0; i < 80 * 40; ++i) pool[i].position = (Vec2(i % 80, i / 80) + 0.5f) * 0.0375f;
    field.splat_particles(pool, 0);
    const auto depth_at = [&](int row) { return field.texels()[row * 256 + 48].depth; };
    EXPECT_EQ(depth_at(20), 255);
    EXPECT_GT(depth_at(40), depth_at(47));
    EXPECT_EQ(depth_at(80), 0);

    field.splat_particles({}, 0);
    EXPECT_TRUE(std::all_of(field.texels().begin(), field.texels().end(), [](surface::Field::Texel texel) {
        return texel.amount == 0 && texel.depth == 0;
    }));
}

}  // namespace
}  // namespace slosh
