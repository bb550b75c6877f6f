// These tests render the 3D view and check its pixels.

#include "render/view3d/board_depth.h"
#include "render/view3d/camera3d.h"
#include "slosh/app/campaign.h"
#include "slosh/app/platform/window.h"
#include "slosh/gfx/gl.h"
#include "test_card.h"

#include <gtest/gtest.h>

#include <numeric>

namespace slosh {
namespace {

using glm::vec3;

constexpr render::Daylight overcast{.sun_intensity = 0, .fog = 0};

// Returns the fraction of bytes that differ between two images.
double share_differing(const gfx::RgbImage& a, const gfx::RgbImage& b, int by_more_than) {
    return std::transform_reduce(a.rgb.begin(), a.rgb.end(), b.rgb.begin(), 0.0, std::plus(),
                                 [&](int x, int y) { return std::abs(x - y) > by_more_than ? 1 : 0; }) /
           static_cast<double>(a.rgb.size());
}

class View3dTest : public testing::Test {
protected:
    static constexpr gfx::Pixels size{400, 300};

    void set_up(const level::Level& level) {
        simulation_.emplace(level);
        scene_.emplace(*simulation_, 0.3f);
    }

    const gfx::RgbImage& look(render::View3dParams params, int samples = 1) {
        render_state_.capture(*simulation_, level::Tilt(0));
        params.samples = samples;
        const render::FrameOptions options{
            .chapter = "", .hud_mode = render::HudMode::none, .view3d = params};
        camera_.emplace(simulation_->level(), level::Tilt(0), options,
                        render::Layout(size, render::HudMode::none));
        const std::size_t before = gfx::bytes_uploaded();
        image_ = renderer_.render_to_image(*scene_, render_state_, options, size);
        uploaded_ = gfx::bytes_uploaded() - before;
        return image_;
    }

    const gfx::RgbImage& look(std::string_view keys, const render::View3dParams& params, int samples = 1) {
        set_up(on_test_card(keys));
        return look(params, samples);
    }

    Vec2 pixel_of(vec3 place) const {
        return render::to_window(camera_->plane_to_clip(place.z), place, render::Layout(size));
    }
    vec3 way_through(Vec2 pixel) const {
        return glm::normalize(camera_->clip_to_ray * vec3((pixel / Vec2(size) - 0.5f) * Vec2(2, -2), 1));
    }

    // Returns the linear light at a pixel. The result is accurate up to 0.6.
    vec3 light_at(Vec2 pixel) const {
        const std::uint8_t* const rgb =
            &image_.rgb.at(3 * (static_cast<int>(pixel.y) * size.x + static_cast<int>(pixel.x)));
        return glm::pow(vec3(rgb[0], rgb[1], rgb[2]) / 255.0f, vec3(2.2f));
    }
    vec3 light_from(vec3 place) const { return light_at(pixel_of(place)); }

    // Returns where a pixel's ray meets flat water at this z, and the refracted direction by Snell's law.
    std::pair<vec3, vec3> bent_at(Vec2 pixel, float z, float index) const {
        const vec3 way = way_through(pixel);
        const Vec2 aside = Vec2(way) / index;
        return {camera_->position + way * ((z - camera_->position.z) / way.z),
                {aside, -std::sqrt(1 - glm::dot(aside, aside))}};
    }

