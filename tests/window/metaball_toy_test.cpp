#include "app/toys/metaball_toy.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

TEST(MetaballToy, KeepsFromOneToAThousandBallsInItsPen) {
    app::MetaballToy toy(1.5f);
    for (int i = 0; i < 12; ++i) toy.add(100);
    EXPECT_EQ(toy.balls().size(), app::MetaballToy::max_balls);
    for (int i = 0; i < 100; ++i) toy.drift(0.1f, false);
    toy.set_aspect(0.5f);
    for (const surface::Metaball& ball : toy.balls())
        ASSERT_TRUE((Aabb{Vec2(0), toy.size()}.contains(ball.centre)));
    for (int i = 0; i < 12; ++i) toy.remove(100);
    EXPECT_EQ(toy.balls().size(), 1U);
    EXPECT_EQ(toy.selected_index(), 0U);
}

TEST(MetaballToy, GooierBallsReachFurther) {
    app::MetaballToy toy(1.5f);
    const auto field_far_away = [&](float gooiness) {
        toy.gooiness = gooiness;
        return toy.field().at(toy.size()).value;
    };
    EXPECT_GT(field_far_away(5), 2 * field_far_away(3));
    EXPECT_GT(field_far_away(3), 2 * field_far_away(1));
}

TEST(MetaballToy, APressGrabsOnlyTheBallUnderIt) {
    app::MetaballToy toy(1.5f);
    EXPECT_FALSE(toy.select_at({0, 0}, 0.5f));
    ASSERT_TRUE(toy.select_at(toy.balls()[2].centre + 0.5f, 0));
    toy.move_selected({-5, 3});
    EXPECT_EQ(toy.balls()[2].centre, Vec2(0, 3));
}

}  // namespace
}  // namespace slosh
