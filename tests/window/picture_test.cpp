#include "scenes.h"
#include "slosh/app/campaign.h"
#include "slosh/app/window.h"
#include "slosh/render/camera.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

// Looks at a level's picture by places on the board.
class Looking : public testing::Test {
protected:
    static constexpr Pixels size{1920, 1080};

    void look_at(const Simulation& simulation) {
        Moment moment;
        moment.capture(simulation, Tilt(0));
        renderer_.show(simulation);
        picture_ = renderer_.photograph(moment, {}, size);
        to_clip_ = board_to_clip(simulation.level(), Tilt(0), Layout(size));
    }

    glm::ivec3 colour_at(Vec2 point) const {
        const Pixels pixel = to_window(to_clip_, point, Layout(size));
        const std::uint8_t* const rgb = &picture_.rgb.at(3 * (pixel.y * size.x + pixel.x));
        return {rgb[0], rgb[1], rgb[2]};
    }

    bool is_dark(Vec2 point) const { return colour_at(point).b < 150; }
    bool is_water(Vec2 point) const {
        return colour_at(point).b > 190 && colour_at(point).b > colour_at(point).r + 10;
    }

    // Whether any pixel along a line is.
    bool any(bool (Looking::*is)(Vec2) const, Vec2 from, Vec2 to) const {
        for (int step = 0; step <= 200; ++step) {
            if ((this->*is)(glm::mix(from, to, static_cast<float>(step) / 200))) return true;
        }
        return false;
    }
    bool any_dark(Vec2 from, Vec2 to) const { return any(&Looking::is_dark, from, to); }
    bool any_water(Vec2 from, Vec2 to) const { return any(&Looking::is_water, from, to); }

private:
    Window window_{Window::Kind::unseen};
    Renderer renderer_{data_folder()};
    Picture picture_;
    glm::mat4 to_clip_{1};
};

