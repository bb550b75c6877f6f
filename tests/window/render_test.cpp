#include "slosh/app/campaign.h"
#include "slosh/app/platform/window.h"
#include "slosh/app/session/play_session.h"
#include "slosh/base/text.h"
#include "slosh/render/camera.h"
#include "slosh/render/effects/effects.h"
#include "test_card.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace slosh {
namespace {

int count_differences(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b, int tolerance) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(), [&](int first, int second) {
        return std::abs(first - second) > tolerance ? 1 : 0;
    });
}

// Renders a level, and reads its pixels by their positions on the board.
class RenderTest : public testing::Test {
protected:
    static constexpr gfx::Pixels size{1920, 1080};

    void look_at(const sim::Simulation& simulation, const render::FrameOptions& options = {}) {
        render::RenderState state;
        state.capture(simulation, level::Tilt(0));
        look_at(simulation, state, options);
    }

    void look_at(const sim::Simulation& simulation, const render::RenderState& state,
                 const render::FrameOptions& options = {}) {
        render::LevelScene scene(simulation);
        image_ = renderer_.render_to_image(scene, state, options, size);
        to_clip_ = render::board_to_clip(simulation.level(), state, options, render::Layout(size));
    }

    // Renders one line of text alone, and returns its RGB bytes.
    std::vector<std::uint8_t> lettering(const std::string& text) {
        return renderer_.render_text_card(text, {}, {160, 300}).rgb;
    }

    glm::ivec3 colour_at(Vec2 point) const {
        const gfx::Pixels pixel = render::to_window(to_clip_, point, render::Layout(size));
        const std::uint8_t* const rgb = &image_.rgb.at(3 * (pixel.y * size.x + pixel.x));
        return {rgb[0], rgb[1], rgb[2]};
    }

    bool is_dark(Vec2 point) const { return colour_at(point).b < 150 && colour_at(point).r < 64; }
    bool is_water(Vec2 point) const {
        return colour_at(point).b > 190 && colour_at(point).b > colour_at(point).r + 10;
    }

    // Returns whether any pixel along a line passes the predicate `is`.
    bool any(bool (RenderTest::*is)(Vec2) const, Vec2 from, Vec2 to) const {
        for (int step = 0; step <= 200; ++step) {
            if ((this->*is)(glm::mix(from, to, static_cast<float>(step) / 200))) return true;
        }
        return false;
    }
    bool any_dark(Vec2 from, Vec2 to) const { return any(&RenderTest::is_dark, from, to); }
    bool any_water(Vec2 from, Vec2 to) const { return any(&RenderTest::is_water, from, to); }

    render::Renderer& renderer() { return renderer_; }

private:
    app::Window window_{app::Window::Kind::offscreen};
    render::Renderer renderer_{app::data_folder()};
    gfx::RgbImage image_;
    glm::mat4 to_clip_{1};
};

TEST_F(RenderTest, ABubbleIsPalerThanTheWaterAndTheOpenAir) {
    sim::Simulation simulation(
        on_test_card(R"("size": [3, 2], "air": true, "pools": [{"rect": [0, 0, 3, 0.5]},
        {"rect": [0, 0, 1.3, 1.4]}, {"rect": [1.7, 0, 1.3, 1.4]}, {"rect": [0, 0.9, 3, 0.5]}])"));
    run_for(simulation, 0.05);
    look_at(simulation);
    EXPECT_GT(colour_at({1.55f, 0.65f}).r, colour_at({0.5f, 0.65f}).r + 60);
    EXPECT_GT(colour_at({1.55f, 0.65f}).r, colour_at({1.55f, 1.8f}).r + 60);
}

