#include "slosh/render/camera.h"

#include "scenes.h"
#include "slosh/render/follow_camera.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

constexpr Vec2 desktop{1280, 720};
constexpr Vec2 upright_phone{390, 844};

// Plays a level with the player's camera.
class FollowedRun {
public:
    FollowedRun(std::string_view keys, Vec2 window)
        : simulation(level_with(keys)), camera(simulation.level()), layout(window) {}

    void run(double seconds, double tilt = 0, bool shows_whole = false) {
        for (int tick = 0; tick < level::ticks_in(seconds); ++tick) {
            simulation.tick({level::Tilt(tilt, 0)});
            state.capture(simulation, level::Tilt(tilt, 0));
            camera.update(state, render::viewport_for(simulation.level(), layout, false),
                          level::seconds_in(1), shows_whole);
        }
    }

    Vec2 on_screen(Vec2 point) const {
        return render::to_window(render::board_to_clip(simulation.level(), state.tilt, layout, camera.view()),
                                 point, layout);
    }

    sim::Simulation simulation;
    render::FollowCamera camera;
    render::Layout layout;
    render::RenderState state;
};

TEST(Camera, HoldsStillOnAnOrdinaryBoardButFollowsItOnAnUprightPhone) {
    constexpr std::string_view keys = R"("size": [9, 6], "pools": [{"rect": [0, 0, 0.6, 0.3]}])";
    FollowedRun on_desktop(keys, desktop);
    on_desktop.run(3);
    EXPECT_EQ(on_desktop.camera.view().size(), Vec2(9, 6));
    EXPECT_FALSE(on_desktop.camera.can_zoom());

    FollowedRun on_phone(keys, upright_phone);
    on_phone.run(0.5);
    EXPECT_EQ(on_phone.camera.view().size(), Vec2(9, 6)) << "it begins with the whole board";
    on_phone.run(3);
    EXPECT_LT(on_phone.camera.view().size().x, 6.6);
    on_phone.run(3, 0, true);
    EXPECT_NEAR(on_phone.camera.view().size().x, 9, 0.02);
}

TEST(Camera, LooksAheadOfTravellingLiquidAndIgnoresAFarPond) {
    for (const Vec2 window : {desktop, upright_phone}) {
        FollowedRun run(R"("size": [45, 5], "walls": [{"rect": [41, 0, 0.2, 5]}],
            "liquids": [{"id": "pond", "colour": "#00f"}],
            "pools": [{"rect": [0, 0, 0.8, 0.5]}, {"liquid": "pond", "rect": [41.2, 0, 3.8, 0.5]}],
            "goals": [{"id": "end", "rect": [39, 0, 2, 1], "need": 0.9}])",
                        window);
        run.run(2);
        for (int step = 0; step < 8; ++step) {
            run.run(0.5, 15);
            const Vec2 centre = centre_of_liquid(run.simulation, physics::materials::water);
            EXPECT_LT(run.camera.view().size().x, 16) << step;
            EXPECT_TRUE(run.layout.viewport.contains(run.on_screen(centre))) << step << " on " << window.x;
        }
        EXPECT_GT(run.camera.view().centre().x,
                  centre_of_liquid(run.simulation, physics::materials::water).x);
    }
}

TEST(Camera, GoesToOtherLiquidThatTravels) {
    FollowedRun run(R"("size": [45, 5], "walls": [{"rect": [2, 0, 0.2, 5]}],
        "pools": [{"rect": [0, 0, 2, 0.5]}, {"rect": [25, 0, 0.8, 0.5]}])",
                    desktop);
    run.run(0.1);
    EXPECT_LT(run.camera.focus().x, 22.5) << "it begins with the larger pool";
    run.run(4, 10);
    EXPECT_GT(run.camera.view().centre().x, 28);
}

TEST(Camera, ShowsAZoneWhileTheLiquidIsInIt) {
    constexpr std::string_view plain = R"("size": [40, 8], "pools": [{"rect": [0, 0, 1, 0.3]}])";
    const std::string keys = fmt::format(R"({}, "camera_zones": [{{"rect": [0, 0, 7, 3]}}])", plain);
    FollowedRun run(keys, desktop);
    run.run(4);
    EXPECT_LT(glm::distance(run.camera.view().high, Vec2(7, 3)), 0.02);
    run.run(4, 25);
    EXPECT_GT(run.camera.view().low.x, 7);
    EXPECT_EQ(level::digest_of(level_with(keys)), level::digest_of(level_with(plain)));
    EXPECT_EQ(error_code_from(
                  [] { level_with(R"("size": [8, 6], "camera_zones": [{"rect": [0, 0, 0.5, 0.5]}])"); }),
              ErrorCode::out_of_range);
}