TEST_F(Looking, LiquidMeetsWallsAndBodiesWithNoGapAndNeverShowsThrough) {
    Simulation simulation(level_with(R"("size": [8, 6], "pools": [{"rect": [2, 1, 1, 1]}],
        "walls": [{"line": [[2, 3], [2, 1], [3.2, 1]], "width": 0.01}],
        "bodies": [{"id": "gate", "line": [[3, 0.9], [3, 3]], "width": 0.01, "spin": 0}])"));
    run_for(simulation, 2);
    look_at(simulation);
    EXPECT_TRUE(is_water({2.5f, 1.5f}));
    for (int step = 0; step < 15; ++step) {
        const float along = 0.1f + 0.05f * static_cast<float>(step);
        EXPECT_FALSE(any_dark({2.005f, 1 + along}, {2.98f, 1 + along})) << along;
        EXPECT_FALSE(any_dark({2 + along, 1.005f}, {2 + along, 1.5f})) << along;
        EXPECT_FALSE(any_water({1.9f, 1 + along}, {1.995f, 1 + along})) << along;
        EXPECT_FALSE(any_water({3.005f, 1 + along}, {3.1f, 1 + along})) << along;
        EXPECT_FALSE(any_water({2 + along, 0.9f}, {2 + along, 0.995f})) << along;
    }
}

TEST_F(Looking, EachLiquidHasALookOfItsOwn) {
    std::vector<glm::vec3> seen;
    for (const Species& species : usual_liquids()) {
        look_at(Simulation(level_with(fmt::format(
            R"("size": [4, 3], "pools": [{{"liquid": "{}", "circle": [2, 1.5, 0.8]}}])", species.id))));
        glm::vec3 mean(0);
        for (int step = -20; step < 20; ++step)
            mean += glm::vec3(colour_at({2 + 0.02f * static_cast<float>(step), 1.5f})) / 40.0f;
        for (const glm::vec3 other : seen) EXPECT_GT(glm::distance(mean, other), 30) << species.id;
        seen.push_back(mean);
    }
}

TEST_F(Looking, TwoLiquidsMeetInALineWithNoGapOrSmear) {
    look_at(Simulation(level_with(R"("size": [8, 6], "liquids": [{"id": "red", "colour": "#f00"}],
        "pools": [{"liquid": "red", "rect": [0, 0, 8, 1.5]}, {"rect": [0, 0, 8, 3]}])")));
    for (int step = 0; step < 40; ++step) {
        const float x = 2 + 0.1f * static_cast<float>(step);
        EXPECT_TRUE(colour_at({x, 1.485f}).r > 200 && colour_at({x, 1.485f}).b < 40) << x;
        EXPECT_TRUE(colour_at({x, 1.515f}).b > 190 && colour_at({x, 1.515f}).r < 40) << x;
    }
}

TEST_F(Looking, AWireRunsFromASignalToItsMachineAndLightsUp) {
    Simulation simulation(
        level_with(R"("size": [8, 6], "signals": [{"id": "t", "timer": {"wait": 0.5}, "at": [1, 3]}],
        "heaters": [{"rect": [6.5, 2.5, 1, 1], "when": "t"}])"));
    look_at(simulation);
    const int off = colour_at({4, 3}).r;
    EXPECT_GT(off, colour_at({4, 3.1f}).r + 50);
    run_for(simulation, 1);
    look_at(simulation);
    EXPECT_GT(colour_at({4, 3}).r, off + 50);
}

TEST_F(Looking, LiquidDoesNotShowThroughAWallOnALargeBoard) {
    for (const float side : {20.0f, 40.0f, 100.0f}) {
        const float width = side / 500;
        Simulation simulation(
            level_with(fmt::format(R"("size": [{}, {}], "pools": [{{"rect": [0, 0, 1.5, 1.5]}}],
            "walls": [{{"rect": [1.5, 0, {}, 3]}}])",
                                   side, side / 2, width)));
        run_for(simulation, 1);
        look_at(simulation);
        EXPECT_FALSE(any_dark({0.5f, 0.7f}, {1.5f, 0.7f})) << side;
        for (const float y : {0.2f, 0.5f, 1.0f})
            EXPECT_FALSE(any_water({1.5f + width, y}, {2.5f, y})) << side;
    }
}

TEST_F(Looking, ALoneDropIsVisibleAndRound) {
    for (const char* board : {"[8, 6]", "[16, 9]"}) {
        const Simulation simulation(level_with(
            fmt::format(R"("size": {}, "pools": [{{"circle": [2.00625, 3.01875, 0.01]}}])", board)));
        ASSERT_EQ(simulation.liquid().count(), 1);
        look_at(simulation);
        const Vec2 centre = centre_of_liquid(simulation);
        std::vector<float> radii;
        for (int turn = 0; turn < 16; ++turn) {
            float radius = 0;
            while (!is_dark(centre + Vec2(direction(turn * pi / 8)) * radius)) radius += 0.001f;
            radii.push_back(radius);
        }
        const auto [least, most] = std::minmax_element(radii.begin(), radii.end());
        EXPECT_GT(*least, 0.018f) << board;
        EXPECT_LT(*most - *least, 1.6f * simulation.level().size.y / 800)
            << "more than a pixel and a half out of round on " << board;
    }
}

TEST_F(Looking, APoolHasABrightRimAndDarkensWithDepth) {
    look_at(Simulation(level_with(R"("size": [8, 6], "pools": [{"rect": [0, 0, 8, 1.5]}])")));
    int brightest = 0;
    for (int step = 0; step < 50; ++step)
        brightest = std::max(brightest, colour_at({4, 1.5f + 0.001f * static_cast<float>(step)}).r);
    EXPECT_GT(brightest, 190);
    EXPECT_GT(colour_at({4, 1.45f}).g, colour_at({4, 0.7f}).g + 40);
}

TEST(Camera, TheBoardStaysInTheWindowAtAnyTilt) {
    for (const char* keys : {R"("size": [8, 6], "max_tilt": 180)", R"("size": [9, 2], "max_tilt": 90)",
                             R"("size": [8, 6], "view": "top")"}) {
        const Level level = level_with(keys);
        for (const Vec2 window : {Vec2(1280, 720), Vec2(390, 844)}) {
            for (int degrees = -180; degrees <= 180; degrees += 5) {
                const glm::mat4 to_clip =
                    board_to_clip(level, within_limits(level, Tilt(degrees)), Layout(window));
                for (const Vec2 corner : corners_of(level.board())) {
                    ASSERT_TRUE((Box{Vec2(0), window}.contains(to_window(to_clip, corner, Layout(window)))))
                        << keys << degrees;
                }
            }
        }
    }
}

TEST(Camera, LiquidLiesLevelWithTheScreen) {
    const Level level = level_with(R"("size": [8, 6])");
    const Layout layout({1280, 720});
    const glm::mat4 to_clip = board_to_clip(level, {30, 0}, layout);
    const Vec2 fall =
        to_window(to_clip, gravity_at(level, {30, 0}), layout) - to_window(to_clip, Vec2(0), layout);
    EXPECT_NEAR(fall.x, 0, 0.01);
    EXPECT_GT(fall.y, 0);
}

}  // namespace
}  // namespace slosh
