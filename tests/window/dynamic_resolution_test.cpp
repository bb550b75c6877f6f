#include "app/view3d/dynamic_resolution.h"

#include <gtest/gtest.h>

#include <cmath>

namespace slosh {
namespace {

// Simulates play on a 60 Hz screen, and returns the fraction of the second half of the run that was on time.
double share_on_time(app::DynamicResolution& resolution, double rays_a_second, double seconds = 120) {
    double late = 0;
    for (double now = 0; now < seconds && !resolution.is_too_slow();) {
        const double work = 0.003 + resolution.rays() *
                                        (resolution.quality() == render::Quality::high ? 2 : 1) /
                                        rays_a_second;
        const double frame = std::ceil(60 * work) / 60;
        resolution.add_frame(frame);
        now += frame;
        if (now > seconds / 2 && work > 1.0 / 60) late += frame;
    }
    return 1 - late / (seconds / 2);
}

TEST(DynamicResolution, HoldsTheFrameRateWithMostOfWhatADeviceCanDo) {
    for (const double power : {3e7, 1e8, 4e8}) {
        app::DynamicResolution resolution;
        EXPECT_GT(share_on_time(resolution, power), 0.97) << power;
        EXPECT_GT(resolution.rays(), 0.25 * power / 60) << power;
    }
}

TEST(DynamicResolution, AStrongDeviceGetsTheHighestQualitySoonAndKeepsItThroughAHitch) {
    app::DynamicResolution resolution;
    share_on_time(resolution, 2e9, 4);
    const int rays = resolution.rays();
    resolution.add_frame(2);
    share_on_time(resolution, 2e9, 0.3);
    EXPECT_EQ(resolution.quality(), render::Quality::high);
    EXPECT_GE(resolution.rays(), rays);
}

TEST(DynamicResolution, GivesUpOnlyIfTheLowestQualityIsTooSlow) {
    app::DynamicResolution slow;
    share_on_time(slow, 8e5);
    EXPECT_FALSE(slow.is_too_slow());
    EXPECT_EQ(slow.quality(), render::Quality::low);
    app::DynamicResolution hopeless;
    share_on_time(hopeless, 2e5, 10);
    EXPECT_TRUE(hopeless.is_too_slow());
}

}  // namespace
}  // namespace slosh