    sim::Simulation& simulation() { return *simulation_; }
    render::BoardDepth board_depth() const { return render::BoardDepth(simulation_->level()); }
    int samples() const { return scene_->samples(); }
    std::size_t uploaded() const { return uploaded_; }

private:
    app::Window window_{app::Window::Kind::offscreen};
    render::Renderer renderer_{app::data_folder()};
    std::optional<sim::Simulation> simulation_;
    std::optional<render::LevelScene> scene_;
    render::RenderState render_state_;
    std::optional<render::Camera3d> camera_;
    gfx::RgbImage image_;
    std::size_t uploaded_ = 0;
};

TEST_F(View3dTest, AShadowFallsWhereTheGeometrySays) {
    for (const vec3 sun : {vec3(-1, 0.8f, 0.7f), vec3(1, -0.2f, 0.55f)}) {
        const render::View3dParams params{.orbit = {Vec2(0), 2},
                                          .quality = render::Quality::medium,
                                          .daylight = {.sun_direction = sun, .sky_intensity = 0, .fog = 0}};
        const auto falls = [&](vec3 place) { return place - sun * (place.z / sun.z); };
        const vec3 along = glm::normalize(vec3(-sun.x, -sun.y, 0));
        const vec3 aside(perp(Vec2(along)), 0);

        look(R"("size": [8, 6], "walls": [{"circle": [4, 3, 0.3]}])", params);
        const vec3 tip = falls({4, 3, board_depth().wall_depth});
        for (const vec3 way : {along, aside, -aside}) {
            EXPECT_LT(light_from(tip + 0.2f * way).b, 0.002f);
            EXPECT_GT(light_from(tip + 0.36f * way).b, 0.03f);
        }

        // A ball's shadow is an ellipse, and the floor between the shadow and the ball is lit.
        look(R"("size": [8, 6], "bodies": [{"id": "ball", "circle": [4, 3, 0.15]}])", params);
        const vec3 middle = falls({4, 3, board_depth().liquid_middle});
        for (const vec3 reach : {0.15f * aside, -0.15f * aside, 0.15f * along * glm::length(sun) / sun.z,
                                 -0.15f * along * glm::length(sun) / sun.z}) {
            EXPECT_LT(light_from(middle + 0.7f * reach).b, 0.002f);
            EXPECT_GT(light_from(middle + 1.3f * reach).b, 0.03f);
        }
    }
}

// The white floor of a tank is seen through more water the further back it lies.
TEST_F(View3dTest, RedFadesWithDepthByBeersLaw) {
    const render::View3dParams params{
        .orbit = {Vec2(0, 45), 5, {0, -0.47f}}, .quality = render::Quality::medium, .daylight = overcast};
    look(R"("size": [8, 6], "pools": [{"rect": [0, 0, 8, 1.5]}])", params, 4);
    std::vector<std::tuple<vec3, float, vec3>> wet;
    for (const float height : {0.1f, 0.15f, 0.2f, 0.25f, 0.3f}) {
        const Vec2 pixel = glm::floor(pixel_of({4, height, board_depth().liquid_front})) + 0.5f;
        const auto [from, way] = bent_at(pixel, board_depth().liquid_front, 1.33f);
        const float length = (0.008f - from.y) / way.y;  // Walls are drawn slightly thicker than they are.
        wet.emplace_back(from + way * length, length, light_at(pixel));
    }

    look(R"("size": [8, 6])", params, 4);
    std::vector<vec3> rates;
    rates.reserve(wet.size());
    for (const auto& [place, length, light] : wet)
        rates.push_back(-glm::log(light / (0.96f * light_from(place))) / length);
    for (const vec3 rate : rates) {
        EXPECT_NEAR(rate.r / rates[2].r, 1, 0.1) << "the same share is lost in each metre";
        EXPECT_GT(rate.r, 2);
        EXPECT_LT(rate.b, rate.r / 5);
    }
    EXPECT_LT(std::get<2>(wet.back()).r, 0.4f * std::get<2>(wet.front()).r);
}

// The edge is the red rim of a hole in a tray.
TEST_F(View3dTest, ASubmergedEdgeShiftsBySnellsLaw) {
    const std::string tray = R"("size": [8, 6], "view": "top", "drains": [{"rect": [3, 3, 2, 2]}])";
    for (const float elevation : {30.0f, 50.0f}) {
        const render::View3dParams params{
            .orbit = {Vec2(0, elevation), 5}, .quality = render::Quality::medium, .daylight = overcast};
        const auto rim_by = [&](float index) {
            Vec2 reddest{200.5f, 0.5f};
            const auto redness = [&](Vec2 pixel) { return light_at(pixel).r - 0.3f * light_at(pixel).b; };
            for (int row = 100; row < 200; ++row) {
                if (const Vec2 pixel(200.5f, row + 0.5); reddest.y < 1 || redness(pixel) > redness(reddest))
                    reddest = pixel;
            }
            const auto [from, way] = bent_at(reddest, board_depth().max_half_thickness, index);
            return (from - way * (from.z / way.z)).y;
        };
        look(tray, params, 4);
        EXPECT_NEAR(rim_by(1), 3.01, 0.015);
        look(tray + R"(, "pools": [{"rect": [2, 1, 4, 4]}])", params, 4);
        EXPECT_NEAR(rim_by(1.33f), 3.01, 0.015);
        EXPECT_GT(rim_by(1), 3.04) << "a straight ray misses it";
    }
}

TEST_F(View3dTest, WaterReflectsABallButNotAtTheLowestQuality) {
    const std::string pond = R"("size": [8, 6], "view": "top", "pools": [{"rect": [2, 0.5, 4, 3]}])";
    const std::string ball = R"(, "bodies": [{"id": "ball", "circle": [4, 4, 0.5], "density": 0.5}])";
    const auto warmth_of = [&](const std::string& keys, render::Quality quality, float x) {
        look(keys, {.orbit = {Vec2(0, 20), 3}, .quality = quality}, 4);
        return light_from({x, 4, 2 * board_depth().max_half_thickness - 0.62f}).r;
    };
    const float bare = warmth_of(pond, render::Quality::medium, 4);
    EXPECT_GT(warmth_of(pond + ball, render::Quality::medium, 4), bare + 0.02f);
    EXPECT_NEAR(warmth_of(pond + ball, render::Quality::medium, 5),
                warmth_of(pond, render::Quality::medium, 5), 0.005f);
    EXPECT_NEAR(warmth_of(pond + ball, render::Quality::low, 4), warmth_of(pond, render::Quality::low, 4),
                0.005f);
}

// On this board chunks meet at x = 3.5 and at y = 3.5.
TEST_F(View3dTest, NothingShowsAtTheSeamsOfChunks) {
    const render::View3dParams params{.orbit = {Vec2(20, 25), 4, {-0.06f, 0.07f}},
                                      .quality = render::Quality::low};
    const auto largest_step = [&](vec3 middle, vec3 way) {
        float largest = 0;
        for (int i = -12; i < 12; ++i) {
            const vec3 at = middle + way * (0.005f * static_cast<float>(i));
            largest = std::max(largest, glm::distance(light_from(at), light_from(at + 0.005f * way)));
        }
        return largest;
    };
    for (const char* thing :
         {R"("walls": [{"rect": [2.5, 2.8, 2, 1]}])", R"("pools": [{"rect": [2.5, 2.8, 2, 1]}])",
          R"("bodies": [{"id": "box", "rect": [2.5, 2.8, 2, 1]}])"}) {
        look(std::string(R"("size": [8, 6], )") + thing, params, 4);
        const float front = board_depth().liquid_front;
        // A pool has caustics, and shows the rule behind it.
        const float allowed = thing[1] == 'p' ? 0.07f : 0.02f;
        EXPECT_LT(largest_step({3.5f, 3.3f, front}, {1, 0, 0}), allowed) << thing;
        EXPECT_LT(largest_step({3.62f, 3.5f, front}, {0, 1, 0}), allowed) << thing;
        EXPECT_LT(largest_step({3.5f, 3.8f, front / 2}, {1, 0, 0}), allowed) << thing;
    }
    look(R"("size": [8, 6], "walls": [{"rect": [2.5, 2.8, 0.985, 1]}, {"rect": [3.52, 2.8, 1, 1]}])", params,
         4);
    EXPECT_GT(largest_step({3.5f, 3.3f, board_depth().wall_depth}, {1, 0, 0}), 0.07f)
        << "a hairline crack would be seen";
}

// This board's chunks are 5 m wide. The window of chunks moves as the camera's target passes x = 17.5.
TEST_F(View3dTest, NothingShowsAsTheWindowOfChunksMovesAcrossALargeBoard) {
    const std::string board = R"("size": [40, 10], "spacing": 0.05, "pools": [{"rect": [0, 0, 40, 1.2]}],
        "walls": [{"line": [[1, 3], [20, 6], [39, 4]], "width": 0.5}], "bodies": [{"id": "log", "rect": [3, 7, 34, 0.6]}])";
    const auto from = [](float x) {
        return render::View3dParams{.orbit = {Vec2(30, 15), 1.2f, {x / 40 - 0.5f, 0}},
                                    .quality = render::Quality::medium};
    };
    const gfx::RgbImage fresh = look(board, from(17.5005f));
    for (const float x : {2.0f, 38.0f}) {
        EXPECT_GT(light_from({x, 0.6f, board_depth().liquid_front}).b,
                  2 * light_from({x, 0.6f, board_depth().liquid_front}).r)
            << "beyond the window too";
    }