TEST_F(RenderTest, LiquidMeetsWallsAndBodiesWithNoGapAndNeverShowsThrough) {
    sim::Simulation simulation(on_test_card(R"("size": [8, 6], "pools": [{"rect": [2, 1, 1, 1]}],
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

const render::FrameOptions vector_look{.chapter = "", .display = {.vector_style = true}};

TEST_F(RenderTest, TheVectorLookFillsLoopsLeavesHolesAndStaysOnItsSideOfAWall) {
    look_at(
        sim::Simulation(on_test_card(R"("size": [8, 6], "walls": [{"line": [[5, 1], [5, 5]], "width": 0.01}],
        "pools": [{"path": "M 1 2 H 3 V 4 H 1 Z", "width": 0.3}, {"circle": [2, 3, 0.2]}, {"rect": [4, 2, 1, 2]}])")),
        vector_look);
    for (const Vec2 wet : {Vec2(1, 3), Vec2(2, 4), Vec2(2, 3)}) EXPECT_TRUE(is_water(wet));
    for (const Vec2 dry : {Vec2(0.5f, 3), Vec2(1.5f, 3), Vec2(2, 3.5f), Vec2(3.5f, 3)})
        EXPECT_TRUE(is_dark(dry));
    EXPECT_FALSE(any_dark({4.1f, 3}, {4.995f, 3}));
    EXPECT_FALSE(any_water({5.012f, 3}, {5.1f, 3}));
}

TEST_F(RenderTest, TheVectorLookIsSharpWhenMagnified) {
    render::FrameOptions close = vector_look;
    close.view_bounds = Aabb{{3.95f, 2.95f}, {4.05f, 3.05f}};
    look_at(sim::Simulation(on_test_card(R"("size": [8, 6], "pools": [{"rect": [3, 2, 2, 1]}])")), close);
    // A pixel is about half a millimetre. The change from floor to outline must take at most two pixels.
    int between = 0;
    for (int step = 0; step < 200; ++step) {
        const int red = colour_at({4, 3.11f - 0.0005f * static_cast<float>(step)}).r;
        if (red > 170) break;
        between += red > 45 ? 1 : 0;
        ASSERT_LT(step, 199);
    }
    EXPECT_LE(between, 3);
}

TEST_F(RenderTest, BothLooksRefractTheBackground) {
    // The floor has a vertical grid line at x = 4, just inside the pool's left edge, and another at x = 5,
    // deep inside the pool.
    const sim::Simulation simulation(
        on_test_card(R"("size": [8, 6], "pools": [{"rect": [3.68, 1, 2.6, 4]}])"));
    for (const render::FrameOptions& options : {render::FrameOptions(), vector_look}) {
        look_at(simulation, options);
        const auto brightest = [&](float near, int channel) {
            const auto at = [&](int step) { return near + 0.002f * static_cast<float>(step); };
            const auto relief = [&](int step) {
                const auto value = [&](int aside) { return colour_at({at(step + aside), 3.25f})[channel]; };
                return 2 * value(0) - value(-9) - value(9);
            };
            float sum = 0;
            float state = 0;
            for (int step = -65; step < 32; ++step) {
                const auto weight = static_cast<float>(square(std::max(relief(step), 0)));
                sum += weight;
                state += weight * at(step);
            }
            return state / sum;
        };
        EXPECT_NEAR(brightest(5, 1), 5, 0.01);
        EXPECT_LT(brightest(4, 1), 3.985);
    }
}

TEST_F(RenderTest, TheGhostIsAnOutline) {
    const sim::Simulation dry(on_test_card(R"("size": [8, 6])"));
    render::RenderState state;
    state.capture(dry, level::Tilt(0));
    look_at(dry, state);
    const glm::ivec3 bare = colour_at({4.2f, 3.2f});
    state.capture_ghost(
        sim::Simulation(on_test_card(R"("size": [8, 6], "pools": [{"rect": [3, 2, 2, 2]}])")));
    state.ghost_opacity = 1;
    look_at(dry, state);
    EXPECT_EQ(colour_at({4.2f, 3.2f}), bare);
    int brightest = 0;
    for (int step = 0; step < 50; ++step)
        brightest = std::max(brightest, colour_at({4.2f, 3.95f + 0.003f * static_cast<float>(step)}).r);
    EXPECT_GT(brightest, 100);
}

TEST_F(RenderTest, IceIsPalerThanItsWater) {
    sim::Simulation simulation(on_test_card(
        R"("size": [8, 6], "pools": [{"rect": [0, 0, 8, 0.5]}], "freezers": [{"rect": [0, 0, 4, 1]}])"));
    ASSERT_TRUE(time_of_next(simulation, level::Event::Kind::froze, 5));
    run_for(simulation, 0.6);
    look_at(simulation);
    EXPECT_GT(colour_at({2.2f, 0.25f}).r, colour_at({6.2f, 0.25f}).r + 60);
}

TEST_F(RenderTest, EachLiquidHasALookOfItsOwn) {
    std::vector<glm::vec3> seen;
    for (const level::BuiltinLiquid& row : level::builtin_liquids()) {
        look_at(sim::Simulation(on_test_card(fmt::format(
            R"("size": [4, 3], "pools": [{{"liquid": "{}", "circle": [2, 1.5, 0.8]}}])", row.id))));
        glm::vec3 mean(0);
        for (int step = -20; step < 20; ++step)
            mean += glm::vec3(colour_at({2 + 0.02f * static_cast<float>(step), 1.5f})) / 40.0f;
        for (const glm::vec3 other : seen) EXPECT_GT(glm::distance(mean, other), 30) << row.id;
        seen.push_back(mean);
    }
}

TEST_F(RenderTest, TwoLiquidsMeetInALineWithNoGapOrSmear) {
    look_at(sim::Simulation(on_test_card(R"("size": [8, 6], "liquids": [{"id": "red", "colour": "#f00"}],
        "pools": [{"liquid": "red", "rect": [0, 0, 8, 1.5]}, {"rect": [0, 0, 8, 3]}])")));
    for (int step = 0; step < 40; ++step) {
        const float x = 2.05f + 0.1f * static_cast<float>(step);  // This avoids the floor's grid lines.
        EXPECT_TRUE(colour_at({x, 1.485f}).r > 200 && colour_at({x, 1.485f}).b < 40) << x;
        EXPECT_TRUE(colour_at({x, 1.515f}).b > 190 && colour_at({x, 1.515f}).r < 40) << x;
    }
}

TEST_F(RenderTest, AWireRunsFromASignalToItsMachineAndLightsUp) {
    sim::Simulation simulation(on_test_card(
        R"("size": [8, 6], "signals": [{"id": "t", "timer": {"wait": 0.5}, "at": [1, 3], "show": true}],
        "drains": [{"rect": [6.5, 2.5, 1, 1], "when": "t"}])"));
    look_at(simulation);
    const int off = colour_at({4.2f, 3}).r;
    EXPECT_GT(off, colour_at({4.2f, 3.1f}).r + 50);
    run_for(simulation, 1);
    look_at(simulation);
    EXPECT_GT(colour_at({4.2f, 3}).r, off + 50);
}

TEST_F(RenderTest, LiquidDoesNotShowThroughAWallOnALargeBoard) {
    for (const float side : {20.0f, 40.0f, 100.0f}) {
        const float width = side / 500;
        sim::Simulation simulation(
            on_test_card(fmt::format(R"("size": [{}, {}], "pools": [{{"rect": [0, 0, 1.5, 1.5]}}],
            "walls": [{{"rect": [1.5, 0, {}, 3]}}])",
                                     side, side / 2, width)));
        run_for(simulation, 1);
        look_at(simulation);
        EXPECT_FALSE(any_dark({0.5f, 0.7f}, {1.5f, 0.7f})) << side;
        for (const float y : {0.2f, 0.5f, 1.0f})
            EXPECT_FALSE(any_water({1.5f + width, y}, {2.5f, y})) << side;
    }
}

TEST_F(RenderTest, ALoneDropIsVisibleAndRound) {
    for (const char* board : {"[8, 6]", "[16, 9]"}) {
        const sim::Simulation simulation(on_test_card(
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

TEST_F(RenderTest, APoolHasABrightRimAndDarkensWithDepth) {
    look_at(sim::Simulation(on_test_card(R"("size": [8, 6], "pools": [{"rect": [0, 0, 8, 1.5]}])")));
    int brightest = 0;
    for (int step = 0; step < 50; ++step)
        brightest = std::max(brightest, colour_at({4, 1.5f + 0.001f * static_cast<float>(step)}).r);
    EXPECT_GT(brightest, 190);
    EXPECT_GT(colour_at({4.2f, 1.46f}).g, colour_at({4.2f, 0.7f}).g + 40);
}

TEST_F(RenderTest, WithPatternsLiquidsDifferEvenInOneColour) {
    // For each liquid, this records where its pattern makes it darker or lighter.
    std::vector<std::vector<bool>> seen;
    for (const std::string pool :
         {R"("liquid": "water")", R"("liquid": "oil")", R"("liquid": "honey")", R"("liquid": "mercury")",
          R"("liquid": "lava")", R"("liquid": "twin")", R"("dye": "red")", R"("dye": "yellow")",
          R"("dye": "blue")", R"("dye": "green")"}) {
        const sim::Simulation simulation(on_test_card(fmt::format(
            R"("size": [2, 1.5], "liquids": [{{"id": "twin", "colour": "#1c94f7"}}], "pools": [{{{}, "rect": [0.5, 0.4, 1, 0.7]}}])",
            pool)));
        std::array<std::vector<int>, 2> greys;
        for (const bool patterns : {false, true}) {
            look_at(simulation, {.chapter = "", .display = {.patterns = patterns}});
            for (int i = 0; i < 1600; ++i) {
                const glm::ivec3 colour = colour_at(Vec2(0.9f, 0.65f) + 0.005f * Vec2(i % 40, i / 40));
                greys.at(patterns ? 1 : 0).push_back(3 * colour.r + 6 * colour.g + colour.b);
            }
        }
        std::vector<bool> marked(1600);
        for (int i = 0; i < 1600; ++i) marked[i] = std::abs(greys[0][i] - greys[1][i]) > 300;
        for (const std::vector<bool>& other : seen)
            EXPECT_GT(std::inner_product(marked.begin(), marked.end(), other.begin(), 0, std::plus(),
                                         std::not_equal_to()),
                      130)
                << pool;
        seen.push_back(marked);
    }
}

TEST_F(RenderTest, LavaLightsWhatIsNear) {
    app::PlaySession session(
        on_test_card(R"("size": [8, 6], "pools": [{"liquid": "lava", "rect": [6, 0, 2, 0.5]}],
        "walls": [{"rect": [5.8, 0, 0.2, 2]}])"),
        {});
    look_at(session.simulation());
    const glm::ivec3 unlit = colour_at({7.1f, 0.75f});
    for (int frame = 0; frame < 20; ++frame) session.advance(0.1, {});
    look_at(session.simulation(), session.render_state());
    EXPECT_GT(colour_at({7.1f, 0.75f}).r, unlit.r + 30);
}

TEST_F(RenderTest, LiquidLeavesAMarkOnATraysFloorThatDries) {
    app::PlaySession session(
        level_with(R"("size": [8, 6], "view": "top", "pools": [{"circle": [2, 3, 0.5]}])"), {});
    const auto floor_after = [&](int seconds) {
        for (int frame = 0; frame < 10 * seconds; ++frame)
            session.advance(0.1, {.device_tilt = level::Tilt(30, 0)});
        look_at(session.simulation(), session.render_state());
        return colour_at({2.3f, 3}).r;
    };
    const int wet = floor_after(3);
    EXPECT_GT(floor_after(10), wet + 12);
}

TEST_F(RenderTest, EachMaterialLooksDifferentAndHasAFirmEdge) {
    std::vector<glm::vec3> seen;
    for (const std::string_view material : level::solid_material_names) {
        look_at(sim::Simulation(level_with(fmt::format(
            R"("size": [8, 6], "walls": [{{"rect": [2, 2, 4, 2], "material": "{}"}}])", material))));
        glm::vec3 mean(0);
        for (int i = 0; i < 400; ++i)
            mean += glm::vec3(colour_at(Vec2(3, 2.5f) + 0.05f * Vec2(i % 20, i / 20))) / 400.0f;
        for (const glm::vec3 other : seen) EXPECT_GT(glm::distance(mean, other), 8) << material;
        seen.push_back(mean);
        EXPECT_LT(colour_at({2.006f, 3}).r, colour_at({1.8f, 3}).r - 50) << material;
    }
}

TEST_F(RenderTest, TheWorldFillsTheWindowAtAnyTilt) {
    for (const char* const view : {"side", "top"}) {
        const sim::Simulation simulation(
            level_with(fmt::format(R"("size": [3, 8], "max_tilt": 60, "view": "{}")", view)));
        render::LevelScene scene(simulation);
        for (const double degrees : {0, 25, -60}) {
            render::RenderState state;
            state.capture(simulation, level::Tilt(degrees));
            const gfx::RgbImage image = renderer().render_to_image(
                scene, state, {.chapter = "", .hud_mode = render::HudMode::none}, {640, 280});
            for (const int pixel : {0, 639, 640 * 279, 640 * 280 - 1})
                EXPECT_GT(image.rgb.at(3 * pixel), 30) << view << " at " << degrees << ", pixel " << pixel;
        }
    }
}

TEST_F(RenderTest, WallsKeepTheirShapeWhenAVastBoardIsSeenWhole) {
    const auto middle = [&](std::string_view walls) {
        look_at(sim::Simulation(level_with(fmt::format(R"("size": [370, 50], "walls": [{}])", walls))));
        return colour_at({185, 25});
    };
    EXPECT_EQ(middle(R"({"rect": [10, 10, 5, 30]}, {"rect": [350, 10, 5, 30]})"), middle(""));
}

TEST_F(RenderTest, DecorLiesInItsLayerRidesOnABodyAndAnswersASignal) {
    sim::Simulation simulation(level_with(R"("size": [8, 6], "walls": [{"rect": [0.5, 3, 2, 1]}],
        "signals": [{"id": "t", "timer": {"wait": 0.5}}],
        "bodies": [{"id": "cart", "rect": [4, 1, 0.5, 0.5], "slide": {"by": [2, 0], "seconds": 0.5}}],
        "decor": [{"circle": [1, 3.5, 0.2], "colour": "#f00"}, {"circle": [2, 3.5, 0.2], "colour": "#f00", "layer": "front"},
                  {"circle": [4, 2, 0.2], "colour": "#f00", "on": "cart"}, {"circle": [4, 4, 0.2], "colour": "#f00", "when": "t"},
                  {"circle": [5, 4, 0.2], "colour": "#f00", "when": "t", "does": "hide"}, {"circle": [-1, 3, 0.2], "colour": "#f00"},
                  {"text": "I", "at": [7, 4], "size": 1, "colour": "#f00"}])"));
    const auto reds = [&] {
        look_at(simulation);
        std::string found;
        for (const Vec2 point : {Vec2(1, 3.5f), {2, 3.5f}, {4, 2}, {6, 2}, {4, 4}, {5, 4}, {-1, 3}, {7, 4}})
            found += colour_at(point).r > 240 && colour_at(point).g < 20 ? 'x' : '.';
        return found;
    };
    EXPECT_EQ(reds(), ".xx..xxx");
    run_for(simulation, 1);
    EXPECT_EQ(reds(), ".x.xx.xx");
}

TEST_F(RenderTest, ADesignersSvgIsUprightAndHasItsNamedColours) {
    level::Level level =
        level_with(R"("size": [8, 6], "decor": [{"picture": "none.svg", "at": [4, 3], "size": 2}])");
    level.decor[0].bytes = std::make_shared<const std::string>(R"(<svg viewBox="0 0 4 2">
        <rect width="4" height="1" fill="Orange"/><rect y="1" width="4" height="1" style="fill: teal"/></svg>)");
    look_at(sim::Simulation(level));
    EXPECT_EQ(colour_at({5.8f, 3.5f}), glm::ivec3(255, 165, 0));
    EXPECT_EQ(colour_at({2.2f, 2.5f}), glm::ivec3(0, 128, 128));
}

TEST_F(RenderTest, LogicIsHiddenUnlessItIsShownOrColoursCannotBeToldApart) {
    const sim::Simulation simulation(
        on_test_card(R"("size": [8, 6], "signals": [{"id": "t", "timer": {}, "at": [1, 3]}],
        "drains": [{"rect": [6.5, 2.5, 1, 1], "when": "t"}])"));
    look_at(simulation);
    EXPECT_TRUE(is_dark({2.2f, 3}));
    look_at(simulation, {.chapter = "", .display = {.patterns = true}});
    EXPECT_FALSE(is_dark({2.2f, 3}));
}

TEST_F(RenderTest, AGoldfishLiesOnTheFloorOfADryGoalAndSwimsInAFullOne) {
    const auto height_of_fish = [&](std::string_view pool) {
        sim::Simulation simulation(on_test_card(fmt::format(
            R"("size": [4, 3], "pools": [{{"rect": {}}}], "walls": [{{"rect": [1.9, 0, 0.1, 3]}}],
            "goals": [{{"id": "bowl", "rect": [2, 0, 2, 2], "need": 0.9}}])",
            pool)));
        run_for(simulation, 0.05);
        look_at(simulation);
        Vec2 sum(0, 1e-3f);
        for (int i = 0; i < 6400; ++i) {
            const Vec2 point = Vec2(2.05f, 0.02f) + 0.023f * Vec2(i % 80, i / 80);
            if (colour_at(point).r > 230 && colour_at(point).b < 90) sum += Vec2(point.y, 1);
        }
        EXPECT_GT(sum.y, 20) << pool;
        return sum.x / sum.y;
    };
    EXPECT_LT(height_of_fish("[0, 0, 1.9, 1.6]"), 0.25);
    EXPECT_GT(height_of_fish("[2, 0, 2, 1.6]"), 0.6);
}

TEST_F(RenderTest, ADarkLiquidStaysDarkInItsSpray) {
    app::PlaySession session(level_with(R"("size": [4, 3], "liquids": [{"id": "coffee", "colour": "#4a2511"}],
        "pools": [{"liquid": "coffee", "circle": [2, 2.3, 0.6]}])"),
                             {});
    for (int frame = 0; frame < 9; ++frame) session.advance(0.1, {});
    const auto spray = session.render_state().effects->particles();
    ASSERT_GT(spray.size(), 10U);
    for (const render::Effects::FxParticle& drop : spray) EXPECT_LT(drop.colour.r, 0.45);
}

TEST_F(RenderTest, EveryLatinGreekAndCyrillicLetterHasAGlyph) {
    const auto letter = [&](char32_t character) {
        std::string text;
        append_utf8(text, character);
        return lettering(text);
    };
    const std::vector<std::uint8_t> missing = letter(0xE1234);  // Unicode has no such character.
    ASSERT_EQ(letter(0xE1235), missing);
    for (const auto& [first, last] :
         {std::pair{0xC0, 0x2AF}, {0x3A3, 0x3E1}, {0x400, 0x482}, {0x48A, 0x52F}, {0x1E00, 0x1F15}}) {
        for (int character = first; character <= last; ++character)
            EXPECT_NE(letter(character), missing) << std::hex << character;
    }
}

TEST_F(RenderTest, ACombiningAccentGoesOverItsLetterAndHasNoWidth) {
    const std::vector<std::uint8_t> plain = lettering("EE");
    const std::vector<std::uint8_t> accented = lettering("E\u0301E");
    const auto is_ink = [](std::uint8_t byte) { return byte > 60; };
    const auto top_row = (std::find_if(plain.begin(), plain.end(), is_ink) - plain.begin()) / 480;
    EXPECT_TRUE(std::any_of(accented.begin(), accented.begin() + 480 * top_row, is_ink));
    EXPECT_TRUE(std::equal(plain.begin() + 480 * top_row, plain.end(), accented.begin() + 480 * top_row));
}

TEST_F(RenderTest, ALongBoardIsAsSharpAsAnOrdinaryOne) {
    // Checks the corner of a wall, and returns the radius of a drop.
    const auto drop_radius_on = [&](double width) {
        const auto x = static_cast<float>(width - 3);
        const sim::Simulation simulation(on_test_card(fmt::format(
            R"("size": [{}, 6], "walls": [{{"rect": [{}, 1, 0.5, 0.5]}}], "pools": [{{"circle": [{}, 3.01875, 0.02]}}])",
            width, x, x)));
        look_at(simulation, {.chapter = "", .view_bounds = Aabb{{x - 5, 0}, {x + 3, 6}}});
        EXPECT_FALSE(is_dark({x + 0.02f, 1.48f})) << "the corner is not rounded off on " << width;
        EXPECT_TRUE(is_dark({x - 0.015f, 1.25f})) << "the wall is not grown on " << width;
        float radius = 0;
        while (!is_dark(centre_of_liquid(simulation) + Vec2(radius, 0))) radius += 0.001f;
        return radius;
    };
    EXPECT_NEAR(drop_radius_on(100), drop_radius_on(8), 0.008);
}

TEST_F(RenderTest, APictureDoesNotDependOnWhereTheCameraHasBeen) {
    sim::Simulation simulation(on_test_card(R"("size": [60, 5], "pools": [{"rect": [38, 0, 3, 1]}],
        "walls": [{"path": "M 0 2 Q 20 5 37 0.5 T 60 3", "width": 0.2}], "drains": [{"circle": [36, 3, 0.4]}],
        "bodies": [{"id": "ball", "circle": [39, 1, 0.3], "density": 0.5}])"));
    run_for(simulation, 0.3);
    render::RenderState state;
    state.capture(simulation, level::Tilt(10, 0));
    const auto picture = [&](render::LevelScene& scene, float x) {
        return renderer()
            .render_to_image(scene, state, {.chapter = "", .view_bounds = Aabb{{x, 0}, {x + 9, 5}}},
                             {480, 300})
            .rgb;
    };
    render::LevelScene travelled(simulation);
    for (int x = 2; x < 34; x += 2) picture(travelled, static_cast<float>(x));
    render::LevelScene fresh(simulation);
    // The map of solids has other texels, which may move the liquid's edge by a fraction of a pixel.
    EXPECT_LT(count_differences(picture(travelled, 34), picture(fresh, 34), 12), 10);
}

TEST_F(RenderTest, NoPixelIsMissedBetweenTheCellsOfATiltedBoard) {
    const sim::Simulation simulation(on_test_card(R"("size": [8, 6], "pools": [{"circle": [4, 3, 2]}],
        "walls": [{"rect": [6.5, 0, 1.5, 6]}])"));
    render::RenderState state;
    state.capture(simulation, level::Tilt(17, 0));
    look_at(simulation, state);
    for (int step = 0; step < 300; ++step) {
        const float y = 1.8f + 0.008f * static_cast<float>(step);
        ASSERT_FALSE(any_dark({2.6f, y}, {5.4f, y})) << y;
        ASSERT_FALSE(any_dark({6.6f, y}, {7.9f, y})) << y;
    }
}

}  // namespace
}  // namespace slosh