TEST(Camera, TurnsAWideTrayToFillAnUprightPhone) {
    const FollowedRun run(R"("size": [8, 6], "view": "top")", upright_phone);
    const Vec2 diagonal = run.on_screen({8, 6}) - run.on_screen({0, 0});
    EXPECT_LT(diagonal.x, -0.88 * upright_phone.x);
    EXPECT_LT(diagonal.y, -0.54 * upright_phone.y);
}

TEST(Camera, BadgesAreAsLargeOnALongBoardAsOnOneThatFitsTheScreen) {
    EXPECT_NEAR(render::style_scale_of(level_with(R"("size": [100, 10])")),
                render::style_scale_of(level_with(R"("size": [11, 7])")), 0.01);
}

TEST(Camera, ScreenAndBoardPositionsRoundTrip) {
    for (const char* view : {"side", "top"}) {
        const render::Layout layout({390, 844});
        const glm::mat4 to_clip = render::board_to_clip(
            level_with(fmt::format(R"("size": [8, 6], "view": "{}")", view)), {20, -10}, layout);
        EXPECT_LT(glm::distance(render::to_board(to_clip, render::to_window(to_clip, {1, 5}, layout), layout),
                                Vec2(1, 5)),
                  1e-3)
            << view;
    }
}

TEST(Layouts, ButtonsAreOnTheScreenAndLargeEnoughForAFinger) {
    for (const Vec2 window :
         {Vec2(390, 844), Vec2(844, 390), Vec2(360, 640), Vec2(1280, 720), Vec2(3840, 2160)}) {
        for (const auto& [hud_mode, count] : {std::pair{render::HudMode::game, 3},
                                              {render::HudMode::viewer, 7},
                                              {render::HudMode::sandbox, 16}}) {
            for (const bool large_text : {false, true}) {
                const render::Layout layout(3.0f * window, hud_mode,
                                            {.pixel_density = 3, .large_text = large_text});
                for (int i = 0; i < count; ++i) {
                    const Aabb box = layout.button(i, count).scaled(layout.pixels_per_point / 3);
                    EXPECT_TRUE((Aabb{Vec2(0), window}.contains(box))) << window.x << " " << i;
                    EXPECT_GE(std::min(box.size().x, box.size().y), 43.99) << window.x << " " << i;
                }
            }
        }
        EXPECT_GT(render::Layout(window, render::HudMode::game, {.large_text = true}).pixels_per_point,
                  1.19 * render::Layout(window).pixels_per_point)
            << window.x;
    }
}

TEST(Layouts, TheBannerNeverCoversTheBoard) {
    for (const char* keys : {R"("size": [10, 5])", R"("size": [3, 8])", R"("size": [6, 6], "view": "top")"}) {
        const level::Level level = level_with(keys);
        for (const Vec2 window :
             {Vec2(1280, 720), Vec2(390, 844), Vec2(750, 340), Vec2(320, 568), Vec2(700, 700)}) {
            render::Layout layout(window);
            layout.make_room_for_banner(1);
            for (const double degrees : {0, 30}) {
                const glm::mat4 to_clip = render::board_to_clip(level, {degrees, 0}, layout);
                Aabb board;
                for (const Vec2 corner : geometry::corners_of(level.board()))
                    board.add(render::to_window(to_clip, corner, layout) / layout.pixels_per_point);
                EXPECT_FALSE(board.overlaps(layout.banner())) << keys << window.x;
                EXPECT_GT(std::max(board.size().x, board.size().y), 140) << keys << window.x;
            }
        }
    }
}

TEST(Camera, TheBoardStaysInTheWindowAtAnyTilt) {
    for (const char* keys : {R"("size": [8, 6], "max_tilt": 180)", R"("size": [9, 2], "max_tilt": 90)",
                             R"("size": [8, 6], "view": "top")"}) {
        const level::Level level = level_with(keys);
        for (const Vec2 window : {Vec2(1280, 720), Vec2(390, 844)}) {
            for (int degrees = -180; degrees <= 180; degrees += 5) {
                const glm::mat4 to_clip = render::board_to_clip(
                    level, level::clamp_tilt(level, level::Tilt(degrees)), render::Layout(window));
                for (const Vec2 corner : geometry::corners_of(level.board())) {
                    ASSERT_TRUE((Aabb{Vec2(0), window}.contains(
                        render::to_window(to_clip, corner, render::Layout(window)))))
                        << keys << degrees;
                }
            }
        }
    }
}

TEST(Camera, LiquidLiesLevelWithTheScreen) {
    const level::Level level = level_with(R"("size": [8, 6])");
    const render::Layout layout({1280, 720});
    const glm::mat4 to_clip = render::board_to_clip(level, {30, 0}, layout);
    const Vec2 fall = render::to_window(to_clip, level::gravity_at(level, {30, 0}), layout) -
                      render::to_window(to_clip, Vec2(0), layout);
    EXPECT_NEAR(fall.x, 0, 0.01);
    EXPECT_GT(fall.y, 0);
}

}  // namespace
}  // namespace slosh