    look(board, from(38));
    look(from(2));
    const gfx::RgbImage before = look(from(17.4995f));
    const gfx::RgbImage after = look(from(17.5005f));
    EXPECT_GT(uploaded(), 100'000U) << "the window moved";
    EXPECT_LT(share_differing(before, after, 30), 0.0005);
    EXPECT_EQ(after.rgb, fresh.rgb);
}

TEST_F(View3dTest, OnlyWhatChangesIsUploaded) {
    const render::View3dParams params{.quality = render::Quality::medium};
    look(
        R"("size": [8, 6], "pools": [{"rect": [0, 0, 1, 0.3]}], "walls": [{"rect": [1, 0, 0.2, 1]}], "stars": [{"at": [2, 4]}],
        "bodies": [{"id": "ball", "circle": [6.5, 5, 0.2], "bounce": 0}], "fans": [{"rect": [3, 4, 1, 1], "push": [5, 0]}])",
        params);
    const std::size_t all = uploaded();
    run_for(simulation(), 0.1);
    look(params);
    EXPECT_GT(uploaded(), 0U);
    EXPECT_LT(uploaded(), all / 20);

    run_for(simulation(), 20);
    const gfx::RgbImage still = look(params);
    run_for(simulation(), 1);
    EXPECT_EQ(look(params).rgb, still.rgb);
    EXPECT_EQ(uploaded(), 0U);
    look({.orbit = {Vec2(40, 40), 2}, .quality = render::Quality::medium});
    EXPECT_EQ(uploaded(), 0U) << "nor does the camera cost any";
}

TEST_F(View3dTest, UpdatedChunksGiveTheSameImageAsFreshOnes) {
    for (const char* name : {"workshop", "floes", "factory"}) {
        const render::View3dParams params{.quality = render::Quality::medium};
        set_up(scene(name));
        gfx::RgbImage followed;
        for (int step = 0; step < 6; ++step) {
            run_for(simulation(), 0.4, level::Tilt(step > 3 ? 20 : 0, 0));
            followed = look(params);
        }
        const Bytes snapshot = simulation().snapshot();
        set_up(scene(name));
        simulation().restore(snapshot);
        EXPECT_LT(share_differing(look(params), followed, 8), 0.0002) << name;
    }
}

TEST_F(View3dTest, VariableStepsGiveTheSameImageAsFixedOnes) {
    set_up(scene("workshop"));
    rock_for(simulation(), 1);
    const gfx::RgbImage quick = look({.quality = render::Quality::medium});
    EXPECT_LT(share_differing(quick, look({.quality = render::Quality::medium, .fixed_steps = true}), 24),
              0.01);
}

TEST_F(View3dTest, AStillImageIsRefinedToFullQuality) {
    const gfx::RgbImage full =
        look(R"("size": [8, 6], "pools": [{"circle": [4, 3, 1]}])", {.quality = render::Quality::medium}, 2);
    const render::View3dParams low_cost{.quality = render::Quality::medium,
                                        .ray_budget = size.x * size.y / 4};
    look({.orbit = {Vec2(0)}, .quality = render::Quality::medium});
    const double at_first = share_differing(look(low_cost, 2), full, 8);
    EXPECT_GT(at_first, 0.005);
    EXPECT_LT(at_first, 0.2);
    for (int frame = 0; frame < 7; ++frame) look(low_cost, 2);
    EXPECT_EQ(samples(), 1);
    EXPECT_EQ(look(low_cost, 2).rgb, full.rgb);
}

TEST_F(View3dTest, EachLiquidHasItsOwnOptics) {
    const auto seen = [&](std::string_view liquid, const render::Daylight& daylight,
                          std::string_view more = "") {
        look(fmt::format(R"("size": [8, 6], "pools": [{{"liquid": "{}", "rect": [2, 2, 4, 2]}}]{})", liquid,
                         more),
             {.quality = render::Quality::medium, .daylight = daylight});
        return light_from({4.2f, 3.2f, board_depth().liquid_front});
    };
    constexpr render::Daylight night{.sun_intensity = 0, .sky_intensity = 0};
    EXPECT_LT(seen("water", night).b, 0.001f);
    const vec3 honey = seen("honey", night);
    EXPECT_TRUE(honey.r > 0.1f && honey.r > 1.5f * honey.g && honey.g > 4 * honey.b) << "it glows amber";
    EXPECT_GT(seen("lava", night).r, 0.3f);
    EXPECT_LT(seen("mercury", night).r, 0.001f);
    EXPECT_GT(seen("steam", {}).r, 0.1f);
    EXPECT_GT(seen("fire", night).r, 0.3f);

    // Mercury reflects a ball almost completely.
    look(R"("size": [8, 6], "view": "top", "pools": [{"liquid": "mercury", "rect": [2, 0.5, 4, 3]}],
        "bodies": [{"id": "ball", "circle": [4, 4, 0.5], "density": 0.5}])",
         {.orbit = {Vec2(0, 20), 3}, .quality = render::Quality::medium});
    float warmest = 0;
    for (const float z : {0.5f, 0.6f, 0.7f}) {
        const vec3 mirrored = light_from({4, 4, 2 * board_depth().max_half_thickness - z});
        warmest = std::max(warmest, mirrored.r - mirrored.b);
    }
    EXPECT_GT(warmest, 0.1f);
}

TEST_F(View3dTest, MilkAndTarHideWhatIsBehindThem) {
    const auto seen = [&](std::string_view colour) {
        look(fmt::format(R"("size": [8, 6], "liquids": [{{"id": "own", "colour": "{}"}}],
            "pools": [{{"liquid": "own", "rect": [2, 2, 4, 2]}}])",
                         colour),
             {.daylight = overcast});
        return light_from({4.2f, 3.2f, board_depth().liquid_front});
    };
    const vec3 milk = seen("#fff");
    const vec3 tar = seen("#000");
    const vec3 back = light_from({4.2f, 5.2f, 0});
    EXPECT_GT(milk.r, 0.85f * milk.b);
    EXPECT_GT(milk.r, 0.2f);
    EXPECT_LT(tar.b, 0.5f * back.b);
}

TEST_F(View3dTest, IceInkAndStarsShow) {
    const render::View3dParams params{.quality = render::Quality::medium};
    set_up(scene("rink"));
    ASSERT_TRUE(time_of_next(simulation(), level::Event::Kind::froze, 10));
    look(params);
    const vec3 ice =
        light_from({simulation().ice_body_states()[0].pose.position, board_depth().liquid_front});
    EXPECT_TRUE(ice.r > 0.12f && ice.b > ice.r) << ice.r;

    look(
        R"("size": [8, 6], "flood": {"cell": 0.2}, "pools": [{"liquid": "heavy", "circle": [2, 3, 1]}], "stars": [{"at": [6, 4], "radius": 0.3}])",
        params);
    const vec3 ink = light_from({2, 3, board_depth().liquid_middle});
    const vec3 water = light_from({4.5f, 3, board_depth().liquid_middle});
    const vec3 star = light_from({6, 4, board_depth().liquid_front});
    EXPECT_GT(ink.r, 2 * ink.b);
    EXPECT_GT(water.b, 2 * water.r);
    EXPECT_GT(star.g, 3 * star.b);
}

// With no sky light, the only light from water in a wall's shadow is the estimate that the lower qualities
// add.
TEST_F(View3dTest, TheHighestQualityHasShaftsOfLightInWater) {
    set_up(on_test_card(
        R"("size": [8, 6], "pools": [{"rect": [0, 0, 8, 3]}], "walls": [{"rect": [1, 3.3, 3, 0.2]}])"));
    const auto contrast_at = [&](render::Quality quality) {
        look({.orbit = {Vec2(0)},
              .quality = quality,
              .daylight = {.sun_direction = {0, 1, 0.4f}, .sky_intensity = 0, .fog = 0}},
             4);
        return light_from({2.5f, 2.7f, 0}).b / light_from({5.5f, 2.7f, 0}).b;
    };
    EXPECT_LT(contrast_at(render::Quality::high), 0.85f * contrast_at(render::Quality::medium));
}

TEST_F(View3dTest, FogIncreasesWithDistance) {
    const auto seen = [&](float fog, float x) {
        look(R"("size": [8, 6])", {.orbit = {Vec2(60, 0)},
                                   .quality = render::Quality::medium,
                                   .daylight = {.sun_intensity = 0, .fog = fog}});
        return light_from({x, 6.08f, board_depth().wall_depth}).r;
    };
    EXPECT_LT(seen(20, 0.5f) / seen(1, 0.5f), 0.9f * seen(20, 7.5f) / seen(1, 7.5f));
}

}  // namespace
}  // namespace slosh
